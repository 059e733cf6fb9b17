"""Bitmaps as PDF images. Only a few are held as pixels at a time."""

import io
import os
import warnings
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from PIL import Image

from gunbai.graphics.bitmap import Bitmap
from gunbai.graphics.images import pixels
from gunbai.press.pdf.inks import Inks
from gunbai.press.pdf.objects import PdfFile, Reference, compressed

_MOST_THREADS = 4  # each may hold a photograph of many megapixels
_BATCH = 16


class _Encoded(NamedTuple):
    size: tuple[int, int]
    filter: str
    colors: bytes
    alpha: bytes | None


def embed_images(
    file: PdfFile, references: Mapping[Bitmap, Reference], widths: Mapping[Bitmap, int], inks: Inks
) -> None:
    """Write each bitmap under its reference, reduced to its width in pixels."""
    bitmaps = list(references)
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    # Warning filters are shared by all threads, so they are put back once, here.
    with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(threads) as pool:
        for start in range(0, len(bitmaps), _BATCH):
            batch = bitmaps[start : start + _BATCH]
            images = pool.map(lambda bitmap: _encoded(bitmap, widths[bitmap], inks), batch)
            for bitmap, image in zip(batch, images, strict=True):
                _write(file, image, inks.space, references[bitmap])


def _encoded(bitmap: Bitmap, width: int, inks: Inks) -> _Encoded:
    image, alpha = pixels(bitmap, width), None
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        alpha = compressed(image.getchannel("A").tobytes())
        image = _without_dark_fringe(image)
    colors = inks.picture(image.convert("RGB"))
    if bitmap.photo and colors.mode == "RGB":  # JPEG's ripples could pass a press's ink limit
        colors.save(jpeg := io.BytesIO(), "JPEG", quality=92, subsampling=0)
        return _Encoded(image.size, "/DCTDecode", jpeg.getvalue(), alpha)
    return _Encoded(image.size, "/FlateDecode", compressed(colors.tobytes()), alpha)


def _write(file: PdfFile, image: _Encoded, space: str, reference: Reference) -> None:
    width, height = image.size
    common = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": width,
        "Height": height,
        "BitsPerComponent": 8,
    }
    entries = {**common, "ColorSpace": space, "Filter": image.filter}
    if image.alpha:
        mask = {**common, "ColorSpace": "/DeviceGray", "Filter": "/FlateDecode"}
        entries["SMask"] = file.add_stream(mask, image.alpha)
    file.add_stream(entries, image.colors, reference)


def _without_dark_fringe(image: Image.Image) -> Image.Image:
    """Some viewers blend in the black under clear pixels, so those take the colour nearby."""
    nearby = image.reduce(16).resize(image.size, Image.Resampling.NEAREST)
    nearby.paste(image, mask=image.getchannel("A").point(lambda level: level and 255))
    return nearby
