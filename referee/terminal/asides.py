"""What may be typed at the prompt that is not an entry."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from referee.engine.core import RefusalError
from referee.record.header import LANGUAGES
from referee.record.match import Step
from referee.table import telling
from referee.table.table import parts_of
from referee.table.voice import Voice
from referee.terminal.screen import bold, width, wrapped

if TYPE_CHECKING:
    from referee.terminal.session import Session

_RECENT = 20


class Aside(NamedTuple):
    """`run` takes the words that follow, and gives the lines to show."""

    run: Callable[["Session", str], Iterable[str]]
    spellings: tuple[str, ...]  # besides its name; the Japanese first
    argument: str = ""  # as `help` shows it. Without one, nothing may follow.


def _help(session: "Session", topic: str) -> Iterator[str]:
    voice, lexicon = session.table.voice, session.table.lexicon
    if topic:
        verbs = lexicon.meanings(topic, lexicon.grammar.forms)
        yield from _examples(
            voice, verbs or [verb for verb in lexicon.grammar.forms if verb != "set"]
        )
        return
    rows = [
        ("help entries", "ヘルプ 入力", voice.part("help-entries")),
        ("help set", "ヘルプ 訂正", voice.part("help-set")),
    ]
    rows += [
        (f"{name} {aside.argument}", aside.spellings[0], voice.part(f"help-{name}"))
        for name, aside in session.asides.items()
        if name != "help"
    ]
    yield from _rows(voice, rows, (14, 14))
    yield from wrapped([voice.say("help-typing")])
    yield from wrapped([voice.say("help-shortcuts")])


def _examples(voice: Voice, verbs: list[str]) -> Iterator[str]:
    rows = [
        (example, voice.entry(words), meanings[LANGUAGES.index(voice.language)])
        for example, meanings in voice.view.examples.items()
        if (words := tuple(example.split()))[0] in verbs
    ]
    return _rows(voice, rows, (29, 22))


def _rows(
    voice: Voice, rows: Iterable[tuple[str, str, str]], columns: tuple[int, int]
) -> Iterator[str]:
    """What to type, its Japanese where that is the language, and what it does."""
    for typed, japanese, meaning in rows:
        cells = (bold(typed), japanese) if voice.language == "ja" else (bold(typed),)
        line, edge = "  ", 2
        for cell, room in zip(cells, columns, strict=False):
            line, edge = line + cell, edge + room
            if width(line) >= edge:  # too long for its column, so the next begins a new line
                yield line
                line = ""
            line += " " * (edge - width(line))
        yield line + meaning


def _undo(session: "Session", _: str) -> Iterable[str]:
    session.tell(telling.undone(session.table.voice, session.table.undo()))
    return ()


def _redo(session: "Session", _: str) -> Iterable[str]:
    session.tell(telling.narration(session.table.voice, session.table.redo()))
    return ()


def _show(session: "Session", _: str) -> Iterable[str]:
    session.tell(())
    return ()


def _attacks(session: "Session", _: str) -> Iterator[str]:
    voice, match = session.table.voice, session.table.match
    state = match.state
    if state.result or not state.turn:
        raise RefusalError(None, "game-over" if state.result else "phase-setup")
    for paragraph in voice.view.attacks(voice, state) or [
        [voice.say("no-attacks", seat=state.active)]
    ]:
        yield from wrapped(paragraph, hanging="  ")


def _try(session: "Session", entries: str) -> Iterator[str]:
    table = session.table
    if not (parts := list(parts_of(entries))):
        raise RefusalError(None, "try-what")
    match = table.match
    steps: list[Step] = []
    voice = Voice(table.voice.language, match.header, chores=False)
    for part in parts:
        try:
            match, more = table.read(match, part).play(match)
        except RefusalError as refusal:
            yield from telling.narration(voice, steps)
            yield from telling.refused(voice, part, refusal, match)
            break
        steps += more
    else:
        yield bold(voice.say("what-if"))
        yield from voice.view.board(voice, match.state)
        yield from telling.narration(voice, steps)
    yield bold(voice.say("what-if-over"))


def _rule(session: "Session", words: str) -> Iterable[str]:
    from referee.table.rulebook import Reference

    table = session.table
    if said := table.enter_house_rule(words):
        session.tell([said])
        return ()
    return Reference(table.voice, table.match.header, session.cards).answer(words)


def _history(session: "Session", _: str) -> Iterable[str]:
    numbered = enumerate(session.table.match.entries, 1)
    recent = [[f"{number}.", " ".join(entry)] for number, entry in numbered][-_RECENT:]
    return [line for words in recent for line in wrapped(words, hanging="  ")] or [
        session.table.voice.say("no-entries")
    ]


def _quit(session: "Session", _: str) -> Iterable[str]:
    session.open = False
    return ()


# `help` describes each with the phrase "help-<name>".
ASIDES = {
    "help": Aside(_help, ("ヘルプ", "?"), "WORD"),
    "undo": Aside(_undo, ("取り消し", "取消", "待った")),
    "redo": Aside(_redo, ("やり直し",)),
    "attacks": Aside(_attacks, ("攻撃一覧",)),
    "try": Aside(_try, ("もし", "if", "what-if", "whatif"), "ENTRY"),
    "rule": Aside(_rule, ("ルール", "rules"), "WORD"),
    "show": Aside(_show, ("表示", "board")),
    "history": Aside(_history, ("履歴", "棋譜")),
    "quit": Aside(_quit, ("中断", "exit")),
}
