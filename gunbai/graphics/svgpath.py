"""SVG path data as an outline."""

import re

from gunbai.graphics.geometry import Outline, Segment, Transform
from gunbai.inputs.faults import excerpt
from gunbai.phrases import say

_POINT = r"(?:\s+-?\d+(?:\.\d+)?){2}"
_SEGMENT = re.compile(rf"\s*(?:[ML]{_POINT}|C(?:{_POINT}){{3}}|Z)(?![\d.])", re.ASCII)


def path_outline(data: str, transform: Transform) -> Outline:
    segments = _as_written(data)
    if segments is None:
        from gunbai.graphics.svg_pen import converted_segments

        segments = converted_segments(data)
    in_range = all(abs(n) < 1e6 for _, *numbers in segments for n in numbers)
    if not (segments and segments[0][0] == "M" and in_range):
        message = say(
            '"{data}" is not SVG path data, such as "M 0 0 L 10 5 Z".', data=excerpt(data)
        )
        raise ValueError(message)
    return transform.outline(tuple(segments))


def _as_written(data: str) -> list[Segment] | None:
    """Data that is an outline already needs no fontTools, which is slow to import."""
    found = _SEGMENT.findall(data)
    if "".join(found) != data.rstrip():
        return None
    return [(kind, *map(float, numbers)) for kind, *numbers in map(str.split, found)]
