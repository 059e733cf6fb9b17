"""Marks as pixels, by way of their PDF, so that an image cannot differ from the print."""

import io
import math
from collections.abc import Iterator, Sequence

from PIL import Image

from gunbai.graphics.geometry import Box, rectangle, shift
from gunbai.graphics.marks import Marks, Placed
from gunbai.graphics.units import INCH, Size
from gunbai.press.pdf.document import Details, Page, pdf_bytes
from gunbai.press.pixels import page_images


def card_page(marks: Marks, size: Size, bleed: float = 0) -> Page:
    """One side of a card as a page of its own."""
    shown = Box(0, 0, *size).grown(bleed)
    placed = Placed(marks, shift(bleed, bleed), rectangle(shown))
    return Page(Size(shown.width, shown.height), (placed,), bleed=bleed)


def in_pixels(size: Size, dpi: float) -> tuple[int, int]:
    return max(round(size.width / INCH * dpi), 1), max(round(size.height / INCH * dpi), 1)


def rasterise(pages: Sequence[Page], dpi: float) -> Iterator[Image.Image]:
    """An RGB image of each page. PDFium must not be used from two threads at once."""
    if pages:
        pdf = pdf_bytes(pages, Details(dpi=math.ceil(dpi)))
        yield from page_images(pdf, [in_pixels(page.size, dpi) for page in pages])


def png_bytes(image: Image.Image) -> bytes:
    """Compressed lightly, for a picture that is shown once and not kept."""
    image.save(png := io.BytesIO(), "PNG", compress_level=1)
    return png.getvalue()
