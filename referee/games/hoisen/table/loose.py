"""What players of Hoisen say, where that is not what the record holds."""

from itertools import chain
from typing import Any

from referee.engine.core import Game, RefusalError
from referee.engine.grammar import Entry, Grammar, forms
from referee.engine.presenter import Reading, with_forms
from referee.engine.terms import is_number, of_kind
from referee.games.hoisen.rules.state import LANE, LANES, SPOT, SQUARES, State

_MOST_DRAWN = 20
_FORMS = forms(
    ("draw NUMBER DECK", "hoisen.draw"),
    ("deploy UNIT SQUARE", "hoisen.deploy"),
    ("return CARD", "hoisen.deploy"),
    ("scout SQUARE", "hoisen.tactics"),
    ("charge SQUARE", "hoisen.tactics"),
    ("muster + UNIT PLACE", "hoisen.muster"),
    ("formation SQUARE SQUARE", "hoisen.formation"),
    ("lose SEAT CARD", "hoisen.archer"),
    ("lose SEAT + DECK", "hoisen.archer"),
    ("counter", "hoisen.counter"),
)


def hand_cards(game: Game[Any]) -> tuple[str, ...]:
    return of_kind(game.cards, "unit") + of_kind(game.cards, "action")


def grammar(game: Game[Any], plain: Grammar) -> Grammar:
    return with_forms(game, plain, _FORMS, {"CARD": hand_cards(game), "PLACE": (*LANES, *SPOT)})


def plain_words(state: State, words: Entry) -> Entry:
    """The mat prints squares where the notation has lanes."""
    verb, role = words[0], state.rules.role.get(words[0], words[0])
    if role == "draw" and is_number(words[1]):
        return (verb, *[words[2]] * min(int(words[1]), _MOST_DRAWN))
    if role in ("scout", "charge"):
        return (verb, words[1][0])
    if role == "formation" and words[1] in SPOT:
        return (verb, f"{words[1]}-{words[2]}", f"{words[2]}-{words[1]}")
    is_due = state.phase in (("tactics",) if role == "muster" else ("ability", "deploy"))
    if role in ("deploy", "muster"):
        placed = list(zip(words[1::2], words[2::2], strict=True))
        if is_due and not state.result:
            placed = _front_first(state, placed)
        return (verb, *chain(*((card, place[0]) for card, place in placed)))
    return words


def _front_first(state: State, placed: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Refuses a square that is not the one which its unit would come to."""
    if all(place in SPOT for _, place in placed):
        placed = sorted(placed, key=lambda one: SPOT[one[1]])
    seat, depths = state.active, [len(lane) for lane in state.lanes[state.active]]
    for _, place in placed:
        lane = LANE[place[0]]
        free = SQUARES[seat][lane][depths[lane] :]
        depths[lane] += 1
        if place in SPOT and SPOT[place][0] != seat:
            raise RefusalError("hoisen.deploy", "not-own", square=place, seat=seat)
        if place in SPOT and free and place != free[0]:
            raise RefusalError("hoisen.deploy", "not-foremost", square=place, free=free[0])
    return placed


def reading(state: State, words: Entry, last_move: Entry | None) -> Reading:
    """Nobody announces the end of a turn, and a counter comes after the card that it cancels."""
    rules, verb = state.rules, words[0]
    if verb == "return" and words[1:]:
        return Reading(((verb, rules.back.get(words[1], words[1])),))
    if verb == "lose" and words[2:]:
        return Reading(tuple((*words[:2], _back_of(state, named)) for named in words[2:]))
    if last_move is not None and verb == "draw" and state.phase == "tactics" and not state.result:
        return Reading((("end",), words))
    last = last_move[0] if last_move else ""
    can_be_cancelled = last in rules.actions and last not in rules.counters
    if verb in rules.counters and can_be_cancelled and words[1:] in ((), (last,)):
        return Reading(((verb, last),), replaces=True)
    return Reading((words,))


def _back_of(state: State, named: str) -> str:
    """An action's name could also mean playing it, so it answers only a picker who sees it."""
    is_seen = state.is_raid() and state.rules.house["raid"] == "open"
    if named in state.rules.actions and state.phase == "lose" and not is_seen:
        raise RefusalError("hoisen.raid" if state.is_raid() else "hoisen.archer", "name-the-back")
    return state.rules.back.get(named, named)
