"""A game in progress: its record, and the changes that the players make to it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.engine.terms import is_number
from referee.record import store
from referee.record.document import shared_start
from referee.record.faults import file_error
from referee.record.header import with_house_rule
from referee.record.match import Match, Step, begin
from referee.record.notation import folded, split_comment
from referee.table.interpret import interpret
from referee.table.lexicon import Lexicon
from referee.table.view import Reading
from referee.table.voice import Voice

T = TypeVar("T")
Entries = tuple[Entry, ...]


class Change(NamedTuple):
    """One thing that a player typed, which may be two entries or may replace one."""

    before: Entries
    after: Entries


def parts_of(line: str) -> Iterator[str]:
    """The entries on a line, as typed."""
    return filter(None, map(str.strip, folded(split_comment(line)[0]).split(";")))


class Table:
    """Each method has saved its change by the time it returns, and changes nothing if it raises.

    With `spoken`, entries may come in the order in which players say them.
    """

    deals = False  # whether it can keep the hidden cards of a dealt game in step

    def __init__(self, path: Path, language: str, spoken: bool = False) -> None:
        self.path, self.spoken = path, spoken
        self.match = store.load(path)
        self.voice = Voice(language, self.match.header)
        self.lexicon = Lexicon(self.voice, self.match.game.grammar)
        self.changed_elsewhere = False  # since the players were last told so
        self._done: list[Change] = []
        self._undone: list[Change] = []

    def offered(self) -> Match:
        """The match whose legal entries are what may be typed now."""
        return self.match

    def read(self, match: Match, text: str) -> Reading:
        typed = self.lexicon.split(text) or (text,)
        return interpret(match, self.lexicon, typed, self.voice.view if self.spoken else None)

    def enter(self, text: str) -> list[Step]:
        return self.commit(lambda match: self.read(match, text))

    def commit(self, choose: Callable[[Match], Reading]) -> list[Step]:
        """Record whatever `choose` picks in the position that the file holds now."""
        before, steps = self._save(lambda match: choose(match).play(match))
        self._done.append(Change(before, self.match.entries))
        self._undone.clear()
        return steps

    def undo(self) -> Entries:
        """Take back the last thing typed, or else the record's last entry. Returns what went."""

        def take_back(match: Match) -> tuple[Match, None]:
            if self.changed_elsewhere and self.spoken:
                raise RefusalError(None, "undo-unseen")
            if not match.entries:
                raise RefusalError(None, "nothing-to-undo")
            earlier = self._done[-1].before if self._done else match.entries[:-1]
            return match.with_entries(earlier), None

        undone, _ = self._save(take_back)
        del self._done[-1:]
        self._undone.append(Change(self.match.entries, undone))
        return undone[shared_start(undone, self.match.entries) :]

    def redo(self) -> list[Step]:
        def put_back(match: Match) -> tuple[Match, list[Step]]:
            if not self._undone:
                raise RefusalError(None, "nothing-to-redo")
            before, after = self._undone[-1]
            kept = shared_start(before, after)
            return match.with_entries(after[:kept]).play(after[kept:])

        _, steps = self._save(put_back)
        self._done.append(self._undone.pop())
        return steps

    def enter_house_rule(self, text: str) -> str | None:
        """If `text` is a house rule's name and a value, adopt it and say so."""
        name, *values = text.replace("=", " ").split() or [""]
        # "fierce general" is a card.
        if name not in self.match.game.house_rules or len(values) != 1 or values == ["general"]:
            return None
        house_rule = self.match.game.house_rules[name]
        if self.match.entries and not (values[0] in house_rule.choices or is_number(values[0])):
            return None  # During a game, "archer ability" is a question.

        def adopt(match: Match) -> tuple[Match, None]:
            if match.entries:
                raise RefusalError(house_rule.rule, "house-rule-late")
            header, terms = match.header, match.header.terms
            if self.spoken:  # People may change their minds.
                others = {key: value for key, value in terms.house_rules.items() if key != name}
                header = header._replace(terms=terms._replace(house_rules=others))
            return begin(with_house_rule(header, name, values[0])), None

        self._save(adopt)
        return self.voice.say("house-rule-set", name=name, value=values[0])

    def refresh(self) -> None:
        self._catch_up(store.load(self.path))

    def _save(self, change: Callable[[Match], tuple[Match, T]]) -> tuple[Entries, T]:
        """Returns the entries as they were before, and what `change` had to tell."""

        def on_latest(match: Match) -> tuple[Match, tuple[Entries, T]]:
            if match.header.dealt and not self.deals:
                raise file_error(self.path, "dealt-game")
            self._catch_up(match)
            changed, outcome = change(match)
            return changed, (match.entries, outcome)

        self.match, told = store.update(self.path, on_latest)
        return told

    def _catch_up(self, latest: Match) -> None:
        if latest.header != self.match.header:
            self.voice = Voice(self.voice.language, latest.header)
            self.lexicon = Lexicon(self.voice, latest.game.grammar)
        if (latest.header, latest.entries) != (self.match.header, self.match.entries):
            self.changed_elsewhere = True
            self._done.clear()
            self._undone.clear()
        self.match = latest
