"""The words that may be typed next."""

from collections.abc import Iterable, Iterator
from itertools import islice

from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.record.match import Match
from referee.record.notation import folded
from referee.table.interpret import openings, spelled_out
from referee.table.table import Table, parts_of
from referee.table.telling import legal_verbs

# The engine lists no entries of these, so any word that fits the form is offered.
_UNLISTED = ("set", "setup", "resign")
_MOST_HEADS = 20


def fragment(line: str) -> str:
    """The word that is being typed."""
    return line.replace("；", ";").replace("\u3000", " ").replace(";", " ").rpartition(" ")[2]


def completions(table: Table, line: str, commands: Iterable[str] = ()) -> list[str]:
    """What could replace the line's last word and lead to a legal entry."""
    begun = fragment(line)
    earlier, _, current = folded(line[: len(line) - len(begun)]).rpartition(";")
    match = table.offered()
    try:
        for part in parts_of(earlier):
            match, _ = table.read(match, part).play(match)
    except RefusalError:
        return []
    typed = table.lexicon.split(current)
    words = _following(table, match, typed) if typed else _opening(table, match, bool(begun))
    spelled = (
        [one for one in table.lexicon.spellings(word) if one.startswith(folded(begun))][:1]
        if begun
        else [table.voice.word(word)]
        for word in words
    )
    others = [name for name in commands if begun and not typed and name.startswith(folded(begun))]
    return list(dict.fromkeys([*(one for found in spelled for one in found), *others]))


def _opening(table: Table, match: Match, begun: bool) -> Iterator[str]:
    if awaited := match.game.awaited(match.state):
        yield from _next_words(table, match, awaited)
    verbs = legal_verbs(match)
    if begun or len(verbs) > 1 or not awaited:
        yield from verbs or awaited[:1]
    yield from (verb for verb in ("draw", "counter") if _is_implied(table, match, verb))
    if begun:
        yield from ("set", "resign") if match.state.turn and not match.state.result else ("set",)


def _is_implied(table: Table, match: Match, verb: str) -> bool:
    return table.spoken and bool(table.voice.view.as_spoken(match, (verb,)))


def _following(table: Table, match: Match, typed: Entry) -> Iterator[str]:
    for opening, rest in openings(match, table.lexicon, typed):
        for head in islice(spelled_out(table.lexicon, opening, rest), _MOST_HEADS):
            yield from _next_words(table, match, head)


def _next_words(table: Table, match: Match, head: Entry) -> list[str]:
    game, verb, at = match.game, head[0], len(head)
    slots = [slot for form in game.grammar.begun(head) if (slot := form.slot(at))]
    fitting = [word for slot in slots for word in game.grammar.words(slot)]
    if verb in _UNLISTED:
        return fitting
    listed = game.entries(match.state, verb) if verb in game.verbs(match.state) else ()
    going_on = {entry[at] for entry in listed if entry[:at] == head and entry[at:]}
    # The engine lists each entry in one order of its parts, and any order may be typed.
    return [word for word in fitting if word in going_on or _is_legal(table, match, (*head, word))]


def _is_legal(table: Table, match: Match, words: Entry) -> bool:
    if not match.game.grammar.accepts(words):
        return False
    try:
        table.read(match, " ".join(words))
    except RefusalError:
        return False
    return True
