"""What a rule sheet is made of, before it is given a width."""

from typing import NamedTuple

from gunbai.graphics.marks import Marks
from gunbai.graphics.units import Size
from gunbai.text.markup import Span


class Text(NamedTuple):
    spans: list[Span]


class Heading(NamedTuple):
    level: int
    spans: list[Span]
    aside: list[Span]


class Aside(NamedTuple):
    """Small words at the right of the heading in which they stand."""

    text: str


class Listing(NamedTuple):
    items: "list[list[Block]]"
    first: int | None  # the first item's number; with none, they get bullets


class Table(NamedTuple):
    head: "list[list[Block]] | None"
    body: "list[list[list[Block]]]"
    aligns: list[str]


class Figure(NamedTuple):
    marks: Marks
    size: Size


class FigureRow(NamedTuple):
    row: list[Figure]


class Panel(NamedTuple):
    """Blocks on a tinted ground."""

    blocks: "list[Block]"


class Together(NamedTuple):
    """Blocks that no page or column may part."""

    blocks: "list[Block]"


class Beside(NamedTuple):
    blocks: "list[Block]"
    picture: Figure


class Columns(NamedTuple):
    blocks: "list[Block]"
    across: int


class Resized(NamedTuple):
    blocks: "list[Block]"
    size: float


class Divider(NamedTuple):
    pass


class PageBreak(NamedTuple):
    pass


Block = (
    Text
    | Heading
    | Listing
    | Table
    | FigureRow
    | Panel
    | Together
    | Beside
    | Columns
    | Resized
    | Divider
    | PageBreak
)
