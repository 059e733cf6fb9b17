"""The moves that a designer's rules offer, whether or not the referee knows the mover's hand."""

from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, islice
from random import Random

from referee.engine.grammar import Entry
from referee.own.cards import Card
from referee.own.notation import entry_of
from referee.own.rules import CardGame, Move
from referee.own.run import FaceDown, card_in
from referee.own.script import Script
from referee.own.state import can_see, copied, guessed, knows_hand

MOST_MOVES = 100_000
_MOST_KINDS_PAIRED = 30
_RANDOM_HANDS = 100

Offers = dict[Entry, Move]


def listed_moves(script: Script, game: CardGame) -> list[Move]:
    """In a game of which every card is known."""
    with script.running("moves"):
        moves = list(islice(game.moves() or (), MOST_MOVES))
    if len(moves) == MOST_MOVES:
        raise script.mistake("moves", f"moves() gives {MOST_MOVES} moves or more. Split the choice")
    for one in moves:
        if type(one) is not Move:
            raise script.mistake("moves", f"moves() must give Move(self.play, card), not {one!r}")
    return moves


def offers(script: Script, game: CardGame) -> Offers:
    return {entry_of(move): move for move in listed_moves(script, game)}


def possible_games(game: CardGame, named: Sequence[Card] = ()) -> Iterator[CardGame]:
    """Games that a spectator cannot tell from this one, to try the mover's hand in.

    There are too many hands to try them all. These are the hands made only of the `named` cards, or
    of any one or two kinds, which allow whatever rules usually ask for, and some at random.
    """
    if knows_hand(game, game.active):
        yield _with_hand(game, ())
        return
    _, piles = copied(game)
    unseen = {slot.stand_in for pile in piles for slot in pile.slots if isinstance(slot, FaceDown)}
    kinds = sorted(unseen)
    if wanted := [card for card in named if card in unseen]:
        yield _with_hand(game, wanted)
    for size in (1, 2) if len(kinds) <= _MOST_KINDS_PAIRED else (1,):
        yield from (_with_hand(game, cards) for cards in combinations(kinds, size))
    chance = Random(0)
    yield from (guessed(game, chance).game for _ in range(_RANDOM_HANDS))


def _with_hand(game: CardGame, cards: Sequence[Card]) -> CardGame:
    """The mover's unseen cards are these, over and over, wherever their backs allow."""
    twin, piles = copied(game)
    backs = game._progress.backs
    for pile in piles:
        supply = cards if can_see(pile, game.active) else ()
        rounds = {
            back: cycle([card for card in supply if backs.get(card) == back])
            for back in map(backs.get, supply)
        }
        for at, slot in enumerate(pile.slots):
            if isinstance(slot, FaceDown):
                back = backs.get(slot.stand_in)
                pile.slots[at] = next(rounds[back]) if back in rounds else card_in(slot)
    return twin
