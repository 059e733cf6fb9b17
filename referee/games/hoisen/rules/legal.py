"""Who is to move in Hoisen, and every entry that they may make."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations, product

from referee.engine.core import SEATS, Seat
from referee.engine.grammar import Entry
from referee.games.hoisen.rules import listing
from referee.games.hoisen.rules.actions import missing_target, muster_limit
from referee.games.hoisen.rules.cards import ACTIONS, GENERALS, UNITS
from referee.games.hoisen.rules.play import PHASES, full_ranks
from referee.games.hoisen.rules.state import ACTION, DECKS, LANES, UNIT, State

_DEPLOY_VERBS = PHASES["deploy"][0]
_ABILITY_VERBS = {"wise": (*_DEPLOY_VERBS, "swap"), "veteran": (*_DEPLOY_VERBS, "relieve")}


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
    phase = state.phase
    if state.result:
        return ()
    if phase == "tactics":
        return _unplayed(state.played) if state.hands[state.active][ACTION] else ("end",)
    if phase == "ability":
        return _ABILITY_VERBS.get(state.general(state.active), _DEPLOY_VERBS)
    return PHASES[phase][0]


@lru_cache(maxsize=4096)
def _unplayed(played: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(verb for verb in PHASES["tactics"][0] if verb not in played)


def entries(state: State, verb: str) -> Sequence[Entry]:
    if verb not in verbs(state) or (verb in ACTIONS and not _playable(state, verb)):
        return ()
    return _LISTS[verb](state) if verb in _LISTS else ((verb,),)


def _playable(state: State, card: str) -> bool:
    return state.rules.copies[card] > 0 and not missing_target(state, card)


def _generals(state: State) -> list[Entry]:
    free = [card for card in GENERALS if state.rules.copies[card] and card not in state.generals]
    seats = [name for name, general in zip(SEATS, state.generals, strict=True) if not general]
    return list(product(["general"], seats, free))


def _firsts(state: State) -> list[Entry]:
    return [("first", seat) for seat in SEATS if all(state.generals)]


def _draws(state: State) -> Sequence[Entry]:
    return listing.draws(*state.draw_range(), *state.decks)


def _stock(state: State, most: int) -> listing.Stock:
    """Up to `most` of the units that the active player may be holding."""
    most = min(most, state.hands[state.active][UNIT])
    fielded, copies = state.fielded(), state.rules.copies
    left = [copies[card] - fielded.count(card) for card in UNITS]
    return listing.Stock(most, tuple([count if count < most else most for count in left]))


def _placements(state: State, verb: str, most: int) -> Sequence[Entry]:
    a, b, c = state.lanes[state.active]
    return listing.placements(verb, (len(a), len(b), len(c)), _stock(state, most))


def _swaps(state: State) -> Sequence[Entry]:
    if sum(state.hands[state.active]) < state.rules.value["wise"]:
        return ()
    return listing.exchanges(("swap",), state.squares(state.active), _stock(state, 1))


def _reliefs(state: State) -> list[Entry]:
    ranks = sorted(full_ranks(state), reverse=True)
    return [("relieve", *pair) for pair in combinations(ranks, 2)]


def _held(state: State, seat: Seat) -> list[str]:
    return [deck for deck, count in zip(DECKS, state.hands[seat], strict=True) if count]


def _losses(state: State) -> list[Entry]:
    due = [seat for seat, count in enumerate(state.picks) if count]
    return [("lose", SEATS[seat], deck) for seat in due for deck in _held(state, seat)]


def _formations(state: State) -> Sequence[Entry]:
    return listing.formations(state.squares(state.active), state.rules.value["formation"])


def _messengers(state: State) -> Sequence[Entry]:
    squares = state.squares(0) + state.squares(1)
    return listing.selections(("messenger",), squares, state.rules.value["messenger"])


def _stratagems(state: State) -> Sequence[Entry]:
    ours, theirs = state.squares(state.active), state.squares(1 - state.active)
    stock = _stock(state, state.rules.value["stratagem"])
    return (
        ("stratagem", "silence"),
        *listing.selections(("stratagem", "take"), ours + theirs, 1),
        *listing.exchanges(("stratagem", "swap"), ours, stock),
    )


def _counters(state: State) -> list[Entry]:
    if not state.hands[1 - state.active][ACTION]:
        return []
    others = [card for card in _unplayed(state.played) if card not in ("counter", "end")]
    return [("counter", card) for card in others if _playable(state, card)]


_LISTS: dict[str, Callable[[State], Sequence[Entry]]] = {
    "general": _generals,
    "first": _firsts,
    "draw": _draws,
    "swap": _swaps,
    "relieve": _reliefs,
    "deploy": lambda state: _placements(state, "deploy", 1),
    "return": lambda state: [("return", deck) for deck in _held(state, state.active)],
    "scout": lambda state: [("scout", LANES[lane]) for lane in state.contested()],
    "charge": lambda state: [("charge", LANES[lane]) for lane in state.contested()],
    "muster": lambda state: _placements(state, "muster", muster_limit(state)),
    "formation": _formations,
    "raid": lambda state: [("raid", square) for square in state.squares(state.active)],
    "messenger": _messengers,
    "stratagem": _stratagems,
    "counter": _counters,
    "lose": _losses,
}
