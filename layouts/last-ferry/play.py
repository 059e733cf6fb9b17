"""The rules of Last Ferry, for the referee.

After a change, run "referee check" on this folder. It plays the game at random, and names the
line of any mistake. The numbers are in cards.csv and rules.yaml, and not in this file.
"""

from collections.abc import Iterator

from referee.api import Card, CardGame, Deck, Hand, Move, Pile, Seat, highest, move


class LastFerry(CardGame):
    players = (2, 3, 4)

    def setup(self) -> None:
        """Make the piles and the counters. Together they are the whole state of the game."""
        # Each column of cards.csv is an attribute of a card: card.type, card.weight and so on.
        self.ferries = Pile(card for card in self.cards if card.type == "Ferry")
        self.deck = Deck(card for card in self.cards if card.type != "Ferry")
        self.cargo = {ferry: Pile() for ferry in self.ferries}
        self.river = Pile()

        # Everyone sees a Pile, nobody sees a Deck, and only its owner sees a Hand.
        self.hand = {seat: Hand(seat) for seat in self.seats}
        self.favourite = {seat: Hand(seat) for seat in self.seats}
        self.carried = {seat: Pile() for seat in self.seats}
        self.score = dict.fromkeys(self.seats, 0)

        for seat in self.seats:
            self.deck.deal(self.favourite[seat])
            self.deck.deal(self.hand[seat], self.rule("hand"))

    def moves(self) -> Iterator[Move]:
        """Every move that the active seat may make now."""
        for passenger in self.hand[self.active]:
            for ferry in self.ferries:
                yield Move(self.load, passenger, ferry)

    @move
    def load(self, passenger: Card, ferry: Card) -> None:
        """Put a passenger from your hand on a ferry."""
        seat = self.active
        self.hand[seat].move(passenger, self.cargo[ferry])
        if self.room(ferry) < 0:
            self.sink(ferry, seat)
        elif self.room(ferry) == 0 or passenger.type == "Crew":
            self.sail(ferry, seat)

        self.deck.deal(self.hand[seat])
        if self.hand[self.after(seat)]:
            self.end_turn()
        else:
            self.count_up()

    def room(self, ferry: Card) -> int:
        """How much more weight a ferry can take."""
        return ferry.weight - sum(passenger.weight for passenger in self.cargo[ferry])

    def fares(self, ferry: Card) -> int:
        return sum(passenger.fare for passenger in self.cargo[ferry])

    def sail(self, ferry: Card, seat: Seat) -> None:
        self.tell(f"The {ferry.name} sails, with fares of {self.fares(ferry)}.")
        self.score[seat] += self.fares(ferry)
        self.cargo[ferry].move_all(self.carried[seat])

    def sink(self, ferry: Card, seat: Seat) -> None:
        fine = self.rule("fine") * len(self.cargo[ferry])
        self.tell(f"The {ferry.name} capsizes, for a fine of {fine}.")
        self.score[seat] -= fine
        self.cargo[ferry].move_all(self.river)

    def count_up(self) -> None:
        """Show the favourites, add their tips, and name the winner."""
        for seat in self.seats:
            for favourite in self.favourite[seat]:
                tips = self.rule("tip") * list(self.carried[seat]).count(favourite)
                self.tell(f"{seat.title()} favours the {favourite.name}, and is tipped {tips}.")
                self.score[seat] += tips
        self.finish(highest(self.score))  # Seats that tie for the most draw.

    def view(self, seat: Seat | None) -> dict[str, object]:
        """The board, by its labels. A pile shows only as much as this seat may see of it."""
        ferries = {
            f"{ferry.name} (room {self.room(ferry)}, fares {self.fares(ferry)})": self.cargo[ferry]
            for ferry in self.ferries
        }
        return {
            **ferries,
            "deck": self.deck,
            "score": self.score,
            "hand": self.hand,
            "favourite": self.favourite,
            "carried": self.carried,
        }

    def rate(self, seat: Seat) -> float:
        """How well a seat is doing. The greedy bot makes the move that raises this the most."""
        return self.score[seat]
