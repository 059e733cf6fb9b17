"""The glyphs of a colour font (COLR) as shapes, which stay sharp at any size."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import uharfbuzz as hb

from gunbai.graphics.colors import Color
from gunbai.graphics.fonts import Font
from gunbai.graphics.geometry import IDENTITY, Outline, Transform
from gunbai.graphics.marks import Gradient, Layer, Mark, Placed, Run, Shape, Shared
from gunbai.text.fonts.files import opened
from gunbai.text.glyphs import glyph_outline, placed_glyphs

_MODE = hb.PaintCompositeMode


def pictures(run: Run) -> Iterator[Mark]:
    for glyph, place in placed_glyphs(run):
        yield Placed((_picture(run.font, glyph, run.color),), place)


@lru_cache(maxsize=4096)
def _picture(font: Font, glyph: int, text_color: Color) -> Shared:
    canvas = _Canvas(font, text_color)
    opened(font).paint_glyph(glyph, canvas.callbacks())
    return Shared(tuple(canvas.groups[0]))


class _Canvas:
    """Collects what HarfBuzz paints: it clips to a glyph, fills the clip, and groups results."""

    def __init__(self, font: Font, text_color: Color) -> None:
        self._font, self._text_color = font, text_color
        self._transforms = [IDENTITY]
        self._clips: list[Outline] = []
        self.groups: list[list[Mark]] = [[]]

    def callbacks(self) -> hb.PaintFuncs:
        paint = hb.PaintFuncs()
        paint.set_push_transform_func(self._push_transform)
        paint.set_pop_transform_func(lambda _: self._transforms.pop())
        paint.set_push_clip_glyph_func(self._push_clip)
        paint.set_push_clip_rectangle_func(lambda *_: self._clips.append(()))  # only its bounds
        paint.set_pop_clip_func(lambda _: self._clips.pop())
        paint.set_color_func(lambda color, is_text, _: self._fill(self._color(color, is_text)))
        paint.set_linear_gradient_func(self._linear)
        paint.set_radial_gradient_func(self._radial)
        paint.set_sweep_gradient_func(lambda line, *_: self._fill(self._stops(line)[0][1]))
        paint.set_push_group_func(lambda _: self.groups.append([]))
        paint.set_pop_group_func(self._pop_group)
        return paint

    def _push_transform(self, *numbers: Any) -> None:
        self._transforms.append(Transform(*numbers[:6]).then(self._transforms[-1]))

    def _push_clip(self, glyph: int, _: object) -> None:
        self._clips.append(_moved(glyph_outline(self._font, glyph), self._transforms[-1]))

    def _fill(self, paint: Color | Gradient) -> None:
        if clips := [clip for clip in self._clips if clip]:
            mark: Mark = Shape(clips.pop(), paint)
            for clip in clips:
                mark = Placed((mark,), clip=clip)
            self.groups[-1].append(mark)
        elif isinstance(paint, Color):  # a wash over a whole group, which sets its opacity
            self.groups[-1].append(Shape((), paint))

    def _linear(self, line: hb.ColorLine, *points: Any) -> None:
        x0, y0, x1, y1, x2, y2 = points[:6]
        self._gradient(self._stops(line), Transform(x1 - x0, y1 - y0, x2 - x0, y2 - y0, x0, y0))

    def _radial(self, line: hb.ColorLine, *circles: Any) -> None:
        _, _, inner, x, y, outer = circles[:6]
        start = inner / outer if outer > inner else 0
        stops = [(start + at * (1 - start), color) for at, color in self._stops(line)]
        self._gradient(stops, Transform(outer, 0, 0, outer, x, y), radial=True)

    def _gradient(
        self, stops: list[tuple[float, Color]], place: Transform, radial: bool = False
    ) -> None:
        if len(stops) == 1 or place.a * place.d == place.b * place.c:
            self._fill(stops[-1][1])
        else:
            self._fill(Gradient(tuple(stops), place.then(self._transforms[-1]), radial))

    def _pop_group(self, mode: hb.PaintCompositeMode, _: object) -> None:
        """Other ways of blending only shade a flag's folds, and are left out."""
        source, backdrop = self.groups.pop(), self.groups[-1]
        if mode == _MODE.SRC_OVER:
            backdrop += source
        elif mode == _MODE.SRC_IN:
            match backdrop:
                case [Shape((), Color(alpha=opacity))]:
                    backdrop[:] = [Layer(tuple(source), opacity)]
                case _:
                    backdrop[:] = [Layer(tuple(source), mask=tuple(backdrop))]

    def _stops(self, line: hb.ColorLine) -> list[tuple[float, Color]]:
        stops = sorted(line.color_stops, key=lambda stop: stop.offset)
        return [
            (min(max(stop.offset, 0), 1), self._color(stop.color, stop.is_foreground))
            for stop in stops
        ] or [(0, self._text_color)]

    def _color(self, color: hb.Color, is_text: bool) -> Color:
        if is_text:
            return self._text_color
        return Color(color.red / 255, color.green / 255, color.blue / 255, color.alpha / 255)


def _moved(outline: Outline, transform: Transform) -> Outline:
    def moved(points: list[float]) -> Iterator[float]:
        for x, y in zip(points[::2], points[1::2], strict=True):
            yield from (round(part, 1) for part in transform.point(x, y))

    return tuple((kind, *moved(points)) for kind, *points in outline)
