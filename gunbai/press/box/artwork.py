"""The box's layout, drawn on each face and flap of a piece."""

from collections.abc import Iterator, Sequence

from gunbai.graphics.colors import Color, hex_code
from gunbai.graphics.geometry import Box, Transform, rectangle, shift, turn
from gunbai.graphics.marks import Marks, Placed, Shape, bounds, leaves
from gunbai.graphics.units import MM, Size
from gunbai.inputs.faults import Fault
from gunbai.layout.deck import SetCard
from gunbai.layout.layout import Layout
from gunbai.press.box.contents import Contents
from gunbai.press.box.measures import Inside
from gunbai.press.box.net import EDGES, Face, Piece

_BLEED = 1.5 * MM
_FALLBACK_COLOR = "#1f3a5f"


class Artwork:
    """`faults` holds what was wrong in the panels drawn so far."""

    def __init__(self, contents: Contents, layout: Layout, inside: Inside) -> None:
        self._deck, self._layout, cards = contents.deck, layout, contents.cards
        self.faults: list[Fault] = []
        self._values = {"box_cards": contents.total, "box_color": _deck_color(cards)}
        # A box may picture a card, whose faults are better told with the card's own line.
        self._told = {fault for c in cards for fault in (*c.front.faults, *c.back.faults)}
        # A layout's size is the front that it was drawn for. Every face is scaled alike.
        own = layout.size or Size(inside.width, inside.height)
        self._scale = min(inside.width / own.width, inside.height / own.height)

    def marks(self, piece: Piece) -> Iterator[Placed]:
        """Flaps come first, so that each face's bleed runs round the fold onto them."""
        for face in piece:
            for edge, flap in face.flaps.items():
                if not flap.glued_to:
                    art = self._panel("flap", flap.box)
                    yield Placed((art,), face.along(edge), rectangle(flap.box.grown(_BLEED)))
        for face in piece:
            # The lid hangs from the back, and is read from the front.
            upright = turn(180, *face.box.centre) if face.name == "lid" else Transform()
            art = Placed((self._panel(face.name, face.box),), upright)
            yield Placed((art,), clip=rectangle(_with_bleed(face)))

    def _panel(self, name: str, box: Box) -> Placed:
        size = Size(box.width / self._scale, box.height / self._scale)
        drawing = self._deck.typesetter.art(self._layout, self._values | {"box_panel": name}, size)
        self.faults += [fault for fault in drawing.faults if fault not in self._told]
        return Placed(drawing.marks, shift(box.x, box.y, self._scale))


def _deck_color(cards: Sequence[SetCard]) -> str:
    """The colour of the first card's largest dark area, on its back or else on its front."""
    for side in (cards[0].back, cards[0].front):
        if areas := list(_dark_areas(side.marks)):
            return hex_code(max(areas)[1])
    return _FALLBACK_COLOR


def _dark_areas(marks: Marks) -> Iterator[tuple[float, Color]]:
    """The size and the colour of each shape that is filled with one dark, opaque colour."""
    for mark, transform in leaves(marks):
        if isinstance(mark, Shape) and isinstance(fill := mark.fill, Color):
            brightness = 0.3 * fill.red + 0.6 * fill.green + 0.1 * fill.blue
            if fill.alpha == 1 and brightness < 0.5:
                box = transform.box(bounds(mark))
                yield box.width * box.height, fill


def _with_bleed(face: Face) -> Box:
    top, right, bottom, left = (0 if edge in face.joined else _BLEED for edge in EDGES)
    x, y, width, height = face.box
    return Box(x - left, y - top, width + left + right, height + top + bottom)
