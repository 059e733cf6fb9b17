"""What must hold after every move of a designer's own game."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from referee.engine.board import Board, GridPlan, Item
from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.own.position import Position
from referee.own.run import card_in
from referee.own.state import copied, guessed, hidden_from

Found = tuple[str, RefusalError]  # a kind of problem, and what to say of it


def cards_of(state: Position) -> Counter[str]:
    return Counter(card_in(slot) for pile in copied(state.game).piles for slot in pile.slots)


def miscount(before: Position, entry: Entry, after: Position) -> Iterator[Found]:
    """A move has left more or fewer cards in the piles than it found."""
    had, has = cards_of(before), cards_of(after)
    if had != has:
        reason, cards = ("card-lost", had - has) if had - has else ("card-doubled", has - had)
        place = before.script.place(move.name if (move := before.offer(entry)) else "setup")
        details = {**place, "entry": entry, "card": min(cards), "count": cards.total()}
        yield "lost-card", RefusalError(None, reason, **details)


def leaks(state: Position, chance: Random) -> Iterator[Found]:
    """A seat's view, or its moves, change when only the cards that it cannot see are dealt anew."""
    script, game = state.script, state.game
    for viewer in (*range(len(game.seats)), None):
        seat = None if viewer is None else game.seats[viewer]
        board = state.board(viewer)
        other = Position(script, state.notation, guessed(hidden_from(game, seat), chance).game)
        try:
            label = _first_difference(board, other.board(viewer))
            moves_differ = viewer == state.active and state.offers.keys() != other.offers.keys()
        except RefusalError:  # The rules could never have dealt the cards so.
            continue
        if label is not None:
            reason = "onlooker-sees" if viewer is None else "seat-sees"
            details = {**script.place("view"), "seat": viewer, "word": label}
            yield "hidden-card", RefusalError(None, reason, **details)
        elif moves_differ:
            yield (
                "hidden-card",
                RefusalError(None, "moves-tell", **script.place("moves"), seat=viewer),
            )


def _first_difference(one: Board, other: Board) -> str | None:
    """The label of a part that the boards do not share."""
    if one == other:
        return None
    pairs = zip(_parts(one), _parts(other), strict=False)
    return next((part.label for part, twin in pairs if part != twin), "")


def _parts(board: Board) -> list[Item | GridPlan]:
    return [*board.shared, *(item for items in board.seats for item in items), *board.grids]
