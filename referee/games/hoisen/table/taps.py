"""Tapping Hoisen's entries: a unit on its square, or an action card and then its targets."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, permutations, product

from referee.engine.grammar import Entry
from referee.engine.tapping import Tapping, Taps
from referee.games.hoisen.rules.state import DECKS, LANE, SQUARES, State

JUST_PLAYED = "just-played"  # the card that a counter cancels, when it has been entered already


class HoisenTapping(Tapping):
    backs = DECKS
    fights = ("scout", "attack", "charge", "showdown")
    state: State

    def ways(self, entry: Entry) -> Iterable[Taps]:
        verb, words = entry[0], entry[1:]
        match self.game.role(verb), *words:
            case "draw", *decks:
                return [(" ".join(decks),)]
            case "deploy", *_:
                (both,) = self._onto_squares(_pairs(words))
                unit, square = both.split()
                return [(both,), (square, unit)]
            case "relieve", *ranks:
                return [(verb, " ".join(ranks))]
            case "scout" | "charge", lane:
                return [(verb, " ".join(side[LANE[lane]][0] for side in SQUARES))]
            case "muster", *_:
                return [(verb, *self._onto_squares(order)) for order in _deploy_orders(words)]
            case "formation", *moves:
                return [(verb, *path) for path in _paths(moves)]
            case "messenger", *squares:
                return [(verb, *order) for order in permutations(squares)]
            case "stratagem", "swap", *exchanges:
                return [(verb, "swap", *chain(*order)) for order in permutations(_pairs(exchanges))]
            case "counter", *named:
                return [(verb, *(named or [JUST_PLAYED]))] if self.real_cards else [(verb,)]
        return [entry]

    def outcome(self, story: Sequence[str]) -> Sequence[str]:
        """The first sentence only says which card is played."""
        return story[1:]

    def _onto_squares(self, deployments: Iterable[tuple[str, str]]) -> Taps:
        """One tap for each unit, with the square on which it lands."""
        seat = self.state.active
        depths = [len(lane) for lane in self.state.lanes[seat]]
        taps: list[str] = []
        for unit, lane in deployments:
            taps.append(f"{unit} {SQUARES[seat][LANE[lane]][depths[LANE[lane]]]}")
            depths[LANE[lane]] += 1
        return tuple(taps)


def _pairs(words: Sequence[str]) -> list[tuple[str, str]]:
    return list(zip(words[::2], words[1::2], strict=True))


def _deploy_orders(words: Sequence[str]) -> set[tuple[tuple[str, str], ...]]:
    """Lanes may be filled in any order, but within one the order decides who stands in front."""
    pairs = _pairs(words)
    return {order for order in permutations(pairs) if sorted(order, key=lambda p: p[1]) == pairs}


def _paths(moves: Sequence[str]) -> Iterator[Taps]:
    """A unit, where it goes, where the unit from there goes, and so on back to the first square."""
    goes_to = {origin: square for origin, _, square in (move.partition("-") for move in moves)}
    rings: dict[frozenset[str], list[Taps]] = {}
    for start in goes_to:
        path = [start, goes_to[start]]
        while path[-1] != start:
            path.append(goes_to[path[-1]])
        rings.setdefault(frozenset(path), []).append(tuple(path))
    for order in permutations(rings.values()):
        yield from (tuple(chain(*paths)) for paths in product(*order))


TAPPING = HoisenTapping
