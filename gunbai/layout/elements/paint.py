"""The fill and the stroke that shapes, polygons and paths share."""

from gunbai.graphics.colors import BLACK, Color, parse_paint
from gunbai.graphics.geometry import Box, Outline, outline_box, rectangle
from gunbai.graphics.gradients import is_gradient, parse_gradient
from gunbai.graphics.marks import Gradient, Layer, Mark, Shape
from gunbai.inputs.nodes import yes_or_no
from gunbai.layout.drawing import NOTHING, Drawing
from gunbai.layout.expressions.filters import parsed
from gunbai.layout.keys import Keys, as_texts
from gunbai.layout.limits import spend

KEYS = ("fill", "stroke", "stroke_width", "dash", "rounded")
_SEGMENTS_A_SHAPE = 20


def painted(keys: Keys, outline: Outline, is_line: bool = False) -> Drawing:
    """With no paint given, a line is stroked and anything else is filled, in black."""

    def paint(text: str) -> Color | Gradient | None:
        return (
            parse_gradient(text, outline_box(outline)) if is_gradient(text) else parse_paint(text)
        )

    def dashes(value: object) -> tuple[float, ...]:
        return tuple(parsed(keys.to_length, text) for text in as_texts(value))

    spend(len(outline))
    usual = BLACK if keys.element.values.keys().isdisjoint(("fill", "stroke")) else None
    fill = keys.read("fill", paint, None if is_line else usual)
    stroke = keys.read("stroke", paint, usual if is_line else None)
    dash = keys.raw("dash", dashes, ())
    shape = Shape(
        outline,
        fill,
        None if isinstance(stroke, Gradient) else stroke,
        stroke_width=keys.length("stroke_width", 0.25),
        dash=dash if any(dash) else (),
        rounded=keys.read("rounded", yes_or_no, False),
    )
    marks: list[Mark] = [shape] if shape.fill or shape.stroke else []
    if isinstance(stroke, Gradient):
        marks.append(_gradient_stroke(shape, stroke))
    return Drawing(tuple(marks), weight=1 + len(outline) // _SEGMENTS_A_SHAPE) if marks else NOTHING


def _gradient_stroke(shape: Shape, gradient: Gradient) -> Layer:
    """The gradient, seen through the stroke."""
    reach: Box = outline_box(shape.outline).grown(5 * shape.stroke_width)  # for sharp corners
    stroke = shape._replace(fill=None, stroke=BLACK)
    return Layer((Shape(rectangle(reach), gradient),), mask=(stroke,))
