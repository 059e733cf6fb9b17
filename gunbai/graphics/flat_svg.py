"""An SVG of filled shapes alone, as most icons are, turned into outlines.

Outlines are sharp at any size, and much quicker to embed than pixels. Whatever is not listed here
could change the look, so a picture that uses it is left to resvg.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from gunbai.graphics.bitmap import FILLS_SIDE, Fills
from gunbai.graphics.colors import Color, parse_paint
from gunbai.graphics.geometry import Box, Outline, Transform, ellipse, rectangle, shift
from gunbai.graphics.svg_edits import NAMESPACE
from gunbai.graphics.svgpath import path_outline

_ANYWHERE = {"id", "class", "role", "fill"}
_ATTRIBUTES = {
    "svg": {"viewBox", "width", "height", "version", "color"},
    "g": set(),
    "path": {"d"},
    "polygon": {"points"},
    "rect": {"x", "y", "width", "height"},
    "circle": {"cx", "cy", "r"},
    "ellipse": {"cx", "cy", "rx", "ry"},
}
_UNSEEN = ("title", "desc", "metadata")
_NUMBER = re.compile(r"-?(\d{1,6}\.?|\d{0,6}\.\d+)", re.ASCII)
_PATH_DATA = re.compile(r"[MLHVCSQTAZmlhvcsqtaz\d\s.,eE+-]+", re.ASCII)


def flat_fills(root: Element, width: float, height: float) -> Fills:
    """What a picture of that size draws, in order. Nothing, if it is not flat."""
    try:
        area = root.get("viewBox", f"0 0 {width:f} {height:f}").replace(",", " ").split()
        x, y, across, down = map(_number, area)
        _box(x, y, across, down)
        shown = Box(0, 0, width, height).fitted(across, down)
        placed = shift(-x, -y).then(shift(shown.x, shown.y, shown.width / across))
        stretched = placed.then(Transform(a=FILLS_SIDE / width, d=FILLS_SIDE / height))
        return tuple(_fills(root, "black", root.get("color", "black"), stretched))
    except (ValueError, RecursionError):
        return ()


def _fills(
    element: Element, fill: str, current: str, transform: Transform
) -> Iterator[tuple[Outline, Color]]:
    kind = _kind(element)
    if kind not in _ATTRIBUTES or not element.attrib.keys() <= _ATTRIBUTES[kind] | _ANYWHERE:
        raise ValueError(kind)
    fill = element.get("fill", fill).replace("currentColor", current)
    children = [child for child in element if _kind(child) not in _UNSEEN]
    if kind in ("svg", "g") and "svg" not in map(_kind, children):
        for child in children:
            yield from _fills(child, fill, current, transform)
    elif children or ((color := parse_paint(fill)) and color.alpha < 1):
        raise ValueError(kind)
    elif color:
        yield _outline(element, transform), color


def _outline(element: Element, transform: Transform) -> Outline:
    def numbers(*names: str) -> list[float]:
        return [_number(element.get(name, "0")) for name in names]

    kind = _kind(element)
    if kind == "rect":
        return rectangle(transform.box(_box(*numbers("x", "y", "width", "height"))))
    if kind in ("circle", "ellipse"):
        x, y, rx, ry = numbers("cx", "cy", *(("r", "r") if kind == "circle" else ("rx", "ry")))
        return ellipse(transform.box(_box(x - rx, y - ry, 2 * rx, 2 * ry)))
    data = element.get("d", "") if kind == "path" else f"M{element.get('points', '')}Z"
    if not _PATH_DATA.fullmatch(data):  # the parser would skip what it does not know
        raise ValueError(kind)
    return path_outline(data, transform)


def _kind(element: Element) -> str:
    return element.tag.removeprefix(NAMESPACE)


def _number(text: str) -> float:
    if not _NUMBER.fullmatch(text):
        raise ValueError(text)
    return float(text)


def _box(x: float, y: float, width: float, height: float) -> Box:
    if min(width, height) < 0.001:
        raise ValueError("empty")
    return Box(x, y, width, height)
