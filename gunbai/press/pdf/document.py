"""Pages of marks as the bytes of a PDF. The same pages always give the same bytes."""

from collections.abc import Iterable
from typing import NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from gunbai.graphics.geometry import shift
from gunbai.graphics.marks import Marks, Placed
from gunbai.graphics.units import Size
from gunbai.press.pdf.painter import PRINT_DPI, Painter
from gunbai.text.fonts import BUNDLED_FAMILIES, load_font

rl_config.useA85 = 0  # ASCII85 only makes the file larger and slower to write

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}


class Bookmark(NamedTuple):
    title: str
    level: int = 0
    y: float = 0


class Page(NamedTuple):
    size: Size
    marks: Marks
    bookmarks: tuple[Bookmark, ...] = ()
    bleed: float = 0  # how much of each edge a print shop trims off


class Details(NamedTuple):
    title: str = ""
    language: str = ""
    flip: str | None = None  # the edge on which to print both sides, if they must line up
    dpi: int = PRINT_DPI  # bitmaps are reduced to this
    cmyk: bool = False


def pdf_bytes(pages: Iterable[Page], details: Details) -> bytes:
    canvas = Canvas(
        "",
        invariant=1,
        pageCompression=1,
        # Otherwise the file names a Helvetica that it does not embed.
        initialFontName=load_font(BUNDLED_FAMILIES["sans"].regular).name,  # type: ignore[arg-type]
        lang=details.language or None,
    )
    _describe(canvas, details)
    painter = Painter(canvas, details.dpi, details.cmyk)
    for number, page in enumerate(pages):
        canvas.setPageSize(page.size)
        if page.bleed:
            _mark_bleed(canvas, page)
        painter.paint((Placed(page.marks, shift(0, -page.size.height)),))
        for index, bookmark in enumerate(page.bookmarks):
            key = f"{number}.{index}"
            canvas.bookmarkHorizontalAbsolute(key, page.size.height - bookmark.y)
            canvas.addOutlineEntry(bookmark.title, key, bookmark.level)
        canvas.showPage()
    painter.finish()
    return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]


def _mark_bleed(canvas: Canvas, page: Page) -> None:
    (width, height), bleed = page.size, page.bleed
    canvas.setBleedBox((0, 0, width, height))
    canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))


def _describe(canvas: Canvas, details: Details) -> None:
    canvas.setTitle(details.title)
    canvas.setCreator("Gunbai")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[details.flip])
