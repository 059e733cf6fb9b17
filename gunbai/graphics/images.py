"""Picture files: their size as they are meant to be seen, and their pixels when needed."""

import hashlib
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from gunbai.graphics.bitmap import Bitmap, SvgOptions, is_svg
from gunbai.inputs.faults import Place, refusal
from gunbai.phrases import say

MAX_PIXELS = 100_000_000
_LARGEST_SVG = 6000  # pixels along the longer side
_LINE_ART = 2  # sharp edges need twice the pixels of a photograph
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_ENDINGS = (b"\xff\xd9", b"IEND\xaeB`\x82")  # of a whole JPEG and a whole PNG
_ENDING_BYTES = 8
_QUARTER_TURNS = (5, 6, 7, 8)  # EXIF orientations that swap width and height


def read_bitmap(path: Path, options: SvgOptions | None = None) -> Bitmap:
    """Raises InputError if the file is damaged, and ValueError if an SVG lacks the element."""
    if is_svg(path):
        return _read_svg(path, options or SvgOptions())
    with _opened(path) as image, path.open("rb") as file:
        width, height = image.size
        # Only the header's EXIF: for a PNG, Pillow's own lookup would decode every pixel.
        exif = Image.Image.getexif(image)
        if exif.get(ExifTags.Base.Orientation) in _QUARTER_TURNS:
            width, height = height, width
        digest = hashlib.file_digest(file, "sha256").hexdigest()
        file.seek(-_ENDING_BYTES, os.SEEK_END)
        if not file.read().endswith(_ENDINGS):  # perhaps cut short, which only decoding shows
            image.draft(None, (1, 1))
            image.load()
        return Bitmap(digest, width, height, image.format in ("JPEG", "MPO"), path)


def pixels(bitmap: Bitmap, width: int) -> Image.Image:
    """The picture upright, as RGB or RGBA, for a place that is `width` pixels wide."""
    scale = min(width * (_LINE_ART if bitmap.scalable else 1) / bitmap.width, 1)
    size = (max(round(bitmap.width * scale), 1), max(round(bitmap.height * scale), 1))
    if bitmap.scalable:
        from gunbai.graphics.svg import svg_pixels

        return svg_pixels(bitmap.svg, bitmap.path, size, bitmap.fonts)
    from gunbai.graphics.color_profiles import in_srgb

    with _opened(bitmap.path) as image:
        image.draft(None, (max(size), max(size)))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):  # 16-bit grey, which a plain conversion would burn out
            upright = upright.convert("I").point(lambda level: level / 257).convert("L")
        if upright.mode != "CMYK":
            colors = "L" if upright.mode in ("1", "L", "LA") else "RGB"
            upright = upright.convert(colors + "A" * upright.has_transparency_data)
        reduced = upright.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
        return in_srgb(reduced, image.info.get("icc_profile"))


def _read_svg(path: Path, options: SvgOptions) -> Bitmap:
    from gunbai.graphics.svg import read_svg

    svg = read_svg(path, options)
    sides = (svg.width, svg.height)
    width, height = (max(round(side / max(sides) * _LARGEST_SVG), 1) for side in sides)
    digest = hashlib.sha256(svg.document.encode()).hexdigest()
    return Bitmap(
        digest, width, height, False, path, svg.fills, svg.document, options.fonts, svg.warnings
    )


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    too_large = refusal(
        Place(path),
        say(
            "the picture has more than {most} megapixels. Scale it down.", most=MAX_PIXELS // 10**6
        ),
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise refusal(
            Place(path),
            say("this is not a picture, or it is damaged. Save it again as PNG or JPEG."),
        ) from error
