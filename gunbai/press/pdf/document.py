"""Pages of marks as the bytes of a PDF. The same pages always give the same bytes."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gunbai.graphics.marks import Marks
from gunbai.graphics.units import Size
from gunbai.press.pdf.bookmarks import Target, write_bookmarks
from gunbai.press.pdf.inks import RGB, Inks
from gunbai.press.pdf.objects import Dictionary, PdfFile, text
from gunbai.press.pdf.painter import Painter

PRINT_DPI = 300
_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", None: "/Simplex"}
_DATE = "D:20000101000000Z"  # PDF/X needs a date, and the real one would make every file differ
_SHEET = re.compile(rb"/GunbaiSheet <((?:[0-9a-f]{2})+)>")
_PDFX = "PDF/X-1a:2003"


class Bookmark(NamedTuple):
    title: str
    level: int = 0
    y: float = 0


class Page(NamedTuple):
    size: Size
    marks: Marks
    bookmarks: tuple[Bookmark, ...] = ()
    bleed: float = 0  # how much of each edge a print shop trims off


class OutputIntent(NamedTuple):
    """The press that a PDF/X file is made for."""

    name: str
    profile: bytes


class Details(NamedTuple):
    title: str = ""
    language: str = ""
    flip: str | None = None  # the edge on which to print both sides, if they must line up
    dpi: int = PRINT_DPI  # bitmaps are reduced to this
    inks: Inks = RGB
    intent: OutputIntent | None = None  # makes it PDF/X-1a, for CMYK pages with no transparency
    sheet: str = ""  # of the workbook that it was made from, which `sheet_of` reads back


def pdf_bytes(pages: Iterable[Page], details: Details) -> bytes:
    # PDF/X-1a:2003 rests on PDF 1.4, which has none of the printing preferences of 1.7.
    file = PdfFile("1.4" if details.intent else "1.7")
    painter = Painter(file, details.dpi, details.inks)
    tree = file.reserve()
    references, targets = [], []
    for page in pages:
        height = page.size.height
        entries = {"Type": "/Page", "Parent": tree, **painter.page(page.marks, height)}
        reference = file.add({**entries, **_page_boxes(page, details)})
        references.append(reference)
        targets += [
            Target(title, level, reference, height - y) for title, level, y in page.bookmarks
        ]
    painter.finish()
    file.add({"Type": "/Pages", "Kids": references, "Count": len(references)}, tree)

    catalog: dict[str, object] = {"Type": "/Catalog", "Pages": tree}
    if details.language:
        catalog["Lang"] = text(details.language)
    if targets:
        catalog["Outlines"] = write_bookmarks(file, targets)
    if details.intent:
        catalog["OutputIntents"] = [_output_intent(file, details.intent)]
    else:
        catalog["ViewerPreferences"] = {"PrintScaling": "/None", "Duplex": _DUPLEX[details.flip]}
    return file.finish(catalog, _information(details))


def sheet_of(path: Path) -> str:
    """The workbook's sheet that a PDF of ours was made from, if it is there and names one."""
    with suppress(OSError):
        if path.is_file() and (found := _SHEET.search(path.read_bytes())):
            return bytes.fromhex(found[1].decode()).decode(errors="replace")
    return ""


def _page_boxes(page: Page, details: Details) -> Dictionary:
    (width, height), bleed = page.size, page.bleed
    whole = (0, 0, width, height)
    if not (bleed or details.intent):
        return {"MediaBox": whole}
    trim = (bleed, bleed, width - bleed, height - bleed)
    return {"MediaBox": whole, "BleedBox": whole, "TrimBox": trim}


def _output_intent(file: PdfFile, intent: OutputIntent) -> Dictionary:
    return {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": text(intent.name),
        "Info": text(intent.name),
        "DestOutputProfile": file.add_stream({"N": 4}, intent.profile),
    }


def _information(details: Details) -> Dictionary:
    words = {"Title": details.title, "Creator": "Gunbai", "Producer": "Gunbai and ReportLab"}
    words |= {"CreationDate": _DATE, "ModDate": _DATE}
    if details.intent:
        words |= {"GTS_PDFXVersion": _PDFX, "GTS_PDFXConformance": _PDFX}
    entries = {"Trapped": "/False", **{key: text(value) for key, value in words.items()}}
    if details.sheet:
        entries["GunbaiSheet"] = f"<{details.sheet.encode(errors='replace').hex()}>"
    return entries
