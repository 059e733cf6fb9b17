"""Who is to move in Hoisen, and every entry that they may make."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations, product

from referee.engine.core import SEATS, Seat
from referee.engine.grammar import Entry
from referee.games.hoisen.rules import listing
from referee.games.hoisen.rules.actions import missing_target, muster_limit
from referee.games.hoisen.rules.play import PHASES, full_ranks
from referee.games.hoisen.rules.shape import Shape, shape_of
from referee.games.hoisen.rules.state import ACTION, DECKS, UNIT, State

_END = ("end",)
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
        holds_action = state.hands[state.active][ACTION]
        return _unplayed(state.rules.actions, state.played) if holds_action else _END
    if phase == "ability":
        return _ABILITY_VERBS.get(state.ability(state.active), _DEPLOY_VERBS)
    return PHASES[phase][0]


@lru_cache(maxsize=4096)
def _unplayed(actions: tuple[str, ...], played: tuple[str, ...]) -> tuple[str, ...]:
    return (*(card for card in actions if card not in played), *_END)


def entries(state: State, verb: str) -> Sequence[Entry]:
    if verb not in verbs(state):
        return ()
    if verb in _LISTS:
        return _LISTS[verb](state)
    rules, shape = state.rules, shape_of(state)
    if verb in rules.counters:
        return _counters(state, verb, _playable(state, shape))
    if not rules.copies[verb] or missing_target(state, shape, verb):
        return ()
    return _ACTION_LISTS[rules.role[verb]](state, shape, verb)


def every_entry(state: State) -> list[Entry]:
    found: list[Entry] = []
    offered = verbs(state)
    if state.phase != "tactics" or len(offered) < 2:
        for verb in offered:
            found += _LISTS[verb](state)
        return found
    rules, shape = state.rules, shape_of(state)
    playable = _playable(state, shape)
    for card in playable:
        found += _ACTION_LISTS[rules.role[card]](state, shape, card)
    for card in rules.counters:
        found += _counters(state, card, playable)
    found.append(_END)
    return found


def _playable(state: State, shape: Shape) -> list[str]:
    """The actions that the active player may play now, if they hold one."""
    copies, counters, played = state.rules.copies, state.rules.counters, state.played
    return [
        card
        for card in state.rules.actions
        if copies[card] and card not in played and card not in counters
        if not missing_target(state, shape, card)
    ]


def _generals(state: State) -> list[Entry]:
    rules = state.rules
    free = [card for card in rules.generals if rules.copies[card] and card not in state.generals]
    seats = [name for name, general in zip(SEATS, state.generals, strict=True) if not general]
    return list(product(["general"], seats, free))


def _firsts(state: State) -> list[Entry]:
    return [("first", seat) for seat in SEATS if all(state.generals)]


def _draws(state: State) -> Sequence[Entry]:
    return listing.draws(*state.draw_range(), *state.decks)


def _stock(state: State, most: int) -> listing.Stock:
    """Up to `most` of the units that the active player may be holding."""
    most = min(most, state.hands[state.active][UNIT])
    return listing.stock(state.rules.unit_copies, tuple(sorted(state.fielded())), most)


def _deployments(state: State) -> Sequence[Entry]:
    return listing.placements("deploy", shape_of(state).depths, _stock(state, 1))


def _swaps(state: State) -> Sequence[Entry]:
    if sum(state.hands[state.active]) < state.rules.value[state.generals[state.active]]:
        return ()
    return listing.exchanges(("swap",), shape_of(state).ours, _stock(state, 1))


def _reliefs(state: State) -> list[Entry]:
    ranks = sorted(full_ranks(state), reverse=True)
    return [("relieve", *pair) for pair in combinations(ranks, 2)]


def _held(state: State, seat: Seat) -> list[str]:
    return [deck for deck, count in zip(DECKS, state.hands[seat], strict=True) if count]


def _losses(state: State) -> list[Entry]:
    due = [seat for seat, count in enumerate(state.picks) if count]
    return [("lose", SEATS[seat], deck) for seat in due for deck in _held(state, seat)]


def _alone(state: State, shape: Shape, card: str) -> Sequence[Entry]:
    return ((card,),)


def _in_a_lane(state: State, shape: Shape, card: str) -> Sequence[Entry]:
    return listing.choices(card, shape.contested)


def _musters(state: State, shape: Shape, card: str) -> Sequence[Entry]:
    return listing.placements(card, shape.depths, _stock(state, muster_limit(state, card)))


def _formations(state: State, shape: Shape, card: str) -> Sequence[Entry]:
    return listing.formations(card, shape.ours, state.rules.value[card])


def _raids(state: State, shape: Shape, card: str) -> Sequence[Entry]:
    return listing.choices(card, shape.ours)


def _messengers(state: State, shape: Shape, card: str) -> Sequence[Entry]:
    return listing.selections((card,), shape.both, state.rules.value[card])


def _stratagems(state: State, shape: Shape, card: str) -> Sequence[Entry]:
    return (
        (card, "silence"),
        *listing.selections((card, "take"), shape.both, 1),
        *listing.exchanges((card, "swap"), shape.ours, _stock(state, state.rules.value[card])),
    )


def _counters(state: State, card: str, playable: list[str]) -> list[Entry]:
    enemy_may_hold_it = state.hands[1 - state.active][ACTION] and state.rules.copies[card]
    return (
        [(card, other) for other in playable]
        if enemy_may_hold_it and card not in state.played
        else []
    )


_LISTS: dict[str, Callable[[State], Sequence[Entry]]] = {
    "general": _generals,
    "first": _firsts,
    "draw": _draws,
    "swap": _swaps,
    "relieve": _reliefs,
    "deploy": _deployments,
    "return": lambda state: [("return", deck) for deck in _held(state, state.active)],
    "lose": _losses,
    "end": lambda state: (_END,),
}
# By role, for an action that has something to act on.
_ACTION_LISTS: dict[str, Callable[[State, Shape, str], Sequence[Entry]]] = {
    "scout": _in_a_lane,
    "attack": _alone,
    "charge": _in_a_lane,
    "showdown": _alone,
    "supply": _alone,
    "muster": _musters,
    "formation": _formations,
    "raid": _raids,
    "messenger": _messengers,
    "stratagem": _stratagems,
}
