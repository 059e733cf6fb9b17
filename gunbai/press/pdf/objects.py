"""A PDF file as numbered objects, in reportlab's syntax.

Each object is written as soon as it is added, so a file takes no more memory than its own size.
"""

import hashlib
import io
import zlib
from collections.abc import Iterable, Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

_BINARY_MARK = b"%\xe2\xe3\xcf\xd3\n"  # tells programs not to treat the file as text
_COMPRESSION = 3  # about twice as fast as zlib's usual level, for a tenth more bytes

Reference = str  # as in "12 0 R"
Dictionary = Mapping[str, object]


class PdfFile:
    """Takes dicts, lists, numbers, `text(...)`, and strings of PDF syntax such as "/Page"."""

    def __init__(self, version: str) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1)  # formatting asks it about encryption
        self._content = io.BytesIO()
        self._content.write(f"%PDF-{version}\n".encode() + _BINARY_MARK)
        self._offsets: dict[Reference, int] = {}

    def reserve(self) -> Reference:
        """A reference to an object that will be added later."""
        reference = f"{len(self._offsets) + 1} 0 R"
        self._offsets[reference] = 0
        return reference

    def add(self, value: object, reference: Reference | None = None) -> Reference:
        return self._write(_as_reportlab(value), reference)

    def add_stream(
        self, entries: Dictionary, data: bytes, reference: Reference | None = None
    ) -> Reference:
        """`data` is compressed, unless `entries` name the filter that it already went through."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, compressed(data)
        head = pdfdoc.format(_as_reportlab({**entries, "Length": len(data)}), self._document)
        return self._write(b"%b\nstream\n%b\nendstream" % (head, data), reference)

    def finish(self, catalog: Dictionary, information: Dictionary) -> bytes:
        root, info = self.add(catalog), self.add(information)
        with self._content.getbuffer() as written:
            identity = f"<{hashlib.sha256(written).hexdigest()[:32]}>"
        size, start = len(self._offsets) + 1, self._content.tell()
        rows = "".join(f"{offset:010} 00000 n \n" for offset in self._offsets.values())
        self._content.write(f"xref\n0 {size}\n0000000000 65535 f \n{rows}".encode())
        trailer = pdfdoc.PDFTrailer(start, size, Root=root, Info=info, ID=f"[{identity * 2}]")
        self._content.write(trailer.format(self._document))
        return self._content.getvalue()

    def _write(self, value: object, reference: Reference | None) -> Reference:
        reference = reference or self.reserve()
        self._offsets[reference] = self._content.tell()
        body = pdfdoc.format(value, self._document, toplevel=1)
        self._content.write(b"%b obj\n%b\nendobj\n" % (reference[:-2].encode(), body))
        return reference


def text(words: str) -> object:
    """Words as a PDF string, whatever characters they hold."""
    return pdfdoc.PDFString(words.encode(errors="replace").decode())


def compressed(data: bytes) -> bytes:
    return zlib.compress(data, _COMPRESSION)


def numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values])


def _as_reportlab(value: Any) -> object:
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _as_reportlab(each) for key, each in value.items()})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArrayCompact([_as_reportlab(each) for each in value])
    if isinstance(value, bool):
        return b"true" if value else b"false"
    if isinstance(value, float):
        return numbers([value], 5).encode()
    return str(value).encode() if isinstance(value, int | str) else value
