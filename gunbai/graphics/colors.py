"""Colours as layouts write them."""

import colorsys
import re
from functools import lru_cache
from typing import NamedTuple

from gunbai.phrases import say


class Color(NamedTuple):
    """Each part runs from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_PART = r"((?:\d{1,3}(?:\.\d*)?|\.\d+)%?)"
_FUNCTION = re.compile(
    rf"(rgb|hsl)a?\(\s*{_PART}(?:deg)?[\s,]+{_PART}[\s,]+{_PART}(?:[\s,/]+{_PART})?\s*\)"
)


@lru_cache(maxsize=1024)
def parse_color(text: str) -> Color:
    """`#a82f2a`, perhaps with two more digits for transparency; a name, `rgb()` or `hsl()`."""
    name = text.strip().lower()
    if found := _HEX.fullmatch(name):
        digits = found[1] if len(found[1]) > 4 else "".join(digit * 2 for digit in found[1])
        return Color(*(part / 255 for part in bytes.fromhex(digits)))
    if not name:
        raise ValueError(
            say('the colour is empty. A colour that begins with # needs quotes: "#a82f2a".')
        )
    if name == "transparent":
        return Color(0, 0, 0, 0)
    if found := _FUNCTION.fullmatch(name):
        return _function_color(*found.groups())
    from PIL import ImageColor

    if name in ImageColor.colormap:
        return Color(*(part / 255 for part in ImageColor.getrgb(name)))
    message = say('"{text}" is not a colour. Write one such as "#a82f2a" or navy.', text=text)
    raise ValueError(message)


def _function_color(kind: str, first: str, second: str, third: str, alpha: str | None) -> Color:
    opacity = _share(alpha or "1", 1)
    if kind == "rgb":
        return Color(_share(first, 255), _share(second, 255), _share(third, 255), opacity)
    hue = float(first.rstrip("%")) / 360
    return Color(*colorsys.hls_to_rgb(hue, _share(third, 100), _share(second, 100)), opacity)


def _share(text: str, whole: float) -> float:
    return min(float(text.rstrip("%")) / (100 if text.endswith("%") else whole), 1)


def parse_paint(text: str) -> Color | None:
    return None if text.strip().lower() == "none" else parse_color(text)


@lru_cache(maxsize=1024)
def mix(color: str, other: str, share: float) -> str:
    """`color` with `share` (0 to 1) of `other` stirred in."""
    share = min(max(share, 0), 1)
    pairs = zip(parse_color(color)[:3], parse_color(other)[:3], strict=True)
    return hex_code(Color(*(a + (b - a) * share for a, b in pairs)))


def hex_code(color: Color) -> str:
    """As a layout writes it, without its transparency."""
    return "#" + "".join(f"{round(part * 255):02x}" for part in color[:3])
