"""Finds the largest size of type at which paragraphs fit a box."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from gunbai.graphics.marks import ASCENT, DESCENT
from gunbai.text.fonts.files import EM
from gunbai.text.lines import TOLERANCE, Line, Wrapper
from gunbai.text.paragraphs import RUBY_SIZE, Paragraph
from gunbai.text.styles import TextStyle

_WIDTH = attrgetter("width")
_SHRINK_STEP = 0.25
_SHRINK_FOR_WORDS = 0.75  # how far text shrinks just to keep a katakana or Korean word whole


class Fitted(NamedTuple):
    size: float
    lines: list[Line]
    baselines: list[float]  # in ems from the top
    height: float  # in ems
    fits: bool


def fit(paragraphs: Sequence[Paragraph], style: TextStyle, width: float, height: float) -> Fitted:
    """Phrases are split only when no size holds them whole, or when lines are justified."""
    wrappers = [(paragraph, Wrapper(paragraph)) for paragraph in paragraphs]
    sizes = _sizes(style.size, style.min_size)

    def attempt(size: float, by_phrase: bool, even: bool) -> Fitted:
        room = width / size * EM
        lines: list[Line] = []
        for paragraph, wrapper in wrappers:
            fills = paragraph.align == "justify" and paragraph.region != "ko"
            lines += wrapper.wrap(
                room, by_phrase and not fills, even and paragraph.align == "center"
            )
        baselines, depth = stack(lines, style.line_height)
        fits = depth * size <= height + 1e-6 and max(map(_WIDTH, lines)) <= room + TOLERANCE
        return Fitted(size, lines, baselines, depth, fits)

    def is_good(fitted: Fitted) -> bool:
        return fitted.fits and not any(wrapper.split_a_word for _, wrapper in wrappers)

    if is_good(fitted := attempt(sizes[0], True, even=True)):  # as most text is
        return fitted
    is_far_off = fitted.height * fitted.size > 3 * height
    if is_far_off and not (fitted := attempt(sizes[-1], False, even=False)).fits:
        return fitted
    for size in sizes:
        if (fitted := attempt(size, True, even=False)).fits:
            if not is_good(fitted):
                smaller = (less for less in sizes if size > less >= size * _SHRINK_FOR_WORDS)
                size = next((less for less in smaller if is_good(attempt(less, True, False))), size)
            evened = attempt(size, True, even=True)
            return evened if evened.fits else attempt(size, True, even=False)
    for size in sizes:
        if (fitted := attempt(size, False, even=False)).fits:
            break
    return fitted


def stack(lines: list[Line], line_height: float) -> tuple[list[float], float]:
    """Each line's baseline and the height of all, in ems. A line with ruby takes more room."""
    baselines, top, bottom = [], 0.0, 0.0
    for line in lines:
        paragraph = line.paragraph
        size = paragraph.pieces[0].look.line_size if len(paragraph.pieces) == 1 else _size(line)
        if paragraph.rubies and paragraph.rubies_in(line.start, line.end):
            top = max(top, bottom + RUBY_SIZE * size)
        baselines.append(top + ASCENT * size)
        bottom = top + (ASCENT + DESCENT) * size
        top += line_height * size if paragraph.text else line_height / 2
    return baselines, bottom


def _size(line: Line) -> float:
    """That of its largest letters."""
    pieces = line.paragraph.pieces_in(line.start, line.end)
    return max((piece.look.line_size for piece in pieces), default=1)


@lru_cache(maxsize=256)
def _sizes(size: float, min_size: float | None) -> list[float]:
    sizes, floor = [], min(min_size or size, size)
    while size > floor:
        sizes.append(size)
        size -= max(_SHRINK_STEP, size // 12 * _SHRINK_STEP)
    return [*sizes, floor]
