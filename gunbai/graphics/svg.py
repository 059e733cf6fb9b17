"""SVG pictures, drawn by resvg. They may use the game's fonts and ours, and no other file."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from gunbai.graphics.bitmap import Fills, SvgOptions
from gunbai.graphics.colors import hex_code
from gunbai.graphics.flat_svg import flat_fills
from gunbai.graphics.geometry import Box
from gunbai.graphics.svg_edits import NAMESPACE, is_layer, keep_only, swap_colors, tag_of
from gunbai.graphics.svg_warnings import svg_warnings
from gunbai.inputs.faults import Fault, Place, choices_hint, excerpt, refusal
from gunbai.inputs.files import BUNDLED_LAYOUTS, read_bytes
from gunbai.phrases import say

if TYPE_CHECKING:
    from PIL import Image

_MAX_MB = 20
_MAX_FLAT_CHARACTERS = 100_000  # beyond this, pixels are quicker to make and to print
_LENGTH = re.compile(r"\s*([\d.]+(?:e[-+]?\d+)?)\s*(px|pt|pc|mm|cm|in)?\s*")
_PIXELS = {"px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, None: 1}
_SANS, _SERIF = "Fira Sans", "BIZ UDPMincho"
_MEASURING_PIXELS = 1200


class Svg(NamedTuple):
    width: float
    height: float
    fills: Fills  # its outlines, if it is flat
    document: str  # as it is to be drawn
    warnings: tuple[Fault, ...]


def read_svg(path: Path, options: SvgOptions) -> Svg:
    """The picture, changed as `options` say."""
    element, in_place, color, swaps, fonts = options
    root = drawn = _document(path)
    if element:
        drawn = _with_id(root, element, path)
        keep_only(root, drawn)
        if tag_of(drawn) == "symbol" and "viewBox" in drawn.attrib:
            _show(root, Box(0, 0, *_view(drawn, path)[2:]))
    if "viewBox" not in root.attrib:
        root.set("viewBox", "0 0 {:f} {:f}".format(*_size(root, path)))
    if element and not (in_place or is_layer(drawn) or "viewBox" in drawn.attrib):
        _show(root, _drawn_area(root, path, fonts))
    if swaps:
        swap_colors(root, dict(swaps))
    if color and "currentcolor" in _text(root, path).lower():
        root.attrib.setdefault("color", hex_code(color))
    size, document = _size(root, path), _text(root, path)
    fills = flat_fills(root, *size) if len(document) <= _MAX_FLAT_CHARACTERS else ()
    if not fills:
        svg_pixels(document, path, (8, 8), fonts)  # so that a fault in it is listed with the others
    messages = svg_warnings(root, drawn, _families(fonts))
    warnings = tuple(Fault(Place(path), message, "warning", "svg") for message in messages)
    return Svg(*size, fills, document, warnings)


def svg_pixels(
    document: str, path: Path, size: tuple[int, int], fonts: tuple[Path, ...]
) -> "Image.Image":
    import resvg_py
    from PIL.PngImagePlugin import PngImageFile

    root = ElementTree.fromstring(document)
    root.attrib.update(width=str(size[0]), height=str(size[1]))
    has_text = any(tag_of(element) == "text" for element in root.iter())
    try:
        png = resvg_py.svg_to_bytes(
            _text(root, path),
            dpi=96,
            skip_system_fonts=True,  # so that every computer prints the same
            font_files=list(map(str, _font_files(fonts))) if has_text else None,
            font_family=_SANS,
            sans_serif_family=_SANS,
            serif_family=_SERIF,
        )
    except ValueError as error:
        message = say(
            "this SVG cannot be drawn ({reason}). Save it as PNG.", reason=excerpt(str(error), 80)
        )
        raise refusal(Place(path), message) from error
    return PngImageFile(io.BytesIO(png)).convert("RGBA")


def _font_files(own: tuple[Path, ...]) -> list[Path]:
    return [*own, *sorted(BUNDLED_LAYOUTS.glob("fonts/*.[ot]t[fc]"))]


def _families(own: tuple[Path, ...]) -> Iterator[str]:
    """The names by which resvg knows the fonts."""
    from fontTools.ttLib import TTFont, TTLibError

    for file in _font_files(own):
        with suppress(TTLibError, KeyError), TTFont(file, lazy=True, fontNumber=0) as font:
            yield font["name"].getDebugName(16) or font["name"].getDebugName(1) or ""


def _document(path: Path) -> Element:
    try:
        root = ElementTree.fromstring(read_bytes(path, _MAX_MB))
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        message = say(
            "this is not an SVG picture, or it is damaged ({reason}). Save it again.", reason=error
        )
        raise refusal(Place(path), message) from error
    for element in root.iter():
        if not element.tag.startswith("{"):  # browsers draw it without its namespace; resvg not
            element.tag = NAMESPACE + element.tag
        for name, target in element.attrib.items():
            if name.endswith("href") and not _lies_within(target, tag_of(element)):
                message = say(
                    'this SVG links to "{file}". Embed that picture in it.', file=excerpt(target)
                )
                raise refusal(Place(path), message)
    return root


def _text(root: Element, path: Path) -> str:
    try:
        return ElementTree.tostring(root, encoding="unicode")
    except RecursionError as error:
        message = say("this SVG has too many groups inside each other. Save it as PNG.")
        raise refusal(Place(path), message) from error


def _lies_within(target: str, tag: str) -> bool:
    # resvg takes whatever is no data URL for the name of an image's file, even "#/../x".
    if tag.endswith("mage") and not re.fullmatch(r"#[\w-]+", target):
        return bool(re.match(r"data:image/[\w+.-]+;base64,", target))
    return tag == "a" or target.startswith("#")


def _with_id(root: Element, name: str, path: Path) -> Element:
    """The element of that id, or else with that name in Inkscape's list of layers."""
    label = "{http://www.inkscape.org/namespaces/inkscape}label"
    named = {e.attrib[key]: e for key in (label, "id") for e in root.iter() if key in e.attrib}
    if name not in named:
        message = say(
            '"{file}" has no element with the id "{name}". {hint}',
            file=path.name,
            name=excerpt(name),
            hint=choices_hint(name, named),
        )
        raise ValueError(message)
    return named[name]


