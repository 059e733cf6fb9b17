"""Gradients as PDF shadings."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from gunbai.graphics.colors import Color
from gunbai.graphics.marks import Gradient
from gunbai.press.pdf.objects import Dictionary

Stop = tuple[float, Color]
Components = Callable[[Color], Sequence[float]]

_INK_STEPS = 12  # inks do not blend as light does, so the colours between two stops are spelled out


def shading(gradient: Gradient, space: str, components: Components) -> Dictionary:
    """The gradient before its transform, with each colour given as its `components` in `space`."""
    first, last = gradient.stops[0][1], gradient.stops[-1][1]
    stops = [(0.0, first), *gradient.stops, (1.0, last)]
    steps = _INK_STEPS if space == "/DeviceCMYK" else 1
    spans = [
        span
        for start, end in pairwise(stops)
        if start[0] < end[0]
        for span in pairwise(_stops_between(start, end, steps))
    ]
    blends = [
        {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": components(a), "C1": components(b)}
        for (_, a), (_, b) in spans
    ]
    return {
        "ShadingType": 3 if gradient.radial else 2,
        "Coords": [0, 0, 0, 0, 0, 1] if gradient.radial else [0, 0, 1, 0],
        "ColorSpace": space,
        "Extend": [True, True],
        "Function": {
            "FunctionType": 3,
            "Domain": [0, 1],
            "Functions": blends,
            "Bounds": [position for (position, _), _ in spans[1:]],
            "Encode": [0, 1] * len(blends),
        },
    }


def _stops_between(start: Stop, end: Stop, steps: int) -> Iterator[Stop]:
    for step in range(steps + 1):
        share = step / steps
        parts = zip((start[0], *start[1]), (end[0], *end[1]), strict=True)
        position, *color = (a + (b - a) * share for a, b in parts)
        yield position, Color(*color)
