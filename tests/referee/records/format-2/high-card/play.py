from referee.api import Card, CardGame, Deck, Hand, Move, Pile, highest, move


class HighCard(CardGame):
    players = (2, 3)

    def setup(self):
        self.deck = Deck(self.cards)
        self.table = Pile()
        self.hand = {seat: Hand(seat) for seat in self.seats}
        self.score = dict.fromkeys(self.seats, 0)
        for seat in self.seats:
            self.deck.deal(self.hand[seat], 3)

    def moves(self):
        for card in self.hand[self.active]:
            yield Move(self.play, card)

    @move
    def play(self, card: Card):
        """Play a card. It scores if it beats the one before."""
        if self.table and card.value > self.table.top.value:
            self.score[self.active] += card.value
        self.hand[self.active].move(card, self.table)
        if any(self.hand.values()):
            self.end_turn()
        else:
            self.finish(highest(self.score))
