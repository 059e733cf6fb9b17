"""How well text stands out from what is drawn behind it, as a WCAG contrast ratio."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from gunbai.graphics.colors import Color
from gunbai.graphics.geometry import Box
from gunbai.graphics.marks import Mark, Marks, Placed, Run, Shared
from gunbai.graphics.units import INCH, Size
from gunbai.press.raster import card_page, rasterise

_DPI = 36
_POOR_SHARE = 1 / 3  # of the ground: a thin rule or a speck behind the text does not count


class Grounds:
    """Cards without their text. Most share theirs, so few have to be turned into pixels."""

    def __init__(self) -> None:
        self._image = lru_cache(maxsize=512)(_pixels)
        self._shared: dict[Shared, Shared] = {}
        self._latest: tuple[Marks, Size, Image.Image] | None = None

    def contrast(self, marks: Marks, size: Size, ink: Box, color: Color) -> float:
        """The ratio, from 1 to 21, on the worst third of the ground under `ink`."""
        if not self._latest or self._latest[0] is not marks or self._latest[1] != size:
            self._latest = marks, size, self._image(self._without_text(marks), size)
        seen, scale = ink.overlap(Box(0, 0, *size)), _DPI / INCH
        if not (seen.width and seen.height):
            return 21
        left, top = math.floor(seen.x * scale), math.floor(seen.y * scale)
        right, bottom = math.ceil(seen.right * scale), math.ceil(seen.bottom * scale)
        ground = self._latest[2].crop((left, top, right, bottom))
        area = ground.width * ground.height
        ratios = sorted((_ratio(color, pixel), n) for n, pixel in ground.getcolors(area) or ())
        covered = 0
        for ratio, count in ratios:
            if (covered := covered + count) >= _POOR_SHARE * area:
                return ratio
        return 21

    def _without_text(self, marks: Marks) -> Marks:
        kept: list[Mark] = []
        for mark in marks:
            if isinstance(mark, Placed):
                if inner := self._without_text(mark.marks):
                    kept.append(mark._replace(marks=inner))
            elif isinstance(mark, Shared):
                if mark not in self._shared:
                    self._shared[mark] = Shared(self._without_text(mark.marks))
                kept.append(self._shared[mark])
            elif not isinstance(mark, Run):
                kept.append(mark)
        return tuple(kept)


def _pixels(marks: Marks, size: Size) -> Image.Image:
    (image,) = rasterise([card_page(marks, size)], _DPI)
    return image


@lru_cache(maxsize=65536)
def _ratio(color: Color, pixel: tuple[int, ...]) -> float:
    ground = [level / 255 for level in pixel]
    ink = [
        part * color.alpha + g * (1 - color.alpha) for part, g in zip(color, ground, strict=False)
    ]
    darker, lighter = sorted((_luminance(ink), _luminance(ground)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(rgb: Sequence[float]) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
