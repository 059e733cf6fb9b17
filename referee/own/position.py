"""A moment in a designer's game, as the engine's immutable state."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from referee.engine.board import Board, Question
from referee.engine.core import RefusalError, Result, Seat, Unit
from referee.engine.grammar import Entry
from referee.own.board import board_of
from referee.own.cards import HIDDEN, UNNAMED, Card
from referee.own.notation import Notation, entry_of
from referee.own.offers import Offers, offers, possible_games
from referee.own.rules import CardGame, Move
from referee.own.script import Script
from referee.own.state import guessed, knows_hand


class Waiting(NamedTuple):
    """A move at a real table, or with None the set-up, that has stopped to ask."""

    move: Move | None
    answers: tuple[Card | int, ...]
    question: Question
    told: int  # how much of its log the players have heard


@dataclass(frozen=True, eq=False)
class Position:
    script: Script
    notation: Notation
    game: CardGame  # never changed: a move is made on a copy
    waiting: Waiting | None = None  # `game` is then as it was before that move
    is_new: bool = False  # no entry has been made

    @property
    def dealt(self) -> bool:
        """Whether the referee holds the cards."""
        return self.game._progress.seed is not None

    @property
    def is_set_up(self) -> bool:
        return not self.waiting or self.waiting.move is not None

    @property
    def turn(self) -> int:
        return self.game.turn if self.is_set_up else 0

    @property
    def active(self) -> Seat:
        return self.game._progress.active

    @property
    def result(self) -> Result | None:
        return self.game._progress.result

    @property
    def question(self) -> Question | None:
        return self.waiting.question if self.waiting else None

    def units(self) -> dict[str, Unit]:
        """A card on a grid need not be anyone's, so the squares are in `board`."""
        return {}

    def board(self, viewer: Seat | None) -> Board:
        """What a seat sees. At a real table the referee knows no more than an onlooker."""
        game = self.game
        if not self.is_set_up:
            return board_of(game, {}, None)
        seat = None if viewer is None else game.seats[viewer]
        if not self.dealt:
            # The view is given cards to read. If it is sound, it shows none that were guessed.
            seat = seat if seat and knows_hand(game, seat) else None
            game = guessed(game, Random(0)).game
        with self.script.running("view"):
            return board_of(game, game.view(seat), seat)

    @cached_property
    def offers(self) -> Offers:
        """The moves that are legal. At a real table: that are legal with some hand."""
        if self.result or self.waiting:
            return {}
        if self.dealt:
            return self._in_order(self._spelled(offers(self.script, self.game)))
        return self._in_order(self._spelled(self._in_any_game((), ())))

    def dead_end(self) -> RefusalError:
        """What to say where the game is not over, but there are no `offers`."""
        return RefusalError(None, "no-move", **self.script.place("moves"), turn=self.turn)

    def not_offered(self, entry: Entry) -> RefusalError:
        """Where another move of its kind is legal, the designer's words for it may say why."""
        is_due = any(other[0] == entry[0] for other in self.offers)
        if meaning := is_due and self.notation.meaning(entry[0]):
            return RefusalError(None, "not-legal-so", seat=self.active, meaning=meaning)
        return RefusalError(None, "not-legal", seat=self.active)

    def as_offered(self, entry: Entry) -> Entry:
        """The entry with its cards in the order that `moves` gave. Raises RefusalError."""
        move = None if HIDDEN in entry else self.offer(entry)
        if move is None:
            raise self.not_offered(entry)
        return entry_of(move)

    def offer(self, entry: Entry) -> Move | None:
        """The legal move that an entry means. Cards that may come in any order may be typed so."""
        if HIDDEN in entry:
            return None if self.dealt else self._with_unnamed(entry)
        cards = self.game._setting.cards
        named = [cards[word] for word in entry[1:] if word in cards]
        known = self.offers if self.dealt else self._in_any_game(tuple(named), entry)
        if entry in known or not self.notation.grammar.forms[entry[0]][-1].repeated:
            return known.get(entry)
        alike = [move for other, move in known.items() if sorted(other) == sorted(entry)]
        return alike[0] if len(alike) == 1 else None

    def _with_unnamed(self, entry: Entry) -> Move | None:
        """If some card could stand for each `?`."""
        for other, move in self.offers.items():
            if len(other) == len(entry) and all(
                word in (known, HIDDEN) for word, known in zip(entry, other, strict=True)
            ):
                given = zip(entry[1:], move.arguments, strict=True)
                arguments = [UNNAMED if word == HIDDEN else value for word, value in given]
                return Move(getattr(self.script.rules, move.name), *arguments)
        return None

    def _in_any_game(self, named: tuple[Card, ...], sought: Entry) -> Offers:
        """A hand that could never be dealt may trip the rules up, but not every hand may."""
        found: Offers = {}
        mistake, worked = None, False
        for game in possible_games(self.game, named):
            try:
                found |= offers(self.script, game)
                worked = True
            except RefusalError as refusal:
                mistake = refusal
            if sought in found:
                break
        if mistake and not worked:
            raise mistake
        return found

    def _in_order(self, found: Offers) -> Offers:
        """Each kind of move by its first card, in the order in which a hand is shown."""
        words = (*dict.fromkeys(entry[0] for entry in found), *self.game._setting.cards)
        places = {word: at for at, word in enumerate(words)}
        entries = sorted(found, key=lambda entry: [places.get(word, 0) for word in entry[:2]])
        return {entry: found[entry] for entry in entries}

    def _spelled(self, found: Offers) -> Offers:
        for entry, move in found.items():
            if not self.notation.accepts(entry):
                problem = f'the move "{" ".join(entry)}" does not fit this method\'s arguments'
                raise self.script.mistake(move.name, problem)
        return found
