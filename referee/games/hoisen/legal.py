"""Who is to move in Hoisen, and every entry that they may make."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, combinations_with_replacement, permutations, product

from referee.games.core import SEATS, Seat
from referee.games.grammar import Entry
from referee.games.hoisen.actions import missing_target, muster_limit
from referee.games.hoisen.cards import ACTIONS, GENERALS, UNITS
from referee.games.hoisen.play import PHASES, full_ranks
from referee.games.hoisen.state import ACTION, DECKS, DEPTH, LANES, UNIT, State


def actor(state: State) -> Seat:
    """In the phase "lose" this is the picker, not the player who loses the card."""
    if state.phase == "setup":
        return state.generals.index("") if "" in state.generals else state.active
    if state.phase == "lose":
        return state.active if state.picks[1 - state.active] else 1 - state.active
    return state.drawer()


def awaited(state: State) -> Entry:
    if state.result or state.phase == "tactics":
        return ()
    if state.phase == "setup":
        return ("first",) if all(state.generals) else ("general", SEATS[actor(state)])
    if state.phase == "lose":
        return ("lose", SEATS[1 - actor(state)])
    return PHASES[state.phase][0][:1]


def verbs(state: State) -> Sequence[str]:
    if state.result:
        return ()
    if state.phase == "tactics" and not state.hands[state.active][ACTION]:
        return ("end",)
    return PHASES[state.phase][0]


def entries(state: State, verb: str) -> Sequence[Entry]:
    if verb not in verbs(state) or (verb in ACTIONS and not _playable(state, verb)):
        return ()
    return _LISTS[verb](state) if verb in _LISTS else ((verb,),)


def _playable(state: State, card: str) -> bool:
    return bool(state.rules.copies[card]) and not (
        card in state.played or missing_target(state, card)
    )


def _generals(state: State) -> list[Entry]:
    free = [card for card in GENERALS if state.rules.copies[card] and card not in state.generals]
    seats = [name for name, general in zip(SEATS, state.generals, strict=True) if not general]
    return list(product(["general"], seats, free))


def _firsts(state: State) -> list[Entry]:
    return [("first", seat) for seat in SEATS if all(state.generals)]


def _draws(state: State) -> list[Entry]:
    (fewest, most), (units, actions) = state.draw_range(), state.decks
    return [
        ("draw",) + ("unit",) * count + ("action",) * (total - count)
        for total in range(fewest, most + 1)
        for count in range(min(total, units), max(total - actions, 0) - 1, -1)
    ]


def _from_hand(state: State, count: int) -> list[tuple[str, ...]]:
    """Every sequence of `count` units that the active player may be holding."""
    if count > state.hands[state.active][UNIT]:
        return []
    return _sequences(tuple([min(state.unseen(card), count) for card in UNITS]), count)


@lru_cache(maxsize=256)
def _sequences(unseen: tuple[int, ...], count: int) -> list[tuple[str, ...]]:
    return [
        cards
        for cards in product(UNITS, repeat=count)
        if all(cards.count(card) <= left for card, left in zip(UNITS, unseen, strict=True))
    ]


def _exchanges(state: State, most: int) -> Iterator[Entry]:
    squares = sorted(state.squares(state.active))
    for count in range(1, min(most, len(squares)) + 1):
        for chosen, cards in product(combinations(squares, count), _from_hand(state, count)):
            yield tuple(chain(*zip(chosen, cards, strict=True)))


def _swaps(state: State) -> list[Entry]:
    us = state.active
    if state.general(us) != "wise" or sum(state.hands[us]) < state.rules.value["wise"]:
        return []
    return [("swap", *words) for words in _exchanges(state, 1)]


def _reliefs(state: State) -> list[Entry]:
    if state.general(state.active) != "veteran":
        return []
    ranks = sorted(full_ranks(state), reverse=True)
    return [("relieve", *pair) for pair in combinations(ranks, 2)]


def _room(state: State) -> dict[str, int]:
    side = state.lanes[state.active]
    return {name: DEPTH - len(lane) for name, lane in zip(LANES, side, strict=True)}


def _deployments(state: State) -> list[Entry]:
    lanes = [lane for lane, room in _room(state).items() if room]
    return [("deploy", card, lane) for (card,) in _from_hand(state, 1) for lane in lanes]


def _held(state: State, seat: Seat) -> list[str]:
    return [deck for deck, count in zip(DECKS, state.hands[seat], strict=True) if count]


def _losses(state: State) -> list[Entry]:
    due = [seat for seat, count in enumerate(state.picks) if count]
    return [("lose", SEATS[seat], deck) for seat in due for deck in _held(state, seat)]


def _musters(state: State) -> list[Entry]:
    room = _room(state)
    return [
        ("muster", *chain(*zip(cards, lanes, strict=True)))
        for count in range(1, min(muster_limit(state), sum(room.values())) + 1)
        for lanes in combinations_with_replacement(LANES, count)
        if all(lanes.count(lane) <= room[lane] for lane in lanes)
        for cards in _from_hand(state, count)
    ]


@lru_cache(maxsize=128)  # A side has 64 shapes, and a full one 1,338 formations.
def _formations(squares: tuple[str, ...], most: int) -> tuple[Entry, ...]:
    return tuple(
        ("formation", *map("-".join, zip(origins, targets, strict=True)))
        for count in range(2, min(most, len(squares)) + 1)
        for origins in combinations(sorted(squares), count)
        for targets in permutations(origins)
        if all(map(str.__ne__, origins, targets))
    )


def _fielded(state: State) -> list[str]:
    return sorted(state.squares(0) + state.squares(1))


def _messengers(state: State) -> list[Entry]:
    squares, most = _fielded(state), state.rules.value["messenger"]
    return [
        ("messenger", *chosen)
        for count in range(1, min(most, len(squares)) + 1)
        for chosen in combinations(squares, count)
    ]


def _stratagems(state: State) -> list[Entry]:
    exchanges = _exchanges(state, state.rules.value["stratagem"])
    return [
        ("stratagem", "silence"),
        *(("stratagem", "take", square) for square in _fielded(state)),
        *(("stratagem", "swap", *words) for words in exchanges),
    ]


def _counters(state: State) -> list[Entry]:
    if not state.hands[1 - state.active][ACTION]:
        return []
    return [("counter", card) for card in ACTIONS if card != "counter" and _playable(state, card)]


_LISTS: dict[str, Callable[[State], Sequence[Entry]]] = {
    "general": _generals,
    "first": _firsts,
    "draw": _draws,
    "swap": _swaps,
    "relieve": _reliefs,
    "deploy": _deployments,
    "return": lambda state: [("return", deck) for deck in _held(state, state.active)],
    "scout": lambda state: [("scout", LANES[lane]) for lane in state.contested()],
    "charge": lambda state: [("charge", LANES[lane]) for lane in state.contested()],
    "muster": _musters,
    "formation": lambda state: _formations(
        state.squares(state.active), state.rules.value["formation"]
    ),
    "raid": lambda state: [("raid", square) for square in state.squares(state.active)],
    "messenger": _messengers,
    "stratagem": _stratagems,
    "counter": _counters,
    "lose": _losses,
}
