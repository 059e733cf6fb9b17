"""The rules of each game: pure, with no I/O and no wording."""

import importlib
from typing import Any

from referee.engine.core import Game

# Each is `GAME` in the package referee.games.<name>.
GAME_NAMES = ("hoisen", "senjo")


def find_game(name: str) -> Game[Any]:
    game: Game[Any] = importlib.import_module(f"referee.games.{name}").GAME
    return game
