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
    splits_word: bool = False  # one in katakana or Korean


def fit(paragraphs: Sequence[Paragraph], style: TextStyle, width: float, height: float) -> Fitted:
    """Phrases are split only when no size holds them whole, or when lines are justified."""
    box = _Trials([*map(Wrapper, paragraphs)], style.line_height, width, height)
    first = box.attempt(style.size, even=True)
    if first.fits and not first.splits_word:  # as with most text
        return first
    sizes = _sizes(style.size, style.min_size)
    longest = max(map(_WIDTH, first.lines)) / EM
    is_far_off = first.height * first.size > 3 * height or longest * first.size > 3 * width
    if is_far_off and not (smallest := box.attempt(sizes[-1], by_phrase=False)).fits:
        return smallest
    if fitted := next((each for each in map(box.attempt, sizes) if each.fits), None):
        if fitted.splits_word:
            smaller = (size for size in sizes if 1 > size / fitted.size >= _SHRINK_FOR_WORDS)
            whole = (each for each in map(box.attempt, smaller) if not each.splits_word)
            fitted = next((each for each in whole if each.fits), fitted)
        evened = box.attempt(fitted.size, even=True)
        return evened if evened.fits else fitted
    for size in sizes:
        if (last := box.attempt(size, by_phrase=False)).fits:
            break
    return last


class _Trials(NamedTuple):
    wrappers: list[Wrapper]
    line_height: float
    width: float
    height: float

    def attempt(self, size: float, by_phrase: bool = True, even: bool = False) -> Fitted:
        room = self.width / size * EM
        lines: list[Line] = []
        splits_word = False
        for wrapper in self.wrappers:
            align = wrapper.paragraph.align
            fills = align == "justify" and wrapper.paragraph.region != "ko"
            lines += wrapper.wrap(room, by_phrase and not fills, even and align == "center")
            splits_word |= wrapper.split_a_word and not fills
        baselines, height = stack(lines, self.line_height)
        fits = height * size <= self.height + 1e-6 and max(map(_WIDTH, lines)) <= room + TOLERANCE
        return Fitted(size, lines, baselines, height, fits, splits_word)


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
