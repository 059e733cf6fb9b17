"""Colours as a press's four inks.

No colour profile is involved: whatever grey a colour holds is printed in black ink alone, so no
area gets more than three inks and greys stay neutral.
"""

from PIL import Image, ImageChops, ImageMath
from reportlab.lib.utils import ImageReader

from gunbai.graphics.colors import BLACK, Color

_DARK = 0.2  # text with no part brighter than this was meant as black


def inks(color: Color) -> tuple[float, float, float, float]:
    light = max(color[:3])
    cyan, magenta, yellow = (1 - part / light if light else 0 for part in color[:3])
    return cyan, magenta, yellow, 1 - light


def text_ink(color: Color) -> Color:
    """Near-black becomes black: small letters in several inks blur when the plates shift."""
    return BLACK._replace(alpha=color.alpha) if max(color[:3]) <= _DARK else color


class SeparatedImage(ImageReader):
    """An RGB or RGBA picture in four inks, by the rule of `inks`."""

    def __init__(self, image: Image.Image) -> None:
        super().__init__(_separated(image))
        self.getRGBData()  # type: ignore[no-untyped-call]
        # Pillow has no mode for CMYK with alpha, so the mask goes where reportlab keeps its own.
        self._dataA = ImageReader(image.getchannel("A")) if image.mode == "RGBA" else None


def _separated(image: Image.Image) -> Image.Image:
    parts = image.split()[:3]
    light = ImageChops.lighter(ImageChops.lighter(parts[0], parts[1]), parts[2])

    def ink(part: Image.Image) -> Image.Image:
        share = ImageMath.lambda_eval(
            lambda of: (of["light"] - of["part"]) * 255 / of["light"], light=light, part=part
        )
        return share.convert("L")  # type: ignore[no-any-return]

    return Image.merge("CMYK", [*map(ink, parts), ImageChops.invert(light)])
