"""The conversation at the prompt, wherever its lines come from.

A kind of game that needs more subclasses `Session`: `enter` makes each entry, `report` shows the
position after a line, and `asides` holds the other commands.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

from referee.engine.core import RefusalError
from referee.record.notation import split_comment
from referee.table import telling
from referee.table.completion import completions
from referee.table.lexicon import matching
from referee.table.table import Table, parts_of
from referee.terminal.asides import ASIDES, Aside
from referee.terminal.screen import height, show, wrapped


class Session:
    asides: Mapping[str, Aside] = ASIDES

    def __init__(self, table: Table, cards: Path | None = None) -> None:
        self.table = table
        self.cards = cards  # where `rule` finds its wording
        self.open = True
        self._news: list[list[str]] = []  # empty while the position on the screen still holds

    def prompt(self) -> str:
        match = self.table.match
        if match.state.result or not match.state.turn:
            return "> "
        return f"{self.table.voice.seat(match.game.actor(match.state))}> "

    def complete(self, line: str) -> list[str]:
        word, _, rest = line.lstrip().partition(" ")
        if " " in line.lstrip() and self._aside_named(word.lower()) == "try":
            return completions(self.table, rest)
        names = [one for name, aside in self.asides.items() for one in (name, aside.spellings[0])]
        return completions(self.table, line, names)

    def handle(self, text: str) -> None:
        """Act on a line, up to the first part of it that is refused."""
        parts = [part for line in text.splitlines() for part in parts_of(line)]
        if not parts and not split_comment(text)[1]:
            parts = ["show"]
        try:
            while parts and self.open:
                part = parts.pop(0)
                self._act(part, parts)
        except RefusalError as refusal:
            self.flush()
            voice = self.table.voice
            if refusal.reason == "unknown-verb":
                refusal.details["choices"] = self._first_words(str(refusal.details["word"]))
            match = None if self._aside_named(part.split()[0]) else self.table.offered()
            show(telling.refused(voice, part, refusal, match), err=True)
            show([voice.say("skipped")] if parts else [], err=True)
        finally:
            self.flush()

    def enter(self, text: str) -> None:
        self.tell(telling.narration(self.table.voice, self.table.enter(text)))

    def tell(self, lines: Iterable[str]) -> None:
        """Have the position shown when the line is done, with this beneath it."""
        self._news.append(list(lines))

    def report(self, news: list[str]) -> Iterable[str]:
        return telling.position(self.table.voice, self.table.match, news, spoken=True)

    def flush(self) -> None:
        news, self._news = self._news, []
        if self.table.changed_elsewhere:
            self.table.changed_elsewhere = False
            news.insert(0, list(wrapped([self.table.voice.say("elsewhere")])))
        if not news:
            return
        # News goes above the board, oldest first, rather than push the board off the screen.
        while True:
            lines = list(self.report([line for item in news for line in item]))
            if not news or len(lines) < height():
                break
            show(news.pop(0))
        show(["", *lines])

    def _act(self, part: str, later: list[str]) -> None:
        word, *rest = part.split(maxsplit=1)
        name = self._aside_named(word)
        if name is None:
            self.enter(part)
            return
        aside = self.asides[name]
        if rest and not aside.argument:
            raise RefusalError(None, "nothing-after", word=name)
        if name == "try":  # The whole of the line is supposed.
            rest += later
            later.clear()
        self.table.refresh()
        if lines := list(aside.run(self, ";".join(rest))):
            self.flush()
            show(lines)

    def _first_words(self, typed: str) -> tuple[str, ...]:
        """What a word that begins nothing may have been meant for: "u" is not a hasty undo."""
        lexicon = self.table.lexicon
        return (*lexicon.grammar.forms, *(() if lexicon.begins_a_word(typed) else self.asides))

    def _aside_named(self, word: str) -> str | None:
        """A shortened word is the game's if it can be, so that a hasty "u" never undoes a move."""
        spellings = {name: (name, *aside.spellings) for name, aside in self.asides.items()}
        names = matching(word, spellings)
        if not names or (
            word not in spellings[names[0]] and self.table.lexicon.begins_a_word(word)
        ):
            return None
        return names[0] if len(names) == 1 else None
