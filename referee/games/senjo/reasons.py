"""Why a choice of Senjo is a good one: the points, attacks and ground that it gains."""

from collections.abc import Iterator

from referee.engine.core import Seat, Unit
from referee.engine.dealer import Choice, Reason
from referee.games.senjo import GAME
from referee.games.senjo.dealt.view import View
from referee.games.senjo.rules.combat import targets
from referee.games.senjo.rules.grid import NAMES
from referee.games.senjo.rules.state import BREAKTHROUGH, State


def reasons(view: View, choice: Choice) -> list[Reason]:
    before, us = view.state, view.seat
    if view.backlog or not before.turn:
        return [(f"why-{choice[0]}", {})]
    after, _ = GAME.apply(before, choice)
    if after.result and after.result.winner == us:
        return [("why-wins", {})]
    if choice[0] == "rescue":
        gain = after.points[1 - us] - before.points[1 - us]
        return [("why-no-rescue" if choice[1] == "none" else "why-rescue", {"count": gain})]
    found = [*_gains(before, after, us, choice), *_attacks(before, after, us)]
    if choice[0] == "pass":
        found.append(("why-pass", {"count": before.decks[us]}))
    return found or [("why-quiet" if _prizes(after, 1 - us) else "why-no-opening", {})]


def _gains(before: State, after: State, us: Seat, choice: Choice) -> Iterator[Reason]:
    rules = before.rules
    if choice[0] == "attack":
        worth = rules.worth(before.units()[choice[1]].card)
        key = "why-scores" if after.attacked is None else "why-scores-unless"
        yield key, {"count": worth, "total": before.points[us] + worth, "target": rules.target}
    if after.broken_through(us) > before.broken_through(us):
        yield "why-through", {"count": after.broken_through(us), "need": BREAKTHROUGH}
    if after.broken_through(1 - us) < before.broken_through(1 - us):
        yield "why-baseline", {}
    if after.turn == before.turn and after.actions > before.actions:
        yield "why-actions", {"count": after.actions}
    if len(after.stratagems[us]) > len(before.stratagems[us]):
        yield "why-restores", {}


def _attacks(before: State, after: State, us: Seat) -> Iterator[Reason]:
    """The best attack that the choice makes possible, and the worst that it prevents."""
    had, threatened = _prizes(before, us).values(), _prizes(after, 1 - us).values()
    opened = {square: unit for square, unit in _prizes(after, us).items() if unit not in had}
    parried = [unit for unit in _prizes(before, 1 - us).values() if unit not in threatened]
    if opened:
        square = max(opened, key=lambda one: after.rules.worth(opened[one].card))
        card = opened[square].card
        yield "why-opens", {"card": card, "square": square, "count": after.rules.worth(card)}
    if saved := [unit.card for unit in parried if unit in after.board]:
        yield "why-parries", {"card": max(saved, key=after.rules.worth)}


def _prizes(state: State, seat: Seat) -> dict[str, Unit]:
    """The units that a seat could attack, by their squares."""
    units = state.units()
    return {NAMES[square]: units[NAMES[square]] for square in targets(state, seat)}
