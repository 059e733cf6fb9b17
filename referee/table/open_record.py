"""A record that is being played from, kept in step with whoever else writes to its file."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from referee.engine.core import RefusalError
from referee.engine.voice import Voice
from referee.record import store
from referee.record.faults import file_error
from referee.record.match import Match
from referee.table.lexicon import Lexicon
from referee.table.voices import presenter_of, voice_for

T = TypeVar("T")


class OpenRecord:
    deals = False  # whether it can keep the hidden cards of a dealt game in step

    def __init__(self, path: Path, language: str) -> None:
        self.language = language
        self._open(path)

    def _open(self, path: Path) -> None:
        self.path = path
        self.changed_elsewhere = False  # since the players were last shown the table
        self._adopt(store.load(path))
        self._forget_changes()

    def _forget_changes(self) -> None:
        """What was kept for undo and redo no longer fits the record."""

    def _adopt(self, match: Match) -> None:
        self.match, self.presenter = match, presenter_of(match.game)
        self.lexicon = Lexicon(match.header)
        self._voices: dict[str, Voice] = {}

    @property
    def voice(self) -> Voice:
        if self.language not in self._voices:
            self._voices[self.language] = voice_for(self.match.header, self.language)
        return self._voices[self.language]

    @property
    def version(self) -> str:
        header, entries, comments = self.match.header, self.match.entries, self.match.comments
        recorded = ascii((list(header.lines()), entries, comments))
        return f"{len(entries)}-{zlib.crc32(recorded.encode()):08x}"

    def refresh(self) -> bool:
        """Read the record again. Returns whether it has changed."""
        return self._catch_up(store.load(self.path))

    def require_changeable(self) -> None:
        if self.match.header.dealt and not self.deals:
            raise file_error(self.path, "dealt-game")

    def _require(self, version: str | None) -> None:
        if version not in (None, self.version):
            raise RefusalError(None, "stale")

    def _save(self, change: Callable[[], tuple[Match, T]], version: str | None) -> T:
        """Run `change` on the record as the file holds it now, with no other writer between."""

        def on_latest(match: Match) -> tuple[Match, T]:
            self._catch_up(match)
            self.require_changeable()
            self._require(version)
            return change()

        match, outcome = store.update(self.path, on_latest)
        self._take(match)
        return outcome

    def _take(self, match: Match) -> None:
        if match.header != self.match.header:
            self._adopt(match)
        self.match = match

    def _catch_up(self, latest: Match) -> bool:
        had = self.match
        if (latest.entries, latest.header.dealt) != (had.entries, had.header.dealt):
            self.changed_elsewhere = True
            self._forget_changes()
        version = self.version
        self._take(latest)
        return self.version != version
