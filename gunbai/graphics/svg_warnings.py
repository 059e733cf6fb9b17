"""What an SVG may hold that would print wrongly, or not at all."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from gunbai.graphics.svg_edits import tag_of
from gunbai.inputs.faults import excerpt
from gunbai.phrases import say

_FAMILY = re.compile(r"(?<![\w-])font-family\s*:\s*([^;}]+)")
_SHORTHAND = re.compile(r"(?<![\w-])font\s*:[^;}]*?\d[a-z%]+(?:/\S+)?\s+([^;}]+)")
_GENERIC = ("serif", "sansserif", "sans", "inherit")


def svg_warnings(root: Element, drawn: Element, fonts: Iterable[str]) -> Iterator[str]:
    """A message for each thing in `drawn` that is lost. `fonts` are the families at hand."""
    elements = list(drawn.iter())
    sheets = "".join(e.text or "" for e in root.iter() if tag_of(e) == "style")
    # Illustrator keeps its own data in a foreignObject, which asks for an extension to be shown.
    if any(tag_of(e) == "foreignObject" and "requiredExtensions" not in e.attrib for e in elements):
        yield say(
            "this SVG holds HTML (foreignObject), which is left out. "
            "Export it with plain SVG text, or as PNG."
        )
    if any(tag_of(element) == "flowRoot" and _has_words(element) for element in elements):
        yield say(
            "this SVG holds flowed text (flowRoot), which is left out. "
            "In Inkscape, select it and choose Path > Object to Path."
        )
    if "var(" in sheets or any("var(" in v for e in elements for v in e.attrib.values()):
        yield say(
            "this SVG uses CSS variables, var(), so some of its colours or sizes will be wrong. "
            "Write their values in their place, or save it as PNG."
        )
    if any(tag_of(element) == "text" and _has_words(element) for element in elements):
        families = dict.fromkeys([*_families(sheets), *_text_families(root, set(elements))])
        at_hand = {*_GENERIC, *map(_key, fonts)}
        if lacking := [family for family in families if _key(family) not in at_hand]:
            yield say(
                "this SVG has text in a font that Gunbai lacks ({fonts}), so it prints in another. "
                'Add the font to "fonts" in game.yaml, or turn the text into outlines.',
                fonts=excerpt(", ".join(lacking), 80),
            )


def _text_families(root: Element, drawn: set[Element]) -> Iterator[str]:
    """The family that each piece of text asks for first, by itself or through its ancestors."""
    waiting = [(root, "")]
    while waiting:
        element, inherited = waiting.pop()
        styles = f"font-family:{element.get('font-family', '')};{element.get('style', '')}"
        family = [inherited, *_families(styles)][-1]
        is_text = tag_of(element) in ("text", "tspan", "textPath") and (element.text or "").strip()
        if family and is_text and element in drawn:
            yield family
        waiting += [(child, family) for child in element]


def _families(styles: str) -> list[str]:
    lists = _FAMILY.findall(styles) + _SHORTHAND.findall(styles)
    return [first for each in lists if (first := each.split(",")[0].strip(" \n'\""))]


def _has_words(element: Element) -> bool:
    return bool("".join(element.itertext()).strip())


def _key(family: str) -> str:
    return re.sub(r"[\s-]", "", family).lower()
