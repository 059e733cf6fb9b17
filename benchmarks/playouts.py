"""Play random games for a fixed number of steps, and print the steps a second on one core.

    python benchmarks/playouts.py hoisen

`dominoes` needs open_spiel and `chess` needs python-chess. A step is one move chosen and made,
with the check for the end of the game. The peers list every legal move and pick one. Gunbai's games
pick a verb and then one of its entries, as the random bot does; with --list-all they too list
every legal entry first.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

STEPS = 100_000
WARM_UP = 10_000

Steps = Iterator[None]  # yields after each step, for ever


def gunbai_steps(name: str, chance: Random, list_all: bool) -> Steps:
    # The peers' environment need not have Gunbai installed: the engine has no dependencies.
    sys.path.insert(0, str(Path(__file__).parents[1]))
    from referee.engine.terms import Terms, of_kind
    from referee.games import find_game

    game = find_game(name)
    start, verbs, entries, apply = game.start(Terms()), game.verbs, game.entries, game.apply
    army = [unit for unit in of_kind(game.cards, "unit") for _ in range(start.rules.copies[unit])]
    while True:
        state = start
        for seat in ("south", "north") if name == "senjo" else ():
            state, _ = apply(state, ("setup", seat, *chance.sample(army, 8)))
            yield
        while not state.result:
            if list_all:
                options = game.legal(state)
            else:
                offered = verbs(state)
                while not (options := entries(state, chance.choice(offered))):
                    pass
            state, _ = apply(state, chance.choice(options))
            yield


def dominoes_steps(chance: Random, list_all: bool) -> Steps:
    import pyspiel
    from open_spiel.python.games import block_dominoes  # noqa: F401  (registers the game)

    game = pyspiel.load_game("python_block_dominoes")
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():  # Every tile is equally likely.
                state.apply_action(chance.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(chance.choice(state.legal_actions()))
            yield


def chess_steps(chance: Random, list_all: bool) -> Steps:
    import chess

    while True:
        board = chess.Board()
        while not board.is_game_over():
            board.push(chance.choice(list(board.legal_moves)))
            yield


GAMES: dict[str, Callable[[Random, bool], Steps]] = {
    "hoisen": partial(gunbai_steps, "hoisen"),
    "senjo": partial(gunbai_steps, "senjo"),
    "dominoes": dominoes_steps,
    "chess": chess_steps,
}


def seconds_for(steps: Steps, count: int) -> float:
    began = time.process_time()
    for _ in islice(steps, count):
        pass
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--list-all", action="store_true")
    options = parser.parse_args()
    steps = GAMES[options.game](Random(1), options.list_all)
    seconds_for(steps, WARM_UP)  # and imports
    print(round(options.steps / seconds_for(steps, options.steps)))


if __name__ == "__main__":
    main()
