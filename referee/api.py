"""What a designer's `play.py` is written with. The manual's page is docs/play-py.md."""

from referee.own.cards import Card
from referee.own.piles import Deck, Grid, Hand, Pile, Square
from referee.own.rules import CardGame, Move, highest, lowest, move
from referee.own.run import Seat

__all__ = [
    "Card",
    "CardGame",
    "Deck",
    "Grid",
    "Hand",
    "Move",
    "Pile",
    "Seat",
    "Square",
    "highest",
    "lowest",
    "move",
]
