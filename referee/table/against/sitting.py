"""A dealt game as its record holds it: a seed, and every choice since."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

from referee.engine.core import NORTH, SEATS, SOUTH, RefusalError, Seat
from referee.engine.dealer import Choice, Dealer, Steps
from referee.games import find_dealer
from referee.record.dealt import Dealt
from referee.record.header import Header
from referee.record.match import Match, begin
from referee.simulate.bots import Bot, read_bot

PERSON, COMPUTER = SOUTH, NORTH
RESIGN = ("resign", SEATS[PERSON])


class Moment(NamedTuple):
    """One choice, and what came of it."""

    seat: Seat
    steps: Steps
    deal: Any


class Sitting(NamedTuple):
    header: Header
    dealt: Dealt
    bot: Bot
    dealer: Dealer[Any, Any]
    moments: tuple[Moment, ...]  # the deal itself, and then one for each choice

    @property
    def deal(self) -> Any:
        return self.moments[-1].deal

    def chooser(self) -> Seat | None:
        return _chooser(self.dealer, self.deal)

    def view(self, seat: Seat = PERSON) -> Any:
        return self.dealer.view(self.deal, seat)

    def whims(self) -> Random:
        """For a bot's next choice, which is thus the same after the game is resumed."""
        return Random(f"{self.dealt.seed} {len(self.moments)}")

    def with_choices(self, choices: Iterable[Choice]) -> "Sitting":
        return _replay(self.header, self.dealt._replace(choices=tuple(choices)))

    def as_match(self) -> Match:
        entries = [entry for moment in self.moments for entry, _ in moment.steps]
        return begin(self.header._replace(dealt=self.dealt)).play(entries)[0]


def sitting_of(match: Match) -> Sitting:
    """Raises RefusalError if the record has been edited so that it contradicts its deal."""
    if match.header.dealt is None:
        raise RefusalError(None, "not-dealt")
    sitting = _replay(match.header, match.header.dealt)
    if sitting.as_match().entries != match.entries:
        raise RefusalError(None, "deal-differs")
    return sitting


def _chooser(dealer: Dealer[Any, Any], deal: Any) -> Seat | None:
    return None if deal.state.result else dealer.chooser(deal)


def _replay(header: Header, dealt: Dealt) -> Sitting:
    dealer, chance, bot = find_dealer(header.rules()), Random(dealt.seed), read_bot(dealt.bot)
    if bot is None:
        raise RefusalError(None, "deal-differs")
    moments = [Moment(COMPUTER, [], dealer.start(header.terms, chance))]
    for choice in dealt.choices:
        moments.append(_after(dealer, moments[-1].deal, choice, chance))
    return Sitting(header, dealt, bot, dealer, tuple(moments))


def _after(dealer: Dealer[Any, Any], deal: Any, choice: Choice, chance: Random) -> Moment:
    seat = _chooser(dealer, deal)
    if choice == RESIGN and seat is not None and deal.state.turn:
        state, events = dealer.game.apply(deal.state, choice)
        return Moment(PERSON, [(choice, events)], deal._replace(state=state))
    if seat is None or not dealer.offers(dealer.view(deal, seat), choice):
        raise RefusalError(None, "deal-differs")
    deal, steps = dealer.play(deal, choice, chance)
    return Moment(seat, steps, deal)
