"""Font files opened with HarfBuzz, and the faces in them."""

import struct
import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from gunbai.graphics.fonts import Font
from gunbai.inputs.faults import Place, refusal
from gunbai.inputs.files import BUNDLED_LAYOUTS, read_bytes
from gunbai.phrases import say

EM = 1000  # glyphs are measured in thousandths of an em, as in PDF
BUNDLED_FONTS = BUNDLED_LAYOUTS / "fonts"
_MAX_MB = 100
_MAX_FACES = 200
_PADDING = 3  # bytes after the last table, which some tools count and leave out
_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_OUTLINES = frozenset(("glyf", "CFF ", "CFF2"))
_NAME = hb.OTNameIdPredefined
_own_files: dict[str, hb.Blob] = {}  # by identity


class Face(NamedTuple):
    """What a file says of one of its fonts."""

    font: Font
    family: str
    names: tuple[str, ...]  # all that it answers to by itself, such as "Fira Sans Bold"
    weight: float  # 400 is regular and 700 bold
    width: float  # 100 is normal
    italic: bool
    axes: dict[str, tuple[float, float]]  # the range of each, if it is a variable font


@cache
def opened(font: Font) -> hb.Font:
    """The font as HarfBuzz uses it, at `EM` units to the em."""
    scaled = hb.Font(_face(Font(font.identity, font.path, font.index)))
    scaled.scale = (EM, EM)
    scaled.set_variations(dict(font.axes))
    return scaled


def own_faces(path: Path) -> list[Face]:
    """The faces of a game's font file. It is read whole, so that the file can be replaced."""
    content = read_bytes(path, _MAX_MB)
    file = Font(f"{len(content)}-{zlib.crc32(content):08x}", path)
    blob = _own_files.setdefault(file.identity, hb.Blob(content))
    faces = list(_faces(file, blob)) if content.startswith(_SIGNATURES) else []
    if faces and not any(_is_cut_short(content, face.font.index) for face in faces):
        return faces
    if content.startswith(b"wOF"):
        message = say("this is a web font. Use the font's .ttf or .otf file.")
    else:
        message = say(
            "this is not a TrueType or OpenType font with outlines, or it is damaged. "
            "Use a .ttf, .otf or .ttc file."
        )
    raise refusal(Place(path), message)


def installed_faces(path: Path) -> list[Face]:
    """The faces of one of the computer's font files; none, if it cannot be used."""
    try:
        status = path.stat()
        blob = hb.Blob.from_file_path(path)
    except (OSError, UnicodeError, hb.HarfBuzzError):
        return []
    return list(_faces(Font(f"{path}-{status.st_size}-{status.st_mtime_ns}", path), blob))


def postscript_name(font: Font) -> str:
    return str(opened(font).face.get_name(_NAME.POSTSCRIPT_NAME) or "Font")


def named_instances(face: Face) -> Iterator[tuple[str, Font]]:
    """The styles that a variable font offers by name, such as "Condensed Bold"."""
    whole = opened(face.font).face
    for instance in whole.named_instances:
        axes = tuple(zip(face.axes, instance.design_coords, strict=False))
        yield whole.get_name(instance.subfamily_name_id) or "", replace(face.font, axes=axes)


@cache
def _face(font: Font) -> hb.Face:
    # Any other file is mapped into memory, so only the parts that are used are read.
    blob = _own_files.get(font.identity) or hb.Blob.from_file_path(font.path)
    return hb.Face(blob, font.index)


def _is_cut_short(content: bytes, index: int) -> bool:
    """Whether a table ends past the file's end. HarfBuzz would print its glyphs as blanks."""
    start = struct.unpack_from(">I", content, 12 + 4 * index)[0] if content[:4] == b"ttcf" else 0
    (count,) = struct.unpack_from(">H", content, start + 4)
    tables = content[start + 12 : start + 12 + 16 * count]
    return any(
        tag != b"DSIG" and offset + length > len(content) + _PADDING  # a signature is not needed
        for tag, offset, length in struct.iter_unpack(">4s4xII", tables)
    )


def _faces(file: Font, blob: hb.Blob) -> Iterator[Face]:
    for index in range(min(hb.Face(blob).count, _MAX_FACES)):
        face = hb.Face(blob, index)
        if face.glyph_count and _OUTLINES.intersection(face.table_tags):
            colored = face.has_color_layers or face.has_color_paint
            yield _described(replace(file, index=index, colored=colored), face)


def _described(font: Font, face: hb.Face) -> Face:
    style = hb.Font(face).get_style_value
    family = face.get_name(_NAME.TYPOGRAPHIC_FAMILY) or face.get_name(_NAME.FONT_FAMILY)
    kinds = (_NAME.TYPOGRAPHIC_FAMILY, _NAME.FONT_FAMILY, _NAME.FULL_NAME, _NAME.POSTSCRIPT_NAME)
    entries = (entry for entry in face.list_names() if entry.name_id in kinds)
    names = (face.get_name(entry.name_id, entry.language) for entry in entries)
    return Face(
        font,
        family or font.path.stem,
        tuple(dict.fromkeys(filter(None, names))),
        weight=style(hb.StyleTag.WEIGHT),
        width=style(hb.StyleTag.WIDTH),
        italic=bool(style(hb.StyleTag.ITALIC)),
        axes={axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos},
    )
