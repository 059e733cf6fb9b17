"""Putting units on the field, moving them and taking them off."""

from collections.abc import Mapping, Sequence

from referee.engine.core import (
    Events,
    Move,
    Moved,
    Placed,
    RefusalError,
    Seat,
    Unit,
    plus,
    with_item,
)
from referee.games.hoisen.rules.events import Exchanged, Returned
from referee.games.hoisen.rules.state import DEPTH, LANE, SPOT, SQUARES, UNIT, State


def unit_on(state: State, square: str, rule: str) -> Unit:
    seat, lane, depth = SPOT[square]
    cards = state.lanes[seat][lane]
    if depth >= len(cards):
        raise RefusalError(rule, "empty-square", square=square)
    return Unit(seat, cards[depth])


def own_unit_on(state: State, square: str, rule: str) -> Unit:
    if SPOT[square][0] != state.active:
        raise RefusalError(rule, "not-own", square=square, seat=state.active)
    return unit_on(state, square, "hoisen.needs-target" if state.resolving else rule)


def require_different(squares: Sequence[str], rule: str) -> None:
    if len(set(squares)) < len(squares):
        raise RefusalError(rule, "named-twice", square=max(squares, key=squares.count))


def require_in_hand(state: State, cards: Sequence[str], rule: str) -> None:
    """Refuse units that the active player cannot be holding."""
    held = state.hands[state.active][UNIT]
    if held < len(cards):
        raise RefusalError(rule, "hand-short", seat=state.active, kind="unit", count=held)
    for card in cards:
        if state.unseen(card) < cards.count(card):
            copies = state.rules.copies[card]
            raise RefusalError("hoisen.components", "no-copy", card=card, count=copies)


def change_hand(state: State, seat: Seat, deck: int, change: int) -> State:
    hand = plus(state.hands[seat], deck, change)
    return state._replace(hands=with_item(state.hands, seat, hand))


def with_lane(state: State, seat: Seat, lane: int, cards: tuple[str, ...]) -> State:
    side, worth = state.lanes[seat], state.rules.points.__getitem__
    gain = sum(map(worth, cards)) - sum(map(worth, side[lane]))
    return state._replace(
        lanes=with_item(state.lanes, seat, (*side[:lane], cards, *side[lane + 1 :])),
        points=plus(state.points, seat, gain),
    )


def with_card(state: State, square: str, card: str) -> State:
    seat, lane, depth = SPOT[square]
    cards = state.lanes[seat][lane]
    return with_lane(state, seat, lane, (*cards[:depth], card, *cards[depth + 1 :]))


def place(state: State, card: str, lane: str, events: Events) -> State:
    """From the active hand to the foremost free square of the lane."""
    seat, index = state.active, LANE[lane]
    side = list(state.lanes[seat])
    if len(side[index]) == DEPTH:
        raise RefusalError("hoisen.deploy", "lane-full", lane=lane, seat=seat)
    events.append(Placed(Unit(seat, card), SQUARES[seat][index][len(side[index])]))
    side[index] += (card,)
    return state._replace(
        hands=with_item(state.hands, seat, plus(state.hands[seat], UNIT, -1)),
        lanes=with_item(state.lanes, seat, tuple(side)),
        points=plus(state.points, seat, state.rules.points[card]),
    )


def remove(state: State, squares: Sequence[str], events: Events) -> State:
    """Take units off together, and close up their lanes."""
    for seat, lane in dict.fromkeys(SPOT[square][:2] for square in squares):
        names = SQUARES[seat][lane]
        standing = zip(names, state.lanes[seat][lane], strict=False)
        left = [(square, card) for square, card in standing if square not in squares]
        moves = tuple(
            Move(Unit(seat, card), origin, square)
            for (origin, card), square in zip(left, names, strict=False)
            if origin != square
        )
        if moves:
            events.append(Moved(moves))
        state = with_lane(state, seat, lane, tuple(card for _, card in left))
    return state


def send_back(state: State, squares: Sequence[str], events: Events) -> State:
    """From the board into the unit deck."""
    for square in squares:
        events.append(Returned(unit_on(state, square, "hoisen.needs-target"), square))
    return remove(state._replace(decks=plus(state.decks, UNIT, len(squares))), squares, events)


def exchange(state: State, words: Sequence[str], events: Events) -> State:
    """Trade fielded units for units in the hand, all at once. `words` pairs squares with cards."""
    squares, cards = words[::2], words[1::2]
    require_different(squares, "hoisen.exchange")
    units = [own_unit_on(state, square, "hoisen.exchange") for square in squares]
    require_in_hand(state, cards, "hoisen.exchange")
    for unit, square, card in zip(units, squares, cards, strict=True):
        events.append(Exchanged(unit, square, card))
        state = with_card(state, square, card)
    return state


def rearrange(state: State, targets: Mapping[str, str], rule: str, events: Events) -> State:
    """Move the active player's units from each key to its value, all at once."""
    moves = tuple(Move(own_unit_on(state, old, rule), old, new) for old, new in targets.items())
    events.append(Moved(moves))
    for move in moves:
        state = with_card(state, move.square, move.unit.card)
    return state


def with_general(state: State, seat: Seat, card: str) -> State:
    if not state.rules.copies[card]:
        raise RefusalError("hoisen.components", "not-in-game", card=card)
    if state.generals[1 - seat] == card:
        raise RefusalError("hoisen.setup", "general-taken", seat=1 - seat, card=card)
    return state._replace(generals=with_item(state.generals, seat, card))
