"""A box unfolded, and cut into as few pieces as the paper allows. Nothing is drawn here.

                    tongue
flap          flap   lid
left  front   right  back  tab
flap  bottom  flap
      tab
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gunbai.graphics.geometry import Box, Outline, Transform, box_around, line, shift, turn
from gunbai.graphics.units import MM, Size
from gunbai.press.box.measures import Inside

TOP, RIGHT, BOTTOM, LEFT = EDGES = range(4)  # clockwise, like a box's corners
_TAB = 9 * MM
_GAP = 0.8 * MM  # keeps a flap from rubbing on its neighbour


class Joint(NamedTuple):
    """Where two faces meet. Cut apart, `face` gets a tab that is glued inside `other`."""

    face: str
    edge: int
    other: str


_SEAMS = {Joint("back", RIGHT, "left"), Joint("bottom", BOTTOM, "back")}
_MIDDLE = {Joint("front", RIGHT, "right")}
_WALLS = _MIDDLE | {Joint("left", RIGHT, "front"), Joint("right", RIGHT, "back")}
_ENDS = {Joint("lid", BOTTOM, "back"), Joint("bottom", TOP, "front")}
# The ways to cut the net apart, with the fewest pieces first.
_CUTS: tuple[set[Joint], ...] = (set(), _MIDDLE, _MIDDLE | _ENDS, _WALLS, _WALLS | _ENDS)


class Flap(NamedTuple):
    """It stands on a hinge from (0, 0) to (width, 0), and rises to a negative y."""

    size: Size
    cut: Outline
    glued_to: str = ""

    @property
    def box(self) -> Box:
        return Box(0, -self.size.height, *self.size)


class Face(NamedTuple):
    name: str
    box: Box
    flaps: Mapping[int, Flap]  # by edge
    joined: frozenset[int]  # the edges along which another face hangs on

    def length(self, edge: int) -> float:
        return self.box.height if edge % 2 else self.box.width

    def along(self, edge: int) -> Transform:
        """From a flap's own coordinates to the net's."""
        return turn(90 * edge, 0, 0).then(shift(*self.box.corners[edge]))


Piece = tuple[Face, ...]


def pieces_for(inside: Inside, room: Size) -> list[Piece]:
    """The fewest pieces of which each fits `room`, upright or turned. There may be none."""
    for cuts in _CUTS:
        pieces = _pieces(inside, _SEAMS | cuts)
        sizes = (Size(*piece_box(piece)[2:]) for piece in pieces)
        if all(fits(size, room) or fits(size.turned(), room) for size in sizes):
            return pieces
    return []


def fits(size: Size, room: Size) -> bool:
    return size.width <= room.width and size.height <= room.height


def piece_box(piece: Piece) -> Box:
    boxes = [face.box for face in piece]
    boxes += [face.along(edge).box(flap.box) for face in piece for edge, flap in face.flaps.items()]
    return box_around(corner for box in boxes for corner in box.corners)


def cut_lines(face: Face) -> Iterator[tuple[Outline, Transform]]:
    for edge in EDGES:
        if edge in face.flaps:
            yield face.flaps[edge].cut, face.along(edge)
        elif (face.name, edge) == ("front", TOP):
            yield _thumb_notch(face.box.width), face.along(edge)
        elif edge not in face.joined:
            yield line((0, 0), (face.length(edge), 0)), face.along(edge)


def fold_lines(face: Face) -> Iterator[tuple[Outline, Transform]]:
    """A fold between two faces belongs to one of them, so that its dashes are drawn once."""
    for edge in sorted({*face.flaps, *face.joined & {RIGHT, BOTTOM}}):
        yield line((0, 0), (face.length(edge), 0)), face.along(edge)


def _pieces(inside: Inside, glued: set[Joint]) -> list[Piece]:
    folds = (_WALLS | _ENDS) - glued
    faces = [_face(name, box, inside, glued, folds) for name, box in _boxes(inside).items()]
    together = {face.name: frozenset([face.name]) for face in faces}
    for joint in folds:
        names = together[joint.face] | together[joint.other]
        together |= dict.fromkeys(names, names)
    groups = dict.fromkeys(together.values())
    return [tuple(face for face in faces if face.name in names) for names in groups]


def _boxes(inside: Inside) -> dict[str, Box]:
    width, height, depth = inside
    return {
        "front": Box(depth, 0, width, height),
        "back": Box(2 * depth + width, 0, width, height),
        "left": Box(0, 0, depth, height),
        "right": Box(depth + width, 0, depth, height),
        "lid": Box(2 * depth + width, -depth, width, depth),
        "bottom": Box(depth, height, width, depth),
    }


def _face(name: str, box: Box, inside: Inside, glued: set[Joint], folds: set[Joint]) -> Face:
    joined = {joint.edge for joint in folds if joint.face == name}
    joined |= {(joint.edge + 2) % 4 for joint in folds if joint.other == name}
    face = Face(name, box, {}, frozenset(joined))
    flaps = {j.edge: _tab(face.length(j.edge), j.other) for j in sorted(glued) if j.face == name}
    if name == "lid":
        flaps[TOP] = _tongue(Size(inside.width, min(16 * MM, inside.height / 3)))
    elif name in ("left", "right"):
        reach = min(max(inside.depth * 0.8, 10 * MM), 16 * MM, inside.width / 2 - _GAP)
        flaps[TOP] = flaps[BOTTOM] = _dust_flap(Size(inside.depth, reach))
    return face._replace(flaps=flaps)


def _tab(length: float, glued_to: str) -> Flap:
    slant = min(_TAB / 2, length / 4)
    cut = line((0, 0), (slant, -_TAB), (length - slant, -_TAB), (length, 0))
    return Flap(Size(length, _TAB), cut, glued_to)


def _dust_flap(size: Size) -> Flap:
    width, height = size
    slant = min(width / 4, 3 * MM)
    left = [(0.0, 0.0), (_GAP, -_GAP), (slant, -height)]
    return Flap(size, line(*left, *((width - x, y) for x, y in reversed(left))))


def _tongue(size: Size) -> Flap:
    """Its straight shoulders grip the sides, and its round corners find the way in."""
    width, height = size
    left, right, shoulder = _GAP / 2, width - _GAP / 2, -height / 3
    curve = min(height * 0.75, width / 3)
    cut: Outline = (
        *line((0, 0), (left, -left), (left, shoulder)),
        ("C", left, -height * 0.75, curve * 0.4, -height, curve, -height),
        ("L", width - curve, -height),
        ("C", width - curve * 0.4, -height, right, -height * 0.75, right, shoulder),
        ("L", right, -left),
        ("L", width, 0),
    )
    return Flap(size, cut)


def _thumb_notch(width: float) -> Outline:
    middle, half = width / 2, min(9 * MM, width / 5)
    dip = half * 0.85
    return (
        *line((0, 0), (middle - half, 0)),
        ("C", middle - half * 0.7, dip, middle + half * 0.7, dip, middle + half, 0),
        ("L", width, 0),
    )
