"""Font files, the families that layouts name, and the order of fallback between them."""

import io
import re
import sys
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from gunbai.inputs.faults import InputError, Place, choices_hint, refusal
from gunbai.inputs.files import BUNDLED_LAYOUTS, find_file, read_bytes
from gunbai.inputs.nodes import Node


@dataclass(frozen=True)
class Font:
    name: str  # as reportlab knows it
    widths: Mapping[str, float] = field(compare=False, repr=False)  # in 1/1000 em


class Family(NamedTuple):
    regular: Path
    bold: Path


def _bundled(regular: str, bold: str = "") -> Family:
    return Family(*(BUNDLED_LAYOUTS / f"fonts/{name}.ttf" for name in (regular, bold or regular)))


BUNDLED_FAMILIES = {
    "sans": _bundled("FiraSans-Regular", "FiraSans-SemiBold"),
    "italic": _bundled("FiraSans-Italic", "FiraSans-SemiBold"),
    "gothic": _bundled("BIZUDPGothic-Regular", "BIZUDPGothic-Bold"),
    "mincho": _bundled("BIZUDPMincho-Regular", "BIZUDPGothic-Bold"),
    "brush": _bundled("YujiSyuku-Regular"),
    "symbols": _bundled("DejaVuSans", "DejaVuSans-Bold"),
}
_MAX_MB = 100
_FALLBACK = ("gothic", "sans", "symbols", "brush")


class FontBook:
    """The families of one game. A file is parsed only when a character needs it."""

    def __init__(self, own: Mapping[str, Family]) -> None:
        self._families = {**BUNDLED_FAMILIES, **own}
        self._fallback = (*_FALLBACK, *own)
        self._fonts: dict[tuple[str, bool], Font] = {}

    def known(self, family: str) -> str:
        """`family`, if there is one of that name. The empty name leaves the choice to the text."""
        if family and family not in self._families:
            hint = choices_hint(family, self._families)
            raise ValueError(f'no font is called "{family}". {hint} Add your own in game.yaml.')
        return family

    def font(self, family: str, bold: bool = False) -> Font:
        if (family, bold) not in self._fonts:
            self._fonts[family, bold] = load_font(self._families[self.known(family)][bold])
        return self._fonts[family, bold]

    def font_for(self, character: str, family: str, bold: bool) -> Font | None:
        """The first font that has `character`, beginning with `family`."""
        fonts = (self.font(name, bold) for name in (family, *self._fallback))
        return next((font for font in fonts if character in font.widths), None)


def read_fonts(node: Node, folder: Path) -> FontBook:
    """The book for `fonts:` in game.yaml, where a family is a file, or a regular and a bold one."""
    own = {}
    for name, entry in node.mapping().items():
        regular = bold = entry
        if isinstance(entry.value, dict):
            regular = entry.need("regular")
            bold = entry.mapping(Family._fields).get("bold", regular)
        try:
            own[name] = Family(*(_usable(file, folder) for file in (regular, bold)))
        except InputError as error:
            node.faults.extend(error.faults)
            own[name] = BUNDLED_FAMILIES["sans"]  # so that the other faults can still be found
    return FontBook(own)


def load_font(path: Path) -> Font:
    status = path.stat()
    return _parsed(path, status.st_size, status.st_mtime_ns)


def _usable(file: Node, folder: Path) -> Path:
    path = find_file(file.text(), folder, file.place)
    load_font(path)
    return path


@cache
def _parsed(path: Path, _size: int, _modified: int) -> Font:
    content = read_bytes(path, _MAX_MB)
    try:
        parsed = TTFont("", io.BytesIO(content), asciiReadable=False)
    except Exception as error:  # reportlab's parser fails on a damaged file in many ways
        raise refusal(
            Place(path),
            "this is not a TrueType font that can be embedded. "
            "Use the font's .ttf version; most .otf files hold another kind of outline.",
        ) from error
    face = parsed.face
    # reportlab takes two files with one PostScript name for the same font.
    name = f"{re.sub(r'[^A-Za-z0-9-]', '', face.name.decode('latin-1'))}-{zlib.crc32(content):08x}"
    parsed.fontName, face.name = name, name.encode()
    pdfmetrics.registerFont(parsed)
    glyphs = face.charToGlyph
    drawn = (code for code in face.charWidths if glyphs.get(code) and code <= sys.maxunicode)
    return Font(name, {chr(code): face.charWidths[code] for code in drawn})