def _drawn_area(root: Element, path: Path, fonts: tuple[Path, ...]) -> Box:
    """The part of the page on which anything is drawn, found by drawing it."""
    page = _view(root, path)
    scale = _MEASURING_PIXELS / max(page.width, page.height)
    width, height = (max(round(side * scale), 1) for side in page[2:])
    found = svg_pixels(_text(root, path), path, (width, height), fonts).getchannel("A").getbbox()
    if not found:
        return page
    left, top, right, bottom = (edge / scale for edge in found)
    return Box(page.x + left, page.y + top, right - left, bottom - top)


def _show(root: Element, area: Box) -> None:
    root.set("viewBox", " ".join(f"{number:f}" for number in area))
    root.attrib.update(width=f"{area.width:f}", height=f"{area.height:f}")


def _view(element: Element, path: Path) -> Box:
    try:
        view = Box(*map(float, element.get("viewBox", "").replace(",", " ").split()))
        if _is_usable(view.width, view.height):
            return view
    except (ValueError, TypeError):
        pass
    raise refusal(Place(path), say("this SVG does not say how large it is. Give it a viewBox."))


def _size(root: Element, path: Path) -> tuple[float, float]:
    lengths = [_LENGTH.fullmatch(root.get(name, "")) for name in ("width", "height")]
    try:
        width, height = (float(found[1]) * _PIXELS[found[2]] for found in lengths if found)
    except ValueError:
        return _view(root, path)[2:]
    return (width, height) if _is_usable(width, height) else _view(root, path)[2:]


def _is_usable(*sides: float) -> bool:
    return all(1e-6 < side < 1e9 for side in sides)
