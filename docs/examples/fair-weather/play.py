"""Fair Weather: a trick-taking game for 3 to 5 players. Its rules in words are in rules.yaml."""

from collections.abc import Iterator

from referee.api import Card, CardGame, Deck, Hand, Move, Pile, Seat, highest, move


class FairWeather(CardGame):
    players = (4, 3, 5)  # The first is the usual number.

    def setup(self) -> None:
        self.deck = Deck(self.cards)
        self.trumps = Pile()
        self.taken = Pile()
        self.hand = {seat: Hand(seat) for seat in self.seats}
        self.forecast = {seat: Hand(seat) for seat in self.seats}
        self.played = {seat: Pile() for seat in self.seats}
        self.tricks = dict.fromkeys(self.seats, 0)
        self.score = dict.fromkeys(self.seats, 0)
        self.deal = 1
        self._top_rank = max(card.rank for card in self.cards)
        self.leader = self.active
        self.deal_hands()

    def deal_hands(self) -> None:
        for seat in self.seats:
            self.deck.deal(self.hand[seat], self.rule("hand"))
        self.deck.deal(self.trumps)

    def moves(self) -> Iterator[Move]:
        hand = self.hand[self.active]
        if not self.forecast[self.active]:
            for card in hand:
                yield Move(self.predict, card)
            return
        lead = self.played[self.leader]  # Empty while the leader is to play.
        following = [card for card in hand if lead and card.suit == lead.top.suit]
        for card in following or hand:
            yield Move(self.play, card)

    @move
    def predict(self, card: Card) -> None:
        """Lay a card face down. Its forecast is how many tricks you mean to take."""
        self.hand[self.active].move(card, self.forecast[self.active])
        self.end_turn()

    @move
    def play(self, card: Card) -> None:
        """Play a card to the trick. Follow suit if you can."""
        self.hand[self.active].move(card, self.played[self.active])
        if not all(self.played.values()):
            self.end_turn()
            return
        self.take_trick()
        if self.hand[self.leader]:
            self.end_turn(to=self.leader)
            return
        self.score_deal()
        if self.deal == len(self.seats):
            self.finish(highest(self.score))
        else:
            self.deal_again()

    def strength(self, card: Card) -> tuple[bool, bool, int]:
        """Trumps beat the suit that was led, which beats the rest. Then the rank decides."""
        led = self.played[self.leader].top
        return card.suit == self.trumps.top.suit, card.suit == led.suit, card.rank

    def take_trick(self) -> None:
        winner = max(self.seats, key=lambda seat: self.strength(self.played[seat].top))
        self.tell(f"{winner.title()} takes the trick.")
        self.tricks[winner] += 1
        self.leader = winner
        for pile in self.played.values():
            pile.move_all(self.taken)

    def score_deal(self) -> None:
        for seat in self.seats:
            # At a real table, reading a face-down card makes the referee ask what it is.
            forecast = self.forecast[seat].top.forecast
            tricks = self.tricks[seat]
            points = tricks + (self.rule("bonus") if tricks == forecast else 0)
            self.tell(f"{seat.title()} forecast {forecast}, took {tricks} and scores {points}.")
            self.score[seat] += points
            self.tricks[seat] = 0

    def deal_again(self) -> None:
        for pile in [self.trumps, self.taken, *self.forecast.values()]:
            pile.move_all(self.deck)
        self.deck.shuffle()
        self.deal_hands()
        self.leader = self.seats[self.deal]
        self.deal += 1
        self.end_turn(to=self.leader)

    def view(self, seat: Seat | None) -> dict[str, object]:
        """The board. It leaves out the old tricks, which players must remember."""
        return {
            "deal": f"{self.deal} of {len(self.seats)}",
            "trumps": self.trumps,
            "trick": [card for other in self.order() for card in self.played[other]] or None,
            "forecasts by rank": None if all(self.forecast.values()) else self.forecast_key(),
            "score": self.score,
            "tricks": self.tricks,
            "forecast": {other: self.shown_forecast(other, seat) for other in self.seats},
            "hand": self.hand,
        }

    def forecast_key(self) -> str:
        forecasts = {card.rank: card.forecast for card in self.cards}
        return " ".join(f"{rank}={forecast}" for rank, forecast in forecasts.items())

    def order(self) -> list[Seat]:
        """The seats, from the leader."""
        return [self.after(self.leader, steps) for steps in range(len(self.seats))]

    def shown_forecast(self, owner: Seat, viewer: Seat | None) -> int | None:
        """A number is shown to whoever is looking, so only its owner may be given it."""
        if owner != viewer or not self.forecast[owner]:
            return None
        return int(self.forecast[owner].top.forecast)

    def rate(self, seat: Seat) -> float:
        """For the bots: the score, and a guess at what this deal will add to it."""
        hand, tricks = self.hand[seat], self.tricks[seat]
        if not (hand and self.forecast[seat]):
            return self.score[seat]
        likely = tricks + sum(self.chance_to_win(card) for card in hand)
        forecast = self.forecast[seat].top.forecast
        hope = 0 if tricks > forecast else 1 / (1 + abs(likely - forecast))
        return float(self.score[seat] + likely + hope * self.rule("bonus"))

    def chance_to_win(self, card: Card) -> float:
        """Roughly: a trump or a high card is likely to take a trick, and a low one is not."""
        height = card.rank / self._top_rank
        return float(height if card.suit == self.trumps.top.suit else height**3 / 2)
