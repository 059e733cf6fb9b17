"""Finds the largest size of type at which paragraphs fit a box."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gunbai.graphics.marks import ASCENT, DESCENT
from gunbai.text.fonts.files import EM
from gunbai.text.lines import TOLERANCE, Line, Wrapper
from gunbai.text.paragraphs import RUBY_SIZE, Paragraph
from gunbai.text.styles import TextStyle

_SHRINK_STEP = 0.25
_SHRINK_FOR_WORDS = 0.75  # how far text shrinks just to keep a katakana or Korean word whole


class Fitted(NamedTuple):
    size: float
    lines: list[Line]
    baselines: list[float]  # in ems from the top
    height: float  # in ems
    longest: float  # the width of the longest line, in thousandths of an em
    fits: bool


def fit(paragraphs: Sequence[Paragraph], style: TextStyle, width: float, height: float) -> Fitted:
    """Phrases are split only when no size holds them whole, or when lines are justified."""
    wrappers = list(map(Wrapper, paragraphs))
    sizes = _sizes(style.size, style.min_size)

    def attempt(size: float, by_phrase: bool) -> Fitted:
        room = width / size * EM
        lines: list[Line] = []
        for paragraph, wrapper in zip(paragraphs, wrappers, strict=True):
            fills = paragraph.align == "justify" and paragraph.region != "ko"
            lines += wrapper.wrap(room, by_phrase and not fills)
        return _stacked(lines, size, style.line_height, room, height)

    for by_phrase in (True, False):
        for size in sizes:
            if (fitted := attempt(size, by_phrase)).fits:
                break
        else:
            continue
        if len(fitted.lines) == len(paragraphs) or not by_phrase:
            return fitted
        if _splits_word(fitted):
            smaller = (
                attempt(less, True) for less in sizes if size > less >= size * _SHRINK_FOR_WORDS
            )
            fitted = next(
                (each for each in smaller if each.fits and not _splits_word(each)), fitted
            )
        return _evened(fitted, paragraphs, wrappers, style.line_height, width, height)
    return fitted


def stack(lines: list[Line], line_height: float) -> tuple[list[float], float]:
    """Each line's baseline and the height of all, in ems. A line with ruby takes more room."""
    baselines, top, bottom = [], 0.0, 0.0
    for line in lines:
        paragraph = line.paragraph
        size = paragraph.pieces[0].look.line_size if len(paragraph.pieces) == 1 else _size(line)
        if paragraph.rubies and any(line.start <= r.start < line.end for r in paragraph.rubies):
            top = max(top, bottom + RUBY_SIZE * size)
        baselines.append(top + ASCENT * size)
        bottom = top + (ASCENT + DESCENT) * size
        top += line_height * size if paragraph.text else line_height / 2
    return baselines, bottom


def _stacked(
    lines: list[Line], size: float, line_height: float, room: float, height: float
) -> Fitted:
    baselines, depth = stack(lines, line_height)
    longest = max([line.width for line in lines])
    fits = depth * size <= height + 1e-6 and longest <= room + TOLERANCE
    return Fitted(size, lines, baselines, depth, longest, fits)


def _evened(
    fitted: Fitted,
    paragraphs: Sequence[Paragraph],
    wrappers: Sequence[Wrapper],
    line_height: float,
    width: float,
    height: float,
) -> Fitted:
    if all(paragraph.align != "center" for paragraph in paragraphs):
        return fitted
    room = width / fitted.size * EM
    lines: list[Line] = []
    for paragraph, wrapper in zip(paragraphs, wrappers, strict=True):
        own = [line for line in fitted.lines if line.paragraph is paragraph]
        lines += wrapper.evened(own, room) if paragraph.align == "center" else own
    evened = _stacked(lines, fitted.size, line_height, room, height)
    return evened if evened.fits else fitted


def _splits_word(fitted: Fitted) -> bool:
    return any(line.splits_word for line in fitted.lines if line.start and line.paragraph.region)


def _size(line: Line) -> float:
    """That of its largest letters."""
    pieces = (p for p in line.paragraph.pieces if p.start < line.end and p.end > line.start)
    return max((piece.look.line_size for piece in pieces), default=1)


@lru_cache(maxsize=256)
def _sizes(size: float, min_size: float | None) -> list[float]:
    sizes, floor = [], min(min_size or size, size)
    while size > floor:
        sizes.append(size)
        size -= max(_SHRINK_STEP, size // 12 * _SHRINK_STEP)
    return [*sizes, floor]
