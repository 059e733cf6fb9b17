"""Outlines and transforms as PDF operators.

Marks have y running down from the top, and PDF has it running up, so every y is negated.
"""

from functools import lru_cache

from gunbai.graphics.geometry import IDENTITY, Outline, Transform
from gunbai.graphics.marks import Shape
from gunbai.press.pdf.objects import numbers

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


@lru_cache(maxsize=1024)
def opening(transform: Transform, clip: Outline = ()) -> str:
    """Saves the graphics state, then moves and clips what follows. "Q" ends it."""
    code = "q" if transform == IDENTITY else f"q {transform_code(transform)}"
    return f"{code} {outline_code(clip)} W n" if clip else code


def transform_code(transform: Transform) -> str:
    a, b, c, d, e, f = transform
    return f"{numbers((a, -b, -c, d, e, -f), 5)} cm"


@lru_cache(maxsize=1024)
def outline_code(outline: Outline) -> str:
    segments = []
    for kind, *coordinates in outline:
        upright = [-value if index % 2 else value for index, value in enumerate(coordinates)]
        segments.append(f"{numbers(upright)} {_OPERATORS[kind]}")
    return " ".join(segments)


def pen_code(shape: Shape) -> str:
    """Sets the width, dashes, ends and corners of the shape's stroke."""
    rounded = int(shape.rounded)
    return f"{shape.stroke_width:.3f} w [{numbers(shape.dash)}] 0 d {rounded} J {rounded} j"
