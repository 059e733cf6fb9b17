"""Marks as pixels, by way of their PDF, so that an image cannot differ from the print."""

import math
from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from gunbai.press.pdf import Details, Page, pdf_bytes
from gunbai.typeset.geometry import Box, rectangle, shift
from gunbai.typeset.marks import Marks, Placed
from gunbai.typeset.units import INCH, Size


def card_page(marks: Marks, size: Size, bleed: float = 0) -> Page:
    """One side of a card as a page of its own."""
    shown = Box(0, 0, *size).grown(bleed)
    placed = Placed(marks, shift(bleed, bleed), rectangle(shown))
    return Page(Size(shown.width, shown.height), (placed,))


def rasterise(pages: Sequence[Page], dpi: float) -> Iterator[Image.Image]:
    """An RGB image of each page. PDFium must not be used from two threads at once."""
    if not pages:
        return
    document = pypdfium2.PdfDocument(pdf_bytes(pages, Details(dpi=math.ceil(dpi))))
    try:
        for page in document:
            yield page.render(scale=dpi / INCH).to_pil().convert("RGB")
    finally:
        document.close()
