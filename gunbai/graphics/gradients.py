"""Gradients as layouts write them, which is as CSS does."""

import math
import re
from itertools import pairwise

from gunbai.graphics.colors import Color, parse_color
from gunbai.graphics.geometry import Box, Transform
from gunbai.graphics.marks import Gradient
from gunbai.inputs.faults import excerpt
from gunbai.phrases import say

_NUMBER = r"[-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+)"
_GRADIENT = re.compile(r"(linear|radial)-gradient\s*\((.*)\)", re.DOTALL)
_COMMA = re.compile(r",(?![^()]{0,40}\))")  # but not one within rgb()
_STOP = re.compile(rf"(\w+\(.*\)|\S+)(?:\s+({_NUMBER}(?=%)|0)%?)?")
_ANGLE = re.compile(rf"({_NUMBER})deg")
_SIDES = re.compile(r"to(?:\s+(top|bottom))?(?:\s+(left|right))?(?:\s+(top|bottom))?")
_CIRCLE = re.compile(r"(circle|ellipse)?\s*(?:at\s+(\S+)(?:\s+(\S+))?)?")
_PERCENT = re.compile(rf"{_NUMBER}%")
_PLACES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_MOST_STOPS = 100
_THINNEST = 0.01  # points: a level line has no height to blend over

_Stop = tuple[float, Color]


def is_gradient(text: str) -> bool:
    return "gradient" in text and "(" in text


def parse_gradient(text: str, box: Box) -> Gradient:
    """Such as `linear-gradient(to right, red, blue 80%)`, spread over `box`."""
    if not (found := _GRADIENT.fullmatch(text.strip().lower())):
        raise _not_a_gradient(text)
    first, *rest = (part.strip() for part in _COMMA.split(found[2]))
    box = box._replace(width=max(box.width, _THINNEST), height=max(box.height, _THINNEST))
    is_radial = found[1] == "radial"
    placing = _outwards if is_radial else _along
    transform = placing(first, box)
    stops = [_STOP.fullmatch(part) for part in (rest if transform else [first, *rest])]
    if not (2 <= len(stops) <= _MOST_STOPS and all(stops)):
        raise _not_a_gradient(text)
    colors = [parse_color(stop[1]) for stop in stops if stop]
    positions = _spread([float(stop[2]) / 100 if stop and stop[2] else None for stop in stops])
    transform = transform or placing("ellipse" if is_radial else "to bottom", box)
    assert transform
    return Gradient(_fading(list(zip(positions, colors, strict=True))), transform, is_radial)


def _along(direction: str, box: Box) -> Transform | None:
    """From the corner behind to the corner ahead. None if `direction` is not one."""
    if found := _ANGLE.fullmatch(direction):
        angle = math.radians(float(found[1]))
    elif _SIDES.fullmatch(direction) and direction != "to":
        right = ("right" in direction) - ("left" in direction)
        up = ("top" in direction) - ("bottom" in direction)
        angle = math.atan2(right * box.height, up * box.width)
    else:
        return None
    sin, cos = round(math.sin(angle), 12), round(math.cos(angle), 12)
    length = abs(box.width * sin) + abs(box.height * cos)
    (x, y), across, down = box.centre, sin * length, -cos * length
    return Transform(across, down, -down, across, x - across / 2, y - down / 2)


def _outwards(form: str, box: Box) -> Transform | None:
    """From the centre to the farthest corner. None if `form` is not a shape and a centre."""
    if not (form and (found := _CIRCLE.fullmatch(form))):
        return None
    words = [found[2] or "center", found[3] or "center"]
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()
    shares = [_PLACES.get(word, word) for word in words]
    if not all(map(_PERCENT.fullmatch, shares)):
        return None
    left, top = (float(share[:-1]) / 100 for share in shares)
    across, down = max(left, 1 - left) * box.width, max(top, 1 - top) * box.height
    if found[1] == "circle":
        across = down = math.hypot(across, down)
    else:
        across, down = across * math.sqrt(2), down * math.sqrt(2)
    return Transform(across, 0, 0, down, box.x + left * box.width, box.y + top * box.height)


def _spread(given: list[float | None]) -> list[float]:
    """Rising positions, with those that are not given spaced evenly between their neighbours."""
    known = {0: 0.0, len(given) - 1: 1.0}
    known |= {index: share for index, share in enumerate(given) if share is not None}
    positions = [min(max(known[0], 0), 1)]
    for before, index in pairwise(sorted(known)):
        start, steps = positions[-1], index - before
        end = min(max(known[index], start), 1)
        positions += [start + (end - start) * step / steps for step in range(1, steps + 1)]
    return positions


def _fading(stops: list[_Stop]) -> tuple[_Stop, ...]:
    """A clear stop takes its neighbours' colours, so that a fade does not pass through grey."""
    faded: list[_Stop] = []
    for index, (position, color) in enumerate(stops):
        if color.alpha:
            faded.append((position, color))
            continue
        neighbours = stops[max(index - 1, 0) : index] + stops[index + 1 : index + 2]
        faded += [(position, other._replace(alpha=0)) for _, other in neighbours]
    return tuple(faded)


def _not_a_gradient(text: str) -> ValueError:
    message = say(
        '"{text}" is not a gradient. Write one in quotes, such as '
        '"linear-gradient(to right, red, blue 80%)" or "radial-gradient(white, navy)".',
        text=excerpt(text, 60),
    )
    return ValueError(message)
