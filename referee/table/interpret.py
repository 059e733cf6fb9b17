"""From what a player typed to the entry that they meant.

Every way of reading the words is tried. If just one is legal, that is it; between several, the
player is asked. Nothing is ever chosen for being more likely.
"""

from collections.abc import Iterator
from itertools import islice

from referee.engine.core import RefusalError
from referee.engine.grammar import NUMBER, Entry
from referee.engine.terms import is_number
from referee.record.match import Match
from referee.record.notation import entry_of
from referee.table.lexicon import Lexicon
from referee.table.view import Reading, View

_MOST_WORDS = 40
_MOST_READINGS = 300
# These are legal at almost any time, so being legal is no sign that they were meant.
_NEVER_GUESSED = ("set", "resign", "counter")


def interpret(match: Match, lexicon: Lexicon, typed: Entry, spoken: View | None = None) -> Reading:
    """The one legal reading. With `spoken`, things may come in the order in which they are said.

    Raises RefusalError otherwise. Its details then hold the entry that was `tried`, if known.
    """
    if len(typed) > _MOST_WORDS:
        raise RefusalError(None, "too-long")
    spellings = list(dict.fromkeys(islice(_spellings(match, lexicon, typed), _MOST_READINGS)))
    legal: dict[Reading, Entry] = {}
    refused: dict[Entry, RefusalError] = {}
    for words in spellings:
        try:
            reading = _reading(match, words, spoken)
            reading.play(match)
            legal[reading] = words
        except RefusalError as refusal:
            refusal.details["tried"] = words
            refused[words] = refusal
    if len(legal) == 1 and len(spellings) < _MOST_READINGS:
        return next(iter(legal))
    if legal:
        raise _ambiguous(list(legal.values()) if len(legal) > 1 else spellings)
    raise _likeliest(match, typed, refused)


def _reading(match: Match, words: Entry, spoken: View | None) -> Reading:
    reading = (spoken and spoken.as_spoken(match, words)) or Reading((words,))
    entries = tuple(entry_of(match.game.grammar, entry) for entry in reading.entries)
    return reading._replace(entries=entries)


def _spellings(match: Match, lexicon: Lexicon, typed: Entry) -> Iterator[Entry]:
    for head, rest in openings(match, lexicon, typed):
        yield from spelled_out(lexicon, head, rest)


def openings(match: Match, lexicon: Lexicon, typed: Entry) -> Iterator[tuple[Entry, Entry]]:
    """Each way in which the entry may begin, with the typed words that then remain."""
    awaited = match.game.awaited(match.state)
    verbs = lexicon.meanings(typed[0], match.game.grammar.forms)
    for verb in verbs:
        if len(verbs) == 1 or verb not in _NEVER_GUESSED:
            yield (verb,), typed[1:]
        if (
            awaited[1:]
            and verb == awaited[0]
            and typed[1:]
            and _next_words(lexicon, awaited, typed[1])
        ):
            yield awaited, typed[1:]  # the seat goes without saying
    if not any(lexicon.is_exact(typed[0], verb) for verb in verbs):
        heads = (awaited[:length] for length in range(len(awaited), 0, -1))
        yield from ((head, typed) for head in heads if _next_words(lexicon, head, typed[0]))


def spelled_out(lexicon: Lexicon, head: Entry, rest: Entry) -> Iterator[Entry]:
    """`head` and then `rest` in full. From a word that fits nowhere, they stay as typed."""
    words = _next_words(lexicon, head, rest[0]) if rest else []
    if not words:
        yield head + rest
    for word in words:
        yield from spelled_out(lexicon, (*head, word), rest[1:])


def _next_words(lexicon: Lexicon, head: Entry, typed: str) -> list[str]:
    grammar = lexicon.grammar
    slots = dict.fromkeys(slot for form in grammar.begun(head) if (slot := form.slot(len(head))))
    if NUMBER in slots and is_number(typed):
        return [str(int(typed))]
    return lexicon.meanings(typed, [word for slot in slots for word in grammar.words(slot)])


def _likeliest(match: Match, typed: Entry, refused: dict[Entry, RefusalError]) -> RefusalError:
    """The refusal of the reading that came nearest to being an entry."""
    grammar, due = match.game.grammar, match.game.verbs(match.state)
    if not refused:
        return RefusalError(None, "unknown-verb", word=typed[0], choices=tuple(grammar.forms))

    def nearness(words: Entry) -> tuple[bool, bool, int]:
        fitting = next(end for end in range(len(words), 0, -1) if grammar.begun(words[:end]))
        return grammar.accepts(words), words[0] in due, fitting - len(words)

    best = max(map(nearness, refused))
    nearest = [words for words in refused if nearness(words) == best]
    if len({words[0] for words in nearest}) > 1:
        return _ambiguous(nearest)
    return refused[nearest[0]]


def _ambiguous(readings: list[Entry]) -> RefusalError:
    """Offer the words at the first place where the readings part."""
    columns = (dict.fromkeys(column) for column in zip(*readings, strict=False))
    options = next((list(words) for words in columns if len(words) > 1), None)
    if options is None or len({len(words) for words in readings}) > 1:
        options = [" ".join(words) for words in readings]
    refusal = RefusalError(None, "ambiguous", options=tuple(options[:8]))
    if len({words[0] for words in readings}) == 1:
        refusal.details["tried"] = tuple(word for words in readings for word in words)
    return refusal
