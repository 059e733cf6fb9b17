"""Changes that a layout asks for in an SVG: other colours, or one element alone."""

import re
from collections.abc import Mapping
from contextlib import suppress
from xml.etree.ElementTree import Element, SubElement

from gunbai.graphics.colors import BLACK, Color, hex_code, parse_color

NAMESPACE = "{http://www.w3.org/2000/svg}"
_LAYER = "{http://www.inkscape.org/namespaces/inkscape}groupmode"
_PAINTS = ("fill", "stroke", "stop-color", "flood-color", "color")
_DECLARATION = re.compile(rf"(?<![\w-])({'|'.join(_PAINTS)})\s*:\s*(rgb\([^)]*\)|[#\w]+)")
_RGB = re.compile(r"rgb\(\s*(\d{1,3})\s*,\s*(\d{1,3})\s*,\s*(\d{1,3})\s*\)")
_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def is_layer(element: Element) -> bool:
    return element.get(_LAYER) == "layer"


def swap_colors(root: Element, swaps: Mapping[Color, Color | None]) -> None:
    """Give whatever has one of the old colours its new one, or no paint at all."""

    def swapped(text: str) -> str:
        found = _RGB.fullmatch(text.strip())
        with suppress(ValueError, KeyError):
            old = Color(*(int(n) / 255 for n in found.groups())) if found else parse_color(text)
            return hex_code(new) if (new := swaps[old]) else "none"
        return text

    def in_styles(styles: str) -> str:
        return _DECLARATION.sub(lambda found: f"{found[1]}:{swapped(found[2])}", styles)

    if BLACK in swaps:
        root.attrib.setdefault("fill", "black")  # what has no fill of its own is black
    for element in root.iter():
        for name in element.attrib.keys() & _PAINTS:
            element.set(name, swapped(element.attrib[name]))
        if "style" in element.attrib:
            element.set("style", in_styles(element.attrib["style"]))
        if tag_of(element) == "style":
            element.text = in_styles(element.text or "")


def keep_only(root: Element, wanted: Element) -> None:
    """Show `wanted` alone, even if it was hidden. It may still refer to the rest."""
    parents = {child: parent for parent in root.iter() for child in parent}
    line = [wanted]
    while line[-1] is not root:
        line.append(parents[line[-1]])
    if any(tag_of(element) in ("defs", "symbol") for element in line):  # drawn only where used
        _set_aside(root, list(root))
        SubElement(root, f"{NAMESPACE}use", href=f"#{wanted.get('id')}")
        return
    for element in line[:-1]:
        parent = parents[element]
        _set_aside(parent, [other for other in parent if other is not element])
        element.attrib.pop("display", None)
        element.attrib.pop("visibility", None)
        if "style" in element.attrib:
            element.set("style", _HIDING.sub("", element.attrib["style"]))


def _set_aside(parent: Element, children: list[Element]) -> None:
    aside = set(children)
    parent[:] = [child for child in parent if child not in aside]
    SubElement(parent, f"{NAMESPACE}defs").extend(children)
