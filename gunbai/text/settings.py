"""Reads `fonts` and `styles` from game.yaml."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path, PurePath
from typing import Any

from gunbai.graphics.colors import parse_color
from gunbai.graphics.units import parse_length, parse_number
from gunbai.inputs.faults import InputError, choices_hint, refusal
from gunbai.inputs.files import find_file
from gunbai.inputs.nodes import Node, yes_or_no
from gunbai.phrases import say
from gunbai.text.fonts.book import FontBook
from gunbai.text.fonts.families import BOLD, BUNDLED_FAMILIES, REGULAR, Family, family_of
from gunbai.text.fonts.files import Face, named_instances, own_faces
from gunbai.text.fonts.installed import installed_family
from gunbai.text.styles import ALIGN, BUILT_IN_STYLES, Features, NamedStyle, TypeLength

STYLE_KEYS = ("font", "size", "bold", "italic", "color", "letter_spacing", "align")
_FONT_KEYS = ("regular", "bold", "italic", "bold_italic", "weight")


def read_fonts(
    settings: Node, folder: Path, language: str = "", texts: Iterable[str] = ()
) -> FontBook:
    """The game's fonts and named styles. What is wrong in them is complained of to `settings`."""
    own = {}
    for name, entry in settings.get("fonts").mapping().items():
        try:
            own[name] = _family(entry, folder)
        except InputError as error:
            entry.faults.extend(error.faults)
            own[name] = BUNDLED_FAMILIES["sans"]  # so that the other faults can still be found
    known = FontBook(own).known
    styles = {}
    for name, entry in settings.get("styles").mapping().items():
        style = BUILT_IN_STYLES.get(name, NamedStyle())
        for key, value in entry.mapping(STYLE_KEYS).items():
            style = value.parsed(lambda text: restyled(style, key, text, known), style)  # noqa: B023
        styles[name] = style
    return FontBook(own, styles, language, texts)


def restyled(style: NamedStyle, key: str, text: str, known: Callable[[str], str]) -> NamedStyle:
    """`style` with one of `STYLE_KEYS` set. Raises ValueError at a wrong key or value."""
    parsers: Mapping[str, Callable[[str], Any]] = {
        "font": known,
        "size": parse_relative_size,
        "bold": yes_or_no,
        "italic": yes_or_no,
        "color": parse_color,
        "letter_spacing": parse_letter_spacing,
        "align": _alignment,
    }
    if key not in parsers:
        hint = choices_hint(key, STYLE_KEYS)
        raise ValueError(say('"{key}" is not a known key here. {hint}', key=key, hint=hint))
    return style._replace(**{key: parsers[key](text)})


def parse_type_size(text: str) -> float:
    if not 1 <= (size := parse_length(text, unit=1)) <= 2000:
        message = say('"{text}" is not a size of type. Give one in points, such as 9.', text=text)
        raise ValueError(message)
    return size


def parse_letter_spacing(text: str) -> TypeLength:
    """Points, or a share of the size of type: `0.5`, `0.2mm`, `10%` or `0.1em`."""
    if text.strip().endswith("em"):
        return TypeLength(share=parse_number(text.strip().removesuffix("em")))
    points = parse_length(text, unit=1)
    return TypeLength(points, parse_length(text, whole=1, unit=1) - points)


def parse_features(text: str) -> Features:
    """OpenType features by their tags, with a minus before those to turn off: `smcp, -liga`."""
    words = text.replace(",", " ").split()
    for word in words:
        if not re.fullmatch("[-+]?[A-Za-z0-9]{4}", word):
            message = say(
                '"{word}" is not a font feature. Give its four letters, such as smcp or -liga.',
                word=word,
            )
            raise ValueError(message)
    return tuple((word[-4:], not word.startswith("-")) for word in words)


def parse_relative_size(text: str) -> TypeLength:
    """Points, or a percentage of the box's size of type."""
    if text.strip().endswith("%"):
        return TypeLength(share=parse_type_size(text.strip().removesuffix("%")) / 100)
    return TypeLength(parse_type_size(text))


def _alignment(text: str) -> str:
    if text not in ALIGN:
        hint = choices_hint(text, ALIGN)
        raise ValueError(say('"{text}" is not an alignment. {hint}', text=text, hint=hint))
    return text


def _family(entry: Node, folder: Path) -> Family:
    """One file or installed family, or a file for each look."""
    if not isinstance(entry.value, dict):
        return _named(entry, folder, REGULAR)
    keys = entry.mapping(_FONT_KEYS)
    if not entry.need("regular").given:
        return BUNDLED_FAMILIES["sans"]
    weight = entry.get("weight").parsed(_weight, REGULAR)
    family = _named(keys["regular"], folder, weight)
    if "bold" in keys:
        bold = _named(keys["bold"], folder, max(BOLD, weight))
        family = family._replace(bold=bold.regular, bold_italic=bold.italic)
    if "italic" in keys:
        italic = _named(keys["italic"], folder, weight, italic=True)
        family = family._replace(italic=italic.regular, bold_italic=italic.bold)
    if "bold_italic" in keys:
        both = _named(keys["bold_italic"], folder, max(BOLD, weight), italic=True)
        family = family._replace(bold_italic=both.regular)
    return family


def _weight(text: str) -> float:
    if not 1 <= (weight := parse_number(text)) <= 1000:
        raise ValueError(
            say('"{text}" is not a weight. Give one from 100 (thin) to 900 (black).', text=text)
        )
    return weight


def _named(entry: Node, folder: Path, weight: float, italic: bool = False) -> Family:
    """The family in `File.ttc`, in its face `File.ttc#Name`, or installed under a name."""
    name = entry.text()
    file, _, face = name.rpartition("#")
    if not PurePath(file).suffix:
        file, face = name, ""
    try:
        path = find_file(file, folder, entry.place)
    except InputError:
        if PurePath(file).suffix:
            raise
        if family := installed_family(name):
            return family
        message = say(
            'no font called "{name}" is installed. Install it, or put its file in the '
            "game's folder and give the file's name.",
            name=name,
        )
        raise refusal(entry.place, message) from None
    faces = own_faces(path)
    if face:
        return _chosen(faces, face.strip(), entry)
    return family_of([each for each in faces if each.family == faces[0].family], weight, italic)


def _chosen(faces: list[Face], name: str, entry: Node) -> Family:
    """A collection's face by its name or its number from 0, or a variable font's named style."""
    for face in faces:
        if name.casefold() in (str(face.font.index), *map(str.casefold, face.names)):
            kin = [face, *(other for other in faces if other.family == face.family)]
            return family_of(kin, REGULAR if face.axes else face.weight, face.italic)
    instances = dict(named_instances(faces[0]))
    for instance, font in instances.items():
        if name.casefold() == instance.casefold():
            return Family(font)
    hint = choices_hint(name, instances or [face.names[-1] for face in faces if face.names])
    message = say('the file has no font called "{name}". {hint}', name=name, hint=hint)
    raise refusal(entry.place, message)
