"""An Excel workbook cut down to the parts that hold its cells, in the form that openpyxl takes.

openpyxl refuses a whole workbook over one unusual chart, fill or date of creation, as WPS and
Hancom Office write them, and knows neither Excel's strict format nor parts named with backslashes.
"""

import io
import re
import zipfile
from xml.etree import ElementTree

from gunbai.inputs.spreadsheet.archive import Archive

_UNNEEDED = r"docProps/|customXml/|xl/(?:drawings|chart|pivot|externalLinks|comments|calcChain)"
_STRICT_NAMESPACES = {
    b"purl.oclc.org/ooxml/spreadsheetml/main": (
        b"schemas.openxmlformats.org/spreadsheetml/2006/main"
    ),
    b"purl.oclc.org/ooxml/officeDocument/relationships": (
        b"schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}
_FONT_PARTS = ("b", "i", "strike", "color", "vertAlign")


def needed_parts(archive: Archive) -> dict[str, bytes]:
    parts = {}
    for stored in archive.zipped.namelist():
        name = stored.replace("\\", "/").lstrip("/")
        if name.endswith((".xml", ".rels")) and not re.match(_UNNEEDED, name):
            data = archive.read(stored)
            for strict, usual in _STRICT_NAMESPACES.items():
                data = data.replace(strict, usual)
            parts[name] = data.replace(b"\\", b"/") if name.endswith(".rels") else data
    if styles := parts.get("xl/styles.xml"):
        parts["xl/styles.xml"] = _fonts_and_formats(styles)
    return parts


def packed(parts: dict[str, bytes]) -> io.BytesIO:
    with zipfile.ZipFile(package := io.BytesIO(), "w") as zipped:
        for name, data in parts.items():
            zipped.writestr(name, data)
    return package


def _fonts_and_formats(styles: bytes) -> bytes:
    root = ElementTree.fromstring(styles)
    root[:] = [
        part for name in ("numFmts", "fonts", "cellXfs") for part in root.findall(f"{{*}}{name}")
    ]
    for font in root.iterfind("{*}fonts/{*}font"):
        font[:] = [part for name in _FONT_PARTS for part in font.findall(f"{{*}}{name}")]
    for style in root.iterfind("{*}cellXfs/{*}xf"):
        style[:] = []
        style.attrib = {key: style.get(key, "0") for key in ("numFmtId", "fontId")}
    trimmed: bytes = ElementTree.tostring(root)
    return trimmed
