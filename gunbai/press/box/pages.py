"""A box's pieces on sheets, one on each, at their true size."""

from collections.abc import Iterator

from gunbai.graphics.colors import BLACK, WHITE, Color
from gunbai.graphics.geometry import Box, shift, turn
from gunbai.graphics.marks import Mark, Placed, Shape
from gunbai.graphics.units import MM, Size
from gunbai.layout.typesetter import Typesetter
from gunbai.press.box.artwork import Artwork
from gunbai.press.box.net import Piece, cut_lines, fits, fold_lines, piece_box
from gunbai.press.box.words import words_in
from gunbai.press.grid import PRINTER_MARGIN
from gunbai.press.guides import STRIP, ruler
from gunbai.press.pdf.document import Page
from gunbai.text.block import TextStyle

_HEAD = 16 * MM
_FOOT = STRIP + 2 * MM
_GREY = Color(0.7, 0.7, 0.7)
_NOTE = TextStyle(size=8, min_size=4)
_LABEL = TextStyle(size=7, min_size=3, color=Color(0.4, 0.4, 0.4), align="center", valign="middle")


def room_on(paper: Size) -> Box:
    """Where a piece may lie: between the instructions and the ruler."""
    x, y, width, height = Box(0, 0, *paper).grown(-PRINTER_MARGIN - 0.5)
    return Box(x, y + _HEAD, width, height - _HEAD - _FOOT)


def piece_page(
    piece: Piece, heading: str, artwork: Artwork, typesetter: Typesetter, paper: Size
) -> Page:
    room, box = room_on(paper), piece_box(piece)
    (x, y), (own_x, own_y) = room.centre, box.centre
    angle = 0 if fits(Size(box.width, box.height), Size(room.width, room.height)) else 90
    marks = (*artwork.marks(piece), *_tab_labels(piece, typesetter), *_lines(piece))
    placed = Placed(marks, shift(x - own_x, y - own_y).then(turn(angle, x, y)))
    return Page(paper, (placed, *_notes(heading, typesetter, room)))


def _lines(piece: Piece) -> Iterator[Placed]:
    """Folds are faint, since they stay on the box. Cuts are edged with white to show on any ink."""
    for face in piece:
        for outline, transform in fold_lines(face):
            yield Placed((Shape(outline, None, _GREY, 0.5, dash=(4, 3)),), transform)
    for color, width in ((WHITE, 1.6), (BLACK, 0.5)):
        for face in piece:
            for outline, transform in cut_lines(face):
                yield Placed((Shape(outline, None, color, width, rounded=True),), transform)


def _tab_labels(piece: Piece, typesetter: Typesetter) -> Iterator[Placed]:
    words = words_in(typesetter.language)
    for face in piece:
        for edge, flap in face.flaps.items():
            if flap.glued_to:
                text = words.glue.format(face=words.faces[flap.glued_to])
                label = typesetter.text(text, _LABEL, flap.box.grown(-2 * MM))
                yield Placed(label.marks, face.along(edge))


def _notes(heading: str, typesetter: Typesetter, room: Box) -> Iterator[Mark]:
    words = words_in(typesetter.language)
    head = Box(room.x + 2 * MM, room.y - _HEAD, room.width - 4 * MM, _HEAD - 2 * MM)
    yield from typesetter.text(f"{heading}\n{words.steps}", _NOTE, head).marks
    beside = Box(head.x + 55 * MM, 0, max(head.width - 55 * MM, 1), STRIP)
    hint = typesetter.text(words.scale, _LABEL._replace(align="left", color=BLACK), beside)
    yield Placed((*ruler(head.x), *hint.marks), shift(0, room.bottom + _FOOT - STRIP))
