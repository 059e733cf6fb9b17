"""Why a choice of Hoisen is a good one: what it changes in the points, the lanes and the hands."""

from collections.abc import Iterator

from referee.engine.core import Seat, Unit
from referee.engine.dealer import Choice, Reason
from referee.games.hoisen import GAME
from referee.games.hoisen.dealt.deal import ALLOW, public
from referee.games.hoisen.dealt.view import View
from referee.games.hoisen.rules.battle import decide
from referee.games.hoisen.rules.state import LANES, State

Matchup = tuple[str, str, str]  # a lane, our front unit and theirs


def reasons(view: View, choice: Choice) -> list[Reason]:
    before, us = view.state, view.seat
    if view.declared:
        return _answer(view, choice)
    if not before.turn:
        return [("why-general", {})]
    after, _ = GAME.apply(before, public(before.rules, choice))
    if (after.result and after.result.winner == us) or _lead(after, us) >= before.rules.margin:
        return [("why-wins", {})]
    return [*_on_the_field(before, after, us), *_in_the_hands(view, choice, after)] or [
        ("why-ahead", {})
    ]


def _lead(state: State, us: Seat) -> int:
    return state.points[us] - state.points[1 - us]


def _answer(view: View, choice: Choice) -> list[Reason]:
    allowed, _ = GAME.apply(view.state, view.declared)
    loss = _lead(view.state, view.seat) - _lead(allowed, view.seat)
    cost: list[Reason] = [("why-would-cost", {"count": loss})] if loss > 0 else []
    return [*cost, ("why-allow" if choice == ALLOW else "why-counter", {})]


def _on_the_field(before: State, after: State, us: Seat) -> Iterator[Reason]:
    if _lead(after, us) > _lead(before, us):
        points = {"ours": after.points[us], "theirs": after.points[1 - us]}
        yield "why-points", {**points, "margin": after.rules.margin}
    (won_before, lost_before), (won, lost) = _matchups(before, us), _matchups(after, us)
    for lane, ours, theirs in sorted(won - won_before):
        yield "why-beats", {"lane": lane, "card": ours, "other": theirs}
    for lane, ours, theirs in sorted(lost_before):
        if lane not in {one[0] for one in lost}:
            yield "why-safe", {"lane": lane, "card": ours, "other": theirs}
    if after.silenced[1 - us] and not before.silenced[1 - us]:
        yield "why-silence", {"card": after.generals[1 - us]}


def _matchups(state: State, us: Seat) -> tuple[set[Matchup], set[Matchup]]:
    """The lanes where our front unit beats theirs, and those where theirs beats ours."""
    won: set[Matchup] = set()
    lost: set[Matchup] = set()
    for lane in state.contested():
        ours, theirs = (Unit(seat, state.lanes[seat][lane][0]) for seat in (us, 1 - us))
        battle = decide(state.rules, LANES[lane], ours, theirs, fierce=False)
        if battle.why == "beats":
            (won if battle.winner == ours else lost).add((LANES[lane], ours.card, theirs.card))
    return won, lost


def _in_the_hands(view: View, choice: Choice, after: State) -> Iterator[Reason]:
    us, role = view.seat, after.rules.role.get(choice[0], choice[0])
    theirs = sum(after.hands[1 - us]) - after.picks[1 - us]
    if role == "lose":
        yield ("why-pick-seen" if view.shown else "why-pick-blind"), {}
    elif theirs < sum(view.state.hands[1 - us]):
        yield "why-starves", {"count": theirs}
    units, actions = after.hands[us]
    if role == "draw":
        yield "why-draw", {"units": units, "actions": actions}
    elif role == "supply":
        yield "why-supply", {"count": len(view.hand)}
    elif role == "end":
        yield "why-keep", {"count": len(view.hand)}
    elif role == "return":
        yield "why-return", {}
