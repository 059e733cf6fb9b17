"""The bundled games, one folder each, and how any game is found.

A folder's `__init__` has the rules as `GAME`, and its `dealt` has the hidden cards as `DEALER`.
"""

import importlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.engine.core import Game

if TYPE_CHECKING:
    from referee.engine.dealer import Dealer

GAME_NAMES = tuple(sorted(path.parent.name for path in Path(__file__).parent.glob("*/__init__.py")))


def find_game(name: str) -> Game[Any]:
    """A bundled game, with its standard cards."""
    game: Game[Any] = importlib.import_module(f"referee.games.{name}").GAME
    return game


def find_own_game(folder: Path) -> Game[Any]:
    """A designer's own game, as its folder has it. Raises RefusalError if that is not trusted."""
    from referee.own.game import load_game

    return load_game(folder)


def find_dealer(game: Game[Any]) -> "Dealer[Any, Any]":
    if game.folder:
        from referee.own.dealer import dealer_of

        return dealer_of(game)
    dealer: Dealer[Any, Any] = importlib.import_module(f"referee.games.{game.name}.dealt").DEALER
    return dealer._replace(game=game)
