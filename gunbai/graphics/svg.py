"""SVG pictures, drawn by resvg. They may use the bundled fonts, and no other file."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from gunbai.graphics.flat_svg import flat_fills
from gunbai.graphics.images import Fills
from gunbai.inputs.faults import Place, excerpt, refusal
from gunbai.inputs.files import BUNDLED_LAYOUTS, read_bytes

_MAX_MB = 20
_MAX_FLAT_BYTES = 100_000  # beyond this, pixels are quicker to make and to print
_LENGTH = re.compile(r"\s*([\d.]+(?:e[-+]?\d+)?)\s*(px|pt|pc|mm|cm|in)?\s*")
_PIXELS = {"px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, None: 1}
_SANS, _SERIF = "Fira Sans", "BIZ UDPMincho"


def read_svg(path: Path) -> tuple[tuple[float, float], Fills]:
    """Its width and height, and its outlines if it is flat."""
    root = _document(path)
    size = _size(root, path)
    fills = flat_fills(root, *size) if path.stat().st_size <= _MAX_FLAT_BYTES else ()
    if not fills:
        svg_pixels(path, 8, 8)  # so that one which cannot be drawn is listed with the other faults
    return size, fills


def svg_pixels(path: Path, width: int, height: int) -> Image.Image:
    import resvg_py
    from PIL.PngImagePlugin import PngImageFile

    root = _document(path)
    if "viewBox" not in root.attrib:
        root.set("viewBox", "0 0 {} {}".format(*_size(root, path)))
    root.attrib.update(width=str(width), height=str(height))
    has_text = any(element.tag.endswith("text") for element in root.iter())
    try:
        png = resvg_py.svg_to_bytes(
            ElementTree.tostring(root, encoding="unicode"),
            dpi=96,
            skip_system_fonts=True,  # so that every computer prints the same
            font_files=sorted(map(str, BUNDLED_LAYOUTS.glob("fonts/*.ttf"))) if has_text else None,
            font_family=_SANS,
            sans_serif_family=_SANS,
            serif_family=_SERIF,
        )
    except (ValueError, RecursionError) as error:
        message = f"this SVG cannot be drawn ({excerpt(str(error), 80)}). Save it as PNG."
        raise refusal(Place(path), message) from error
    return PngImageFile(io.BytesIO(png)).convert("RGBA")


def _document(path: Path) -> ElementTree.Element:
    try:
        root = ElementTree.fromstring(read_bytes(path, _MAX_MB))
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        message = f"this is not an SVG picture, or it is damaged ({error}). Save it again."
        raise refusal(Place(path), message) from error
    if root.tag == "svg":  # browsers draw it without its namespace, and resvg does not
        root.set("xmlns", "http://www.w3.org/2000/svg")
    for element in root.iter():
        if element.tag.rpartition("}")[2] == "a":
            continue
        for name, target in element.attrib.items():
            if name.endswith("href") and not _lies_within(target, element.tag):
                message = f'this SVG links to "{excerpt(target)}". Embed that picture in it.'
                raise refusal(Place(path), message)
    return root


def _lies_within(target: str, tag: str) -> bool:
    # resvg takes whatever is no data URL for the name of an image's file, even "#/../x".
    if tag.endswith("mage") and not re.fullmatch(r"#[\w-]+", target):
        return bool(re.match(r"data:image/[\w+.-]+;base64,", target))
    return target.startswith("#")


def _size(root: ElementTree.Element, path: Path) -> tuple[float, float]:
    lengths = [_LENGTH.fullmatch(root.get(name, "")) for name in ("width", "height")]
    try:
        sides = [float(found[1]) * _PIXELS[found[2]] for found in lengths if found]
        if len(sides) < 2:
            sides = [float(part) for part in root.get("viewBox", "").replace(",", " ").split()[2:]]
        if len(sides) == 2 and 1e-6 < min(sides) <= max(sides) < 1e9:
            return sides[0], sides[1]
    except ValueError:
        pass
    raise refusal(Place(path), "this SVG does not say how large it is. Give it a viewBox.")
