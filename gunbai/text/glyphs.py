"""The glyphs of a run: where each stands, and its outline."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import uharfbuzz as hb

from gunbai.graphics.fonts import SLANT, Font
from gunbai.graphics.geometry import Box, Outline, Segment, Transform
from gunbai.graphics.marks import Run, bounds
from gunbai.text.fonts.files import EM, opened
from gunbai.text.shaping import VERTICAL_ORIGIN, Glyph, shaper, stretches


def placed_glyphs(run: Run) -> Iterator[tuple[int, Transform]]:
    """Each glyph's id, and the transform that takes its outline to its place."""
    unit, lean = run.size / EM, SLANT if run.font.slanted else 0
    for glyph, along, _ in _advancing(run):
        x, y = run.x + along + glyph.x * unit, run.y - glyph.y * unit
        if run.font.vertical:
            x = run.x - opened(run.font).get_glyph_h_advance(glyph.id) * unit / 2
            y, lean = run.y + along + (glyph.x + VERTICAL_ORIGIN) * unit, 0
        yield glyph.id, Transform(unit, 0, lean * unit, -unit, x, y)


def letter_boxes(run: Run) -> Iterator[tuple[str, Box]]:
    """Each character of a run, with the room that it takes. A ligature's share theirs."""
    whole = bounds(run)
    for glyph, along, length in _advancing(run):
        for index, letter in enumerate(glyph.text):
            share = length / len(glyph.text)
            if run.font.vertical:
                yield letter, whole._replace(y=run.y + along + index * share, height=share)
            else:
                yield letter, whole._replace(x=run.x + along + index * share, width=share)


@cache
def glyph_outline(font: Font, glyph: int) -> Outline:
    """In thousandths of an em, with y running up as in the font."""
    segments: list[Segment] = []
    opened(font).draw_glyph(glyph, _pen(), segments)
    return tuple(segments)


def _advancing(run: Run) -> Iterator[tuple[Glyph, float, float]]:
    """Each glyph, how far along the run it starts, and its length, in points."""
    along = 0.0
    for glyph in shaper(run.font).glyphs(run.text):
        length = glyph.advance * run.size / EM
        yield glyph, along, length
        along += length + run.letter_spacing + run.stretch * stretches(glyph.text)


@cache
def _pen() -> hb.DrawFuncs:
    """HarfBuzz turns quadratic curves into cubic ones for a pen that takes none."""

    def adding(kind: str) -> Any:
        return lambda *points: points[-1].append((kind, *points[:-1]))

    pen = hb.DrawFuncs()
    pen.set_move_to_func(adding("M"))
    pen.set_line_to_func(adding("L"))
    pen.set_cubic_to_func(adding("C"))
    pen.set_close_path_func(adding("Z"))
    return pen
