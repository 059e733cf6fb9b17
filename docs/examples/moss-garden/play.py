"""Moss Garden: a drafting game for 2 to 6 players. Its rules in words are in rules.yaml."""

from collections.abc import Iterator

from referee.api import Card, CardGame, Deck, Hand, Move, Pile, Seat, highest, move


class MossGarden(CardGame):
    players = (3, 2, 4, 5, 6)  # The first is the usual number.

    def setup(self) -> None:
        self.deck = Deck(self.cards)
        self.hand = {seat: Hand(seat) for seat in self.seats}
        # The referee asks one seat after another, so each pick waits here, hidden, for the last.
        self.picked = {seat: Hand(seat) for seat in self.seats}
        self.garden = {seat: Pile() for seat in self.seats}
        self.score = dict.fromkeys(self.seats, 0)
        self.season = 1
        self.deal_hands()

    def deal_hands(self) -> None:
        for seat in self.seats:
            self.deck.deal(self.hand[seat], self.rule("hand"))

    def moves(self) -> Iterator[Move]:
        for card in self.hand[self.active]:
            yield Move(self.pick, card)

    @move
    def pick(self, card: Card) -> None:
        """Lay a card face down."""
        self.hand[self.active].move(card, self.picked[self.active])
        if all(self.picked.values()):
            for seat in self.seats:
                self.picked[seat].move_all(self.garden[seat])
            if any(self.hand.values()):
                self.pass_round(self.hand, 1 if self.season % 2 else -1)
            else:
                self.end_season()
        self.end_turn()

    def end_season(self) -> None:
        for seat in self.seats:
            self.tell(f"{seat.title()}'s garden scores {self.worth(seat)}.")
            self.score[seat] += self.worth(seat)
        if self.season >= self.rule("seasons"):
            self.finish(highest(self.score))
            return
        for garden in self.garden.values():
            for card in garden:
                if not card.lasts:
                    garden.move(card, self.deck)
        self.deck.shuffle()
        self.season += 1
        self.deal_hands()

    def worth(self, seat: Seat) -> int:
        """What a garden would score now."""
        return sum(self.points(seat, card) for card in sorted(set(self.garden[seat])))

    def points(self, seat: Seat, card: Card) -> int:
        """What all the copies of one card score in a garden, by its column `scoring`."""
        garden = self.garden[seat]
        count = garden.count(card)
        if card.needs and card.needs not in garden:
            return 0
        if card.scoring == "set":
            steps = [0, *map(int, str(card.points).split("/"))]  # as in 2/0/11
            full_sets, rest = divmod(count, len(steps) - 1)
            return full_sets * steps[-1] + steps[rest]
        points: int = card.points
        if card.scoring == "most":
            leaders = highest({other: self.garden[other].count(card) for other in self.seats})
            return points // len(leaders) if seat in leaders else 0
        if card.scoring == "variety":
            return count * points * (len(set(garden)) - 1)
        return count * points

    def rate(self, seat: Seat) -> float:
        """For the bots: the score, and the garden until that has been scored."""
        return self.score[seat] + (self.worth(seat) if self.hand[seat] or self.picked[seat] else 0)
