"""Settling one fight, with no game around it."""

from collections.abc import Iterable

from referee.engine.core import RefusalError
from referee.engine.presenter import Fight, Verdict
from referee.engine.voice import Voice
from referee.record.header import Header
from referee.record.match import begin
from referee.record.notation import folded
from referee.table.lexicon import Lexicon, spelled
from referee.table.voices import presenter_of


def judge(
    voice: Voice, header: Header, units: Iterable[str], by: Iterable[str], flags: Iterable[str]
) -> Verdict:
    """Each unit is typed loosely, with a + before any card that goes with it."""
    match, lexicon = begin(header), Lexicon(header)
    presenter = presenter_of(match.game)
    fighters = tuple(presenter.fighters())

    def card(typed: str) -> str:
        found = lexicon.meanings(spelled(typed), fighters) if typed.strip() else []
        if len(found) > 1:
            raise RefusalError(None, "ambiguous", options=found)
        if not found:
            raise RefusalError(None, "unknown-card", word=typed, choices=fighters)
        return found[0]

    def named(typed: Iterable[str]) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(map(card, folded(one).split("+"))) for one in typed)

    return presenter.judge(voice, match.state, Fight(named(units), named(by), frozenset(flags)))


def judge_line(voice: Voice, header: Header, text: str) -> Verdict:
    """The same, from words as they are typed at the prompt."""
    lexicon, known_flags = Lexicon(header), presenter_of(header.rules()).fight_flags
    typed = lexicon.split(folded(text).replace("--", " ").replace("+", " + "))
    joining = lexicon.listed("joining")
    units: list[str] = []
    by: list[str] = []
    flags, side = [], units
    for word in " ".join(typed).replace(" + ", "+").split():
        if flag := next((one for one in known_flags if lexicon.is_exact(word, one)), None):
            flags.append(flag)
        elif lexicon.is_exact(word, "by"):
            side = by
        elif spelled(word) not in joining:
            side.append(word)
    return judge(voice, header, units, by, flags)
