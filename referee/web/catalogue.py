"""The games that can be started from the page, and where their cards are."""

import hashlib
import os
from pathlib import Path

from gunbai.inputs.files import BUNDLED_CARDS
from referee.engine.core import RefusalError
from referee.games import GAME_NAMES
from referee.record.header import Header
from referee.table.opening import new_header


class Catalogue:
    """The bundled games, and the one named on the command line. The page knows each by a key,
    and so can never name a folder of its own."""

    def __init__(self, named: str | Path | None = None) -> None:
        self.games: dict[str, str | Path] = {}
        self._copy: tuple[str, Path] | None = None  # a bundled game's name, and the user's copy
        if isinstance(named, Path) and not (header := new_header(named)).folder:
            self._copy = header.game, named
        for game in filter(None, (named, *GAME_NAMES)):
            self._add(game)

    def _add(self, game: str | Path) -> str:
        key = hashlib.sha256(os.fsencode(folder_of(game).resolve())).hexdigest()[:12]
        if key not in self.games:
            self.games = {**self.games, key: game}  # Other threads may be reading the old one.
        return key

    def copy_for(self, header: Header) -> Path | None:
        """The user's copy of the bundled game that a record is of, if one was named."""
        is_copied = self._copy and not header.folder and self._copy[0] == header.game
        return self._copy[1] if self._copy and is_copied else None

    def key_for(self, header: Header) -> str:
        """A record of a designer's own game adds that game to the catalogue."""
        return self._add(header.folder or self.copy_for(header) or header.game)

    def game(self, key: str) -> str | Path:
        if key not in self.games:
            raise RefusalError(None, "stale")
        return self.games[key]


def folder_of(game: str | Path) -> Path:
    return game if isinstance(game, Path) else BUNDLED_CARDS / game
