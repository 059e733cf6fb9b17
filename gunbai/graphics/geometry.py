"""Boxes, transforms and outlines. x runs right and y runs down, in points."""

import math
from collections.abc import Iterable
from typing import NamedTuple

# ("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y) or ("Z",)
Segment = tuple[str, *tuple[float, ...]]
Outline = tuple[Segment, ...]

_ARC = 0.5523  # how far a Bézier handle reaches to draw a quarter of a unit circle
_TOLERANCE = 0.01


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[tuple[float, float]]:
        """Clockwise from the top left."""
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return [(x, y), (right, y), (right, bottom), (x, bottom)]

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, other: "Box") -> bool:
        room = self.grown(_TOLERANCE)
        return (
            room.x <= other.x <= other.right <= room.right
            and room.y <= other.y <= other.bottom <= room.bottom
        )

    def overlap(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(right - x, 0), max(bottom - y, 0))

    def fitted(self, width: float, height: float, cover: bool = False) -> "Box":
        """A centred box of those proportions that just fits inside this one, or just covers it."""
        scale = (max if cover else min)(self.width / width, self.height / height)
        x, y = self.centre
        return Box(x - width * scale / 2, y - height * scale / 2, width * scale, height * scale)


class Transform(NamedTuple):
    """Takes (x, y) to (a x + c y + e, b x + d y + f)."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @property
    def scale(self) -> float:
        return max(math.hypot(self.a, self.b), math.hypot(self.c, self.d))

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def box(self, box: Box) -> Box:
        return box_around(self.point(x, y) for x, y in box.corners)

    def outline(self, outline: Outline) -> Outline:
        moved: list[Segment] = []
        for kind, *at in outline:
            points = map(self.point, at[::2], at[1::2])
            moved.append((kind, *(number for point in points for number in point)))
        return tuple(moved)

    def then(self, outer: "Transform") -> "Transform":
        linear = outer._replace(e=0, f=0)
        return Transform(
            *linear.point(self.a, self.b),
            *linear.point(self.c, self.d),
            *outer.point(self.e, self.f),
        )


IDENTITY = Transform()


def shift(x: float, y: float, scale: float = 1) -> Transform:
    """Scale about the origin, then move the origin to (x, y)."""
    return Transform(scale, 0, 0, scale, x, y)


def turn(degrees: float, x: float, y: float) -> Transform:
    """Clockwise about (x, y)."""
    cos, sin = (round(f(math.radians(degrees)), 12) for f in (math.cos, math.sin))
    return Transform(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def box_around(points: Iterable[tuple[float, float]]) -> Box:
    xs, ys = tuple(zip(*points, strict=True)) or ((0,), (0,))
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def outline_box(outline: Outline) -> Box:
    return box_around(point for _, *at in outline for point in zip(at[::2], at[1::2], strict=True))


def line(*points: tuple[float, float]) -> Outline:
    return (("M", *points[0]), *(("L", *point) for point in points[1:]))


def polygon(*points: tuple[float, float]) -> Outline:
    return (*line(*points), ("Z",))


def rectangle(box: Box, radius: float = 0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius) if radius > 0 else polygon(*box.corners)


def ellipse(box: Box) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


def _rounded(box: Box, rx: float, ry: float) -> Outline:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _ARC), ry * (1 - _ARC)
    return (
        ("M", x + rx, y),
        ("L", right - rx, y),
        ("C", right - hx, y, right, y + hy, right, y + ry),
        ("L", right, bottom - ry),
        ("C", right, bottom - hy, right - hx, bottom, right - rx, bottom),
        ("L", x + rx, bottom),
        ("C", x + hx, bottom, x, bottom - hy, x, bottom - ry),
        ("L", x, y + ry),
        ("C", x, y + hy, x + hx, y, x + rx, y),
        ("Z",),
    )
