"""Lengths and sizes as people write them. Inside the program everything is in points."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from gunbai.inputs.faults import choices_hint
from gunbai.phrases import say

INCH = 72.0
MM = INCH / 25.4
PIXEL = INCH / 300
BLEED = 3 * MM  # how far a background runs past the cut, unless another bleed is set
SAFE = 3 * MM  # how far inside the cut everything that matters stays
_LARGEST = 5000 * MM  # about the largest page that PDF allows

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0, "px": PIXEL}
_NUMBER = r"(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,2})?"
_TERM = re.compile(rf"([-+]?)({_NUMBER})(mm|cm|in|pt|px|%)?")
_SUM = re.compile(rf"{_TERM.pattern}(?:(?=[-+]){_TERM.pattern})*")
_SIZE = re.compile(rf"({_NUMBER})(mm|cm|in|pt|px)?[x×]({_NUMBER})(mm|cm|in|pt|px)?")


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width / MM, 1):g} × {round(self.height / MM, 1):g} mm"


CARD_SIZES = {
    "standard": Size(63 * MM, 88 * MM),
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "square": Size(2.5 * INCH, 2.5 * INCH),
}
PAPERS = {
    "a4": Size(210 * MM, 297 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "a5": Size(148 * MM, 210 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "tabloid": Size(11 * INCH, 17 * INCH),
}


@lru_cache(maxsize=4096)
def parse_length(text: str, whole: float = 0, unit: float = MM) -> float:
    """`4`, `0.5in` or `100% - 8`. A bare number counts `unit`s, and `%` is a share of `whole`."""
    compact = _compact(text).replace("--", "+").replace("+-", "-")
    if not _SUM.fullmatch(compact):
        message = say(
            '"{text}" is not a length. Write one such as 4, 0.5in or 100% - 8.', text=text
        )
        raise ValueError(message)
    units = {**_UNITS, "%": whole / 100, "": unit}
    length = sum(float(sign + n) * units[name] for sign, n, name in _TERM.findall(compact))
    if abs(length) > _LARGEST:
        message = say('"{text}" is longer than 5 metres. Check the number and its unit.', text=text)
        raise ValueError(message)
    return float(length)


def parse_size(text: str, named: Mapping[str, Size] = CARD_SIZES) -> Size:
    """A name from `named`, `63x88` in millimetres or `2.5x3.5in`; `sideways` may follow."""
    compact = _compact(text)
    if compact.endswith("sideways"):
        return parse_size(compact.removesuffix("sideways").rstrip("-,"), named).turned()
    if compact in named:
        return named[compact]
    if not (found := _SIZE.fullmatch(compact)):
        message = say(
            '"{text}" is not a size. {hint} '
            "Or give the width and height, as in 63x88 (millimetres) or 2.5x3.5in.",
            text=text,
            hint=choices_hint(compact, named),
        )
        raise ValueError(message)
    unit = found[4] or "mm"
    size = Size(parse_length(found[1] + (found[2] or unit)), parse_length(found[3] + unit))
    if min(size) < 1 * MM:
        message = say('"{text}" is less than 1 mm across. For inches, write 2.5x3.5in.', text=text)
        raise ValueError(message)
    return size


def parse_number(text: str) -> float:
    compact = _compact(text)
    if not re.fullmatch(rf"[-+]?{_NUMBER}", compact) or abs(float(compact)) > 1e6:
        raise ValueError(say('"{text}" should be a number, such as 1.5.', text=text))
    return float(compact)


def parse_positive(text: str) -> float:
    if (number := parse_number(text)) < 0.001:
        raise ValueError(say('"{text}" should be more than 0.', text=text))
    return number


def parse_share(text: str) -> float:
    """From 0 to 1, written as `0.4` or `40%`."""
    compact = _compact(text)
    if found := re.fullmatch(rf"({_NUMBER})(%?)", compact):
        share = float(found[1]) / (100 if found[2] else 1)
        if share <= 1:
            return share
    raise ValueError(say('"{text}" should be from 0 to 1, or from 0% to 100%.', text=text))


def _compact(text: str) -> str:
    """Without spaces, except between digits: `4 5` must not turn into 45."""
    return re.sub(r"(?<![\d.])\s+|\s+(?![\d.])", "", unicodedata.normalize("NFKC", text).lower())
