"""From what a designer's `view` returns to the default board."""

from collections.abc import Iterator, Mapping
from typing import Any

from referee.engine.board import Board, GridPlan, Item, Spot
from referee.own.cards import Card
from referee.own.piles import Grid, Hand, Pile
from referee.own.rules import CardGame
from referee.own.run import Seat, seen_cards
from referee.own.state import can_see, leaves, where


def board_of(game: CardGame, parts: Mapping[str, object], viewer: Seat | None) -> Board:
    grids = {label: part for label, part in parts.items() if isinstance(part, Grid)}
    others = {label: part for label, part in parts.items() if label not in grids}
    items: dict[int | None, list[Item]] = {}
    for keys, value in leaves(others) if others else ():
        label, seat = where(keys, game.seats)
        if value is not None:
            items.setdefault(seat, []).append(_item(game, label, value, viewer))
    return Board(
        shared=tuple(items.get(None, ())),
        seats=tuple(tuple(items.get(seat, ())) for seat in range(len(game.seats))),
        grids=tuple(_plan(game, str(label), grid) for label, grid in grids.items()),
    )


def _item(game: CardGame, label: str, value: object, viewer: Seat | None) -> Item:
    if isinstance(value, Pile):
        cards = seen_cards(value.slots) if can_see(value, viewer) else ()
        if cards and isinstance(value, Hand):
            cards = tuple(sorted(cards, key=list(game._setting.cards).index))
        return Item(label, "", tuple(map(str, cards)), len(value) - len(cards), is_pile=True)
    several = isinstance(value, list | tuple | set | frozenset)
    things: list[Any] = list(value) if several else [value]  # type: ignore[call-overload]
    if isinstance(value, set | frozenset):
        things.sort(key=str)
    if things and all(isinstance(thing, Card) for thing in things):
        return Item(label, "", tuple(map(str, things)), is_pile=True)
    return Item(label, ", ".join(map(_text, things)))


def _text(value: object) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def _plan(game: CardGame, label: str, grid: Grid) -> GridPlan:
    owners: dict[Seat | None, int] = {seat: at for at, seat in enumerate(game.seats)}
    squares = {
        str(square): Spot(str(cards[-1]), owners.get(pile.owner), len(cards))
        for square, pile in grid.items()
        if (cards := seen_cards(pile.slots))
    }
    return GridPlan(label.replace("_", " "), grid.files, grid.ranks[::-1], squares)


def board_json(board: Board, seats: tuple[str, ...]) -> dict[str, object]:
    """The game's own keys of `replay --json`."""
    sides = {name: dict(_fields(items)) for name, items in zip(seats, board.seats, strict=True)}
    squares = {
        square: spot.card if spot.seat is None else f"{seats[spot.seat]} {spot.card}"
        for grid in board.grids[:1]
        for square, spot in sorted(grid.squares.items())
    }
    return {"board": squares, "table": dict(_fields(board.shared)), **sides}


def _fields(items: tuple[Item, ...]) -> Iterator[tuple[str, object]]:
    for item in items:
        if item.is_pile:
            yield item.label, {"cards": list(item.cards), "hidden": item.hidden}
        else:
            is_number = item.text.isascii() and item.text.removeprefix("-").isdigit()
            yield item.label, int(item.text) if is_number else item.text
