"""A PDF's pages as images. It imports little, since every worker of an export loads it."""

from collections.abc import Iterable, Iterator
from contextlib import closing

import pypdfium2
from PIL import Image
from pypdfium2 import raw


def page_images(pdf: bytes, sizes: Iterable[tuple[int, int]]) -> Iterator[Image.Image]:
    """Each page as an RGB image of exactly its size in `sizes`."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number, (width, height) in enumerate(sizes):
            # The library's own `render` takes a scale and rounds up, which can add a pixel.
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)
            with closing(bitmap), closing(document[number]) as page:
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
                raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
                image = bitmap.to_pil().convert("RGB")
            yield image
