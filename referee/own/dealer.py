"""A designer's game for the bots and for play against them."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from referee.engine.board import Chose
from referee.engine.core import Event, Game, Seat
from referee.engine.dealer import Cards, Choice, Dealer, Steps
from referee.engine.terms import Terms
from referee.own import bot
from referee.own.play import apply
from referee.own.position import Position
from referee.own.rules import CardGame
from referee.own.run import seen_cards
from referee.own.state import copied, guessed, hidden_from

TURN_CAP = 2000
_SEEDS = 10**9


class Deal(NamedTuple):
    state: Position
    untold: Steps  # The `seed` entry goes into the record with the first choice.


class View:
    """What one seat may know: its legal moves, and a position without the cards it cannot see."""

    def __init__(self, position: Position, seat: Seat) -> None:
        self._position, self.seat = position, seat
        self.offers = position.offers if seat == position.active else {}

    @cached_property
    def state(self) -> Position:
        position = self._position
        game = hidden_from(position.game, position.game.seats[self.seat])
        return Position(position.script, position.notation, game)

    @cached_property
    def hand(self) -> Cards:
        game = self.state.game
        held = [one for one in copied(game).piles if game.seats[self.seat] in (one.seen_by or ())]
        return tuple(sorted(str(card) for pile in held for card in seen_cards(pile.slots)))

    @cached_property
    def likely(self) -> CardGame:
        """One guess at the hidden cards, in which all this seat's moves are compared."""
        return guessed(self.state.game, Random(self.state.turn)).game

    @cached_property
    def appraisals(self) -> dict[Choice, float]:
        return bot.appraisals(self._position.script, self.likely, self.offers)


def dealer_of(game: Game[Any]) -> Dealer[Deal, View]:
    def start(terms: Terms, chance: Random) -> Deal:
        entry = ("seed", str(int(chance.random() * _SEEDS)))
        state, events = apply(game.start(terms), entry)
        return Deal(state, [(entry, events)])

    def cards_played(event: Event) -> list[tuple[Seat, str]]:
        if not isinstance(event, Chose):
            return []
        return [(event.seat, word) for word in event.entry[1:] if word in game.cards]

    return Dealer(
        game=game,
        endings=(),
        start=start,
        chooser=lambda deal: None if deal.state.result else deal.state.active,
        view=lambda deal, seat: View(deal.state, seat),
        verbs=_verbs,
        options=lambda view, verb: [entry for entry in view.offers if entry[0] == verb],
        play=_play,
        guess=_guess,
        value=lambda view: bot.advantage(view.state.script, view.likely, view.seat),
        appraise=lambda view, choice: view.appraisals[choice],
        is_snap=lambda view: False,
        cards_played=cards_played,
        reasons=lambda view, choice: list(bot.reasons(view.state, choice, view.seat)),
        playout=lambda deal, choice, seat, chance: bot.playout(deal.state, choice, seat, chance),
        scores=lambda deal: bot.ratings(deal.state.script, deal.state.game),
        turn_cap=TURN_CAP,
    )


def _verbs(view: View) -> Sequence[str]:
    position = view._position
    if not view.offers and view.seat == position.active and not position.result:
        raise position.dead_end()
    return list(dict.fromkeys(entry[0] for entry in view.offers))


def _play(deal: Deal, choice: Choice, chance: Random) -> tuple[Deal, Steps]:
    state, events = apply(deal.state, choice)
    return Deal(state, []), [*deal.untold, (choice, events)]


def _guess(view: View, chance: Random) -> Deal:
    state = view.state
    return Deal(Position(state.script, state.notation, guessed(state.game, chance).game), [])
