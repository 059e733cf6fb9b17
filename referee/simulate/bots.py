"""The computer's players. A bot is given a view, and so cannot see a hidden card."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NamedTuple

from referee.engine.dealer import Choice, Dealer, View
from referee.engine.terms import is_number
from referee.simulate.greedy import greedy_choice
from referee.simulate.search import search

BOT_NAMES = ("random", "greedy", "search")
DEFAULT_PLAYOUTS = 600

Policy = Callable[[Dealer[Any, Any], View, Random], Choice]


class Bot(NamedTuple):
    name: str
    playouts: int = DEFAULT_PLAYOUTS  # for each decision of `search`

    def __str__(self) -> str:
        return f"search:{self.playouts}" if self.name == "search" else self.name

    def policy(self) -> Policy:
        if self.name == "search":
            return partial(_search_choice, playouts=self.playouts)
        return greedy_choice if self.name == "greedy" else random_choice


def read_bot(text: str) -> Bot | None:
    """The bot that `str` names in this way, or None."""
    name, colon, budget = text.partition(":")
    if not colon:
        return Bot(name) if name in BOT_NAMES else None
    return (
        Bot(name, int(budget)) if name == "search" and is_number(budget) and int(budget) else None
    )


def random_choice(dealer: Dealer[Any, Any], view: View, chance: Random) -> Choice:
    """Any kind of move, then any move of that kind: else a thousand formations drown the rest."""
    verbs = list(dealer.verbs(view))
    while not (options := dealer.options(view, verb := chance.choice(verbs))):
        verbs.remove(verb)
    return chance.choice(options)


def _search_choice(dealer: Dealer[Any, Any], view: View, chance: Random, playouts: int) -> Choice:
    return search(dealer, view, chance, playouts)[0].choice
