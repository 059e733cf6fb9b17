"""Cards on sheets of paper, with each back behind its own front."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from gunbai.graphics.geometry import IDENTITY, Box, Outline, Transform, polygon, shift, turn
from gunbai.graphics.marks import Marks, Placed, Shared, bounds
from gunbai.graphics.units import BLEED, MM, PAPERS, SAFE, Size
from gunbai.inputs.faults import refusal
from gunbai.layout.deck import Deck, SetCard
from gunbai.press.grid import Grid, Slot, centred_grid, deal, folded_grid
from gunbai.press.guides import Footer, corner_ticks, cut_marks
from gunbai.press.pdf.document import Page

# Cards that merely met would leave a hairline of paper between them, which a cut could show.
_OVERLAP = 0.15 * MM


class Printing(NamedTuple):
    paper: Size = PAPERS["a4"]
    backs: str = "duplex"  # or "fold" or "none"
    flip: str = "long"  # or "short"
    offset: tuple[float, float] = (0, 0)  # right and down, as one looks at the backs
    gap: float | None = None  # between cards; None leaves it to game.yaml


class CardSheets(Sequence[Page]):
    """The pages for `copies`, each made when it is asked for."""

    def __init__(self, deck: Deck, copies: Sequence[SetCard], printing: Printing) -> None:
        has_backs = any(copy.back.marks for copy in copies)
        self.printing = printing = printing if has_backs else printing._replace(backs="none")
        self._copies, self._size = copies, deck.size
        folded = printing.backs == "fold"
        self._grid = grid = (folded_grid if folded else centred_grid)(printing.paper, deck.size)
        if not grid.slots:
            raise refusal(
                deck.settings.get("size").place,
                f"a card of {deck.size} does not fit {'half of ' * folded}a sheet of "
                f"{printing.paper}. Choose a larger --paper or a smaller card.",
            )
        backs = (() if printing.backs == "none" else copy.back.marks for copy in copies)
        self.sheets = deal((_edge(back, deck.size) for back in backs), grid)
        self._sides = 2 if printing.backs == "duplex" else 1
        self._ticks = corner_ticks(deck.size)
        self._cut_marks = cut_marks(printing.paper, grid, folded)
        self._footer = Footer(deck.typesetter, printing.paper, grid, folded)

    @property
    def has_gaps(self) -> bool:
        """Whether keeping different backs apart took more paper."""
        return (len(self.sheets) - 1) * len(self._grid.slots) >= len(self._copies)

    def __len__(self) -> int:
        return len(self.sheets) * self._sides

    def __getitem__(self, index: int) -> Page:  # type: ignore[override]
        number, side = divmod(index, self._sides)
        cards = {slot: self._copies[at] for slot, at in self.sheets[number].items()}
        if side:
            return Page(self.printing.paper, tuple(self._backs(cards)))
        backs = self._backs(cards) if self.printing.backs == "fold" else ()
        footer = self._footer.marks(number + 1, len(self.sheets))
        return Page(self.printing.paper, (*self._fronts(cards), *backs, footer, self._cut_marks))

    def _fronts(self, cards: Mapping[Slot, SetCard]) -> Iterator[Placed]:
        for slot, card in cards.items():
            place = _Position(self._grid, slot, frozenset(cards))
            yield Placed((*card.front.marks, self._ticks), *_front_frame(place, self._size))

    def _backs(self, cards: Mapping[Slot, SetCard]) -> Iterator[Placed]:
        for slot, card in cards.items():
            place = _Position(self._grid, slot, frozenset(cards))
            yield Placed(card.back.marks, *_back_frame(place, self._size, self.printing))


def fits_a_sheet(deck: Deck, paper: Size) -> bool:
    return bool(centred_grid(paper, deck.size).slots)


def turning_over(printing: Printing) -> Transform:
    """From a point on one side of a sheet to the point behind it."""
    width, height = printing.paper
    sideways = printing.backs == "fold" or (printing.flip == "long") == (height >= width)
    return Transform(-1, 0, 0, 1, width, 0) if sideways else Transform(1, 0, 0, -1, 0, height)


class _Position(NamedTuple):
    grid: Grid
    slot: Slot
    filled: frozenset[Slot]


@lru_cache(maxsize=256)
def _front_frame(position: _Position, size: Size) -> tuple[Transform, Outline]:
    """From the card to the page, and how much of its bleed may show."""
    grid, slot, _ = position
    x, y = grid.box(slot).centre
    angle = -90 if grid.turned else 0
    to_page = shift(x - size.width / 2, y - size.height / 2).then(turn(angle, x, y))
    to_card = turn(-angle, x, y).then(shift(size.width / 2 - x, size.height / 2 - y))
    return to_page, polygon(*(to_card.point(*at) for at in _window(position)))


@lru_cache(maxsize=256)
def _back_frame(position: _Position, size: Size, printing: Printing) -> tuple[Transform, Outline]:
    """A back is its front seen from behind: mirrored once with the card and once with the sheet."""
    front, window = _front_frame(position, size)
    turn_card = Transform(-1, 0, 0, 1, size.width, 0)
    offset = shift(*printing.offset) if printing.backs == "duplex" else IDENTITY
    mirrored = polygon(*(turn_card.point(*at) for _, *at in window if at))
    return turn_card.then(front).then(turning_over(printing)).then(offset), mirrored


def _window(position: _Position) -> Iterator[tuple[float, float]]:
    """The corners of a card's cell, widened by the bleed wherever that covers no other card."""
    grid, (column, row), filled = position
    steps = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    for (x, y), (right, down) in zip(grid.box(position.slot).corners, steps, strict=True):
        beside, beyond = (column + right, row) in filled, (column, row + down) in filled
        out_x = x + right * (_OVERLAP if beside else BLEED)
        out_y = y + down * (_OVERLAP if beyond else BLEED)
        if (column + right, row + down) in filled and not (beside or beyond):
            yield from [(out_x, y), (x, y), (x, out_y)][:: right * down]
        else:
            yield out_x, out_y


@lru_cache(maxsize=256)
def _edge(marks: Marks, size: Size) -> Hashable:
    """What a back draws in its outer 3 mm."""
    return tuple(_outside(marks, IDENTITY, Box(0, 0, *size).grown(-SAFE)))


def _outside(marks: Marks, transform: Transform, inner: Box) -> Iterator[Hashable]:
    for mark in marks:
        if inner.holds(transform.box(bounds(mark))):
            continue
        if isinstance(mark, Shared):
            yield _shared_outside(mark, transform, inner)
        elif isinstance(mark, Placed):
            yield mark.clip
            yield from _outside(mark.marks, mark.transform.then(transform), inner)
        else:
            yield mark, transform


@lru_cache(maxsize=256)
def _shared_outside(shared: Shared, transform: Transform, inner: Box) -> Hashable:
    return tuple(_outside(shared.marks, transform, inner))
