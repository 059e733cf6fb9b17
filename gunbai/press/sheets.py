"""Cards on sheets of paper, with each back behind its own front."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gunbai.graphics.geometry import IDENTITY, Box, Outline, Transform, polygon, shift, turn
from gunbai.graphics.marks import Marks, Placed, Shared, bounds
from gunbai.graphics.units import PAPERS, SAFE, Size
from gunbai.inputs.faults import InputError, refusal
from gunbai.layout.deck import Deck, SetCard
from gunbai.phrases import say
from gunbai.press.grid import Grid, Piece, Slot, centred_grid, deal, folded_grid
from gunbai.press.guides import Footer, cut_guides, margin_marks
from gunbai.press.pdf.document import Page
from gunbai.press.windows import window


class Printing(NamedTuple):
    paper: Size = PAPERS["a4"]
    backs: str = "duplex"  # or "fold" or "none"
    flip: str = "long"  # or "short"
    offset: tuple[float, float] = (0, 0)  # right and down, as one looks at the backs
    gap: float | None = None  # between cards; None leaves it to game.yaml


class _Frame(NamedTuple):
    """From one side of a card to the page, and how much of its bleed may show."""

    transform: Transform
    clip: Outline


class _Arrangement(NamedTuple):
    """What all the sheets have in common on which the same slots are filled."""

    fronts: list[_Frame]
    backs: list[_Frame]
    guides: Shared


class CardSheets(Sequence[Page]):
    """The pages for `copies`, each made when it is asked for."""

    def __init__(self, deck: Deck, copies: Sequence[SetCard], printing: Printing) -> None:
        has_backs = any(copy.back.marks for copy in copies)
        self.printing = printing = printing if has_backs else printing._replace(backs="none")
        self._copies, self._size, self._bleed = copies, deck.size, deck.bleed
        self._folded = printing.backs == "fold"
        piece = Piece(deck.size, deck.cut, deck.gap if printing.gap is None else printing.gap)
        self._grid = grid = (folded_grid if self._folded else centred_grid)(printing.paper, piece)
        if not grid.slots:
            raise _too_large(deck, printing)
        backs = (() if printing.backs == "none" else copy.back.marks for copy in copies)
        self.sheets = deal((_edge(back, piece) if back else () for back in backs), grid)
        self._sides = 2 if printing.backs == "duplex" else 1
        self._footer = Footer(deck.typesetter, printing.paper, grid, self._folded)
        self._arrangements: dict[tuple[Slot, ...], _Arrangement] = {}

    @property
    def has_gaps(self) -> bool:
        """Whether keeping different backs apart took more paper."""
        return (len(self.sheets) - 1) * len(self._grid.slots) >= len(self._copies)

    def __len__(self) -> int:
        return len(self.sheets) * self._sides

    def __getitem__(self, index: int) -> Page:  # type: ignore[override]
        number, side = divmod(index, self._sides)
        sheet = self.sheets[number]
        if (slots := tuple(sheet)) not in self._arrangements:
            self._arrangements[slots] = self._arrange(slots)
        fronts, backs, guides = self._arrangements[slots]
        cards = [self._copies[at] for at in sheet.values()]
        marks = []
        if not side:
            marks += [Placed(c.front.marks, *frame) for c, frame in zip(cards, fronts, strict=True)]
        if side or self._folded:
            marks += [Placed(c.back.marks, *frame) for c, frame in zip(cards, backs, strict=True)]
        if side:
            return Page(self.printing.paper, tuple(marks))
        footer = self._footer.marks(number + 1, len(self.sheets))
        return Page(self.printing.paper, (*marks, footer, guides))

    def _arrange(self, slots: tuple[Slot, ...]) -> _Arrangement:
        grid, filled = self._grid, frozenset(slots)
        fronts = [_front_frame(grid, slot, filled, self._bleed) for slot in slots]
        backs = [_back_frame(front, self._size, self.printing) for front in fronts]
        margins = margin_marks(self.printing.paper, grid, self._folded)
        return _Arrangement(fronts, backs, Shared((*cut_guides(grid, slots), *margins)))


def fits_a_sheet(deck: Deck, paper: Size) -> bool:
    return bool(centred_grid(paper, Piece(deck.size, deck.cut)).slots)


def turning_over(printing: Printing) -> Transform:
    """From a point on one side of a sheet to the point behind it."""
    width, height = printing.paper
    sideways = printing.backs == "fold" or (printing.flip == "long") == (height >= width)
    return Transform(-1, 0, 0, 1, width, 0) if sideways else Transform(1, 0, 0, -1, 0, height)


def _too_large(deck: Deck, printing: Printing) -> InputError:
    sizes = {"card": deck.size, "paper": printing.paper}
    if printing.backs == "fold":
        message = say(
            "a card of {card} does not fit half of a sheet of {paper}. "
            "Choose a larger --paper or a smaller card.",
            **sizes,
        )
    else:
        message = say(
            "a card of {card} does not fit a sheet of {paper}. "
            "Choose a larger --paper or a smaller card.",
            **sizes,
        )
    return refusal(deck.setting_place("size"), message)


def _front_frame(grid: Grid, slot: Slot, filled: frozenset[Slot], bleed: float) -> _Frame:
    (x, y), (width, height) = grid.centres[slot], grid.piece.size
    angle = -90 if grid.turned else 0
    to_page = shift(x - width / 2, y - height / 2).then(turn(angle, x, y))
    to_card = turn(-angle, x, y).then(shift(width / 2 - x, height / 2 - y))
    corners = window(grid, slot, filled, bleed)
    return _Frame(to_page, polygon(*(to_card.point(*corner) for corner in corners)))


def _back_frame(front: _Frame, size: Size, printing: Printing) -> _Frame:
    """A back is its front seen from behind: mirrored once with the card and once with the sheet."""
    turn_card = Transform(-1, 0, 0, 1, size.width, 0)
    offset = shift(*printing.offset) if printing.backs == "duplex" else IDENTITY
    to_page = turn_card.then(front.transform).then(turning_over(printing)).then(offset)
    return _Frame(to_page, polygon(*(turn_card.point(*at) for _, *at in front.clip if at)))


@lru_cache(maxsize=256)
def _edge(marks: Marks, piece: Piece) -> Hashable:
    """What a back draws in its outer 3 mm, or beyond the largest square of a shaped one."""
    box = Box(0, 0, *piece.size)
    inset = SAFE if piece.cut == "rect" else max(SAFE, min(piece.size) * 0.18)
    return tuple(_outside(marks, IDENTITY, box.grown(-inset)))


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
