"""Colours as a press's four inks, by way of an ICC profile and within a limit on the ink."""

import io
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PIL import Image, ImageCms, ImageFilter

from gunbai.graphics.colors import Color
from gunbai.inputs.faults import Place, refusal
from gunbai.inputs.files import read_bytes
from gunbai.phrases import say

DEFAULT_PROFILE = Path(__file__).with_name("profiles") / "swop-240.icc"
INK_LIMIT = 240  # percent of all four inks together, which any press can take
_GRID = 33  # points along each side of the table from RGB to inks
_DARK = 0.2  # text with no part brighter than this was meant as black
_NEUTRAL = 0.03  # the most by which the parts of a grey differ
_BLACK_TRIALS = 6

Pixel = tuple[int, ...]  # each part from 0 to 255


class Separation:
    """Shapes and pictures go through one table, so that a colour is the same in both."""

    space = "/DeviceCMYK"
    operator = "k"

    def __init__(self, path: Path, ink_limit: int) -> None:
        self.path = path
        self.profile = read_bytes(path, limit_mb=50)
        try:
            press = ImageCms.ImageCmsProfile(io.BytesIO(self.profile))
            screen = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
            to_inks = _transform(screen, press, "RGB", "CMYK")
            self._to_screen = _transform(press, screen, "CMYK", "RGB")
        except (OSError, ImageCms.PyCMSError) as error:
            message = say("this is not a CMYK colour profile. Ask the shop for its .icc file.")
            raise refusal(Place(path), message) from error
        self.name = press.profile.profile_description or path.stem
        self.version = press.profile.version
        self._table = self._make_table(to_inks, ink_limit)
        self._black_ramp = self._seen([(0, 0, 0, black) for black in range(256)])

    def area(self, color: Color) -> tuple[float, ...]:
        red, green, blue = (round(part * 255) for part in color[:3])
        inks = self.picture(Image.new("RGB", (1, 1), (red, green, blue)))
        return tuple(ink / 255 for ink in inks.tobytes())

    def line(self, color: Color) -> tuple[float, ...]:
        """Greys are black ink alone: letters in several inks blur when the plates shift."""
        lightest, darkest = max(color[:3]), min(color[:3])
        if lightest <= _DARK:
            return 0, 0, 0, 1
        if lightest - darkest > _NEUTRAL:
            return self.area(color)
        misses = [abs(green - color.green * 255) for _, green, _ in self._black_ramp]
        return 0, 0, 0, misses.index(min(misses)) / 255

    def picture(self, image: Image.Image) -> Image.Image:
        return image.filter(self._table)

    def as_printed(self, image: Image.Image) -> Image.Image:
        """An RGB image in the colours that the press will give it."""
        return self._to_screen.apply(self.picture(image))

    def _make_table(
        self, to_inks: ImageCms.ImageCmsTransform, ink_limit: int
    ) -> ImageFilter.Color3DLUT:
        levels = [round(255 * step / (_GRID - 1)) for step in range(_GRID)]
        colors = [(red, green, blue) for blue in levels for green in levels for red in levels]
        inks = _converted(colors, to_inks)
        most = ink_limit * 255 // 100 - 2  # each ink may be rounded up by half a step
        heavy = [index for index, pixel in enumerate(inks) if sum(pixel) > most]
        for index, pixel in zip(heavy, self._thinned([inks[i] for i in heavy], most), strict=True):
            inks[index] = pixel
        inks[-1] = (0, 0, 0, 0)  # white is bare paper
        shares = [ink / 255 for pixel in inks for ink in pixel]
        return ImageFilter.Color3DLUT(_GRID, shares, channels=4, target_mode="CMYK")

    def _thinned(self, heavy: Sequence[Pixel], most: int) -> list[Pixel]:
        """For each colour, the likest of a few mixes that trade coloured ink for black."""
        rounds = [
            [_with_more_black(pixel, trial / (_BLACK_TRIALS - 1), most) for pixel in heavy]
            for trial in range(_BLACK_TRIALS)
        ]
        looks = [self._seen(mixes) for mixes in rounds]
        thinned = []
        for index, wanted in enumerate(self._seen(heavy)):
            misses = [math.dist(wanted, look[index]) for look in looks]
            thinned.append(rounds[misses.index(min(misses))][index])
        return thinned

    def _seen(self, inks: Sequence[Pixel]) -> list[Pixel]:
        return _converted(inks, self._to_screen)


@cache
def load_separation(profile: Path | None = None, ink_limit: int | None = None) -> Separation:
    return Separation(profile or DEFAULT_PROFILE, ink_limit or INK_LIMIT)


def _transform(
    source: ImageCms.ImageCmsProfile,
    target: ImageCms.ImageCmsProfile,
    *modes: str,
) -> ImageCms.ImageCmsTransform:
    """Colours that the press can make stay as they are, and black becomes its darkest black."""
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(source, target, modes[0], modes[1], intent, flags)


def _converted(pixels: Sequence[Pixel], transform: ImageCms.ImageCmsTransform) -> list[Pixel]:
    if not pixels:
        return []
    data = bytes(part for pixel in pixels for part in pixel)
    image = transform.apply(Image.frombytes(transform.input_mode, (len(pixels), 1), data))
    return list(zip(*(band.tobytes() for band in image.split()), strict=True))


def _with_more_black(pixel: Pixel, share: float, most: int) -> Pixel:
    """Black goes `share` of the way to full, and the other inks fall evenly to fit the limit."""
    *colored, black = pixel
    black += round((255 - black) * share)
    while (excess := sum(colored) + black - most) > 0:
        cut = math.ceil(excess / sum(ink > 0 for ink in colored))
        colored = [max(ink - cut, 0) for ink in colored]
    return (*colored, black)
