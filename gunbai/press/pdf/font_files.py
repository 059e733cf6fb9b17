"""The used part of a font, embedded as composite (Type 0) PDF fonts."""

import re
import struct
import zlib
from collections.abc import Iterator, Mapping, Sequence

import uharfbuzz as hb

from gunbai.graphics.fonts import Font
from gunbai.inputs.faults import Place, refusal
from gunbai.phrases import say
from gunbai.press.pdf.objects import Dictionary, PdfFile, Reference
from gunbai.text.fonts.files import EM, opened, postscript_name
from gunbai.text.glyphs import glyph_outline

# The text is already shaped, and colour glyphs are drawn as shapes.
_NEEDLESS = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"COLR", b"CPAL", b"SVG ",
    b"CBDT", b"CBLC", b"sbix", b"vhea", b"vmtx", b"VORG", b"VVAR")  # fmt: skip
_FLAGS = hb.SubsetFlags
_SYMBOLIC = 4
_CMAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


def embed_font(
    file: PdfFile, font: Font, texts: Sequence[Mapping[int, str]]
) -> Iterator[Reference]:
    """A PDF font for each of `texts`, which give the text that each glyph is copied as."""
    glyphs = sorted({glyph for each in texts for glyph in each})
    name = _subset_name(font, glyphs)
    outlines = file.add(_glyph_font(file, font, glyphs, name))
    for each in texts:
        yield file.add(
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-V" if font.vertical else "/Identity-H",
                "DescendantFonts": [outlines],
                "ToUnicode": file.add_stream({}, _to_unicode(each)),
            }
        )


def _glyph_font(file: PdfFile, font: Font, glyphs: list[int], name: str) -> Dictionary:
    entries: dict[str, object]
    if "glyf" in opened(font).face.table_tags:
        drawn = (
            dict.fromkeys(glyphs, _inked_glyph(font)) if font.colored else {g: g for g in glyphs}
        )
        subset, new_ids = _subset(font, [*drawn.values()], keep_ids=False)
        places = bytearray(2 * max(glyphs, default=0) + 2)
        for glyph, outline in drawn.items():
            struct.pack_into(">H", places, 2 * glyph, new_ids.get(outline) or 0)
        program = subset.blob.data
        stream = {"FontFile2": file.add_stream({"Length1": len(program)}, program)}
        entries = {"Subtype": "/CIDFontType2", "CIDToGIDMap": file.add_stream({}, bytes(places))}
    else:
        subset, _ = _subset(font, glyphs, keep_ids=True)  # PDF has no such map for this kind
        program = subset.reference_table("CFF ").data
        stream = {"FontFile3": file.add_stream({"Subtype": "/CIDFontType0C"}, program)}
        entries = {"Subtype": "/CIDFontType0"}
    advance = opened(font).get_glyph_h_advance
    return {
        "Type": "/Font",
        **entries,
        "BaseFont": name,
        "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
        "FontDescriptor": file.add({**_descriptor(font, name), **stream}),
        "W": "[" + "\n".join(f"{glyph}[{advance(glyph)}]" for glyph in glyphs) + "]",
    }


def _inked_glyph(font: Font) -> int:
    """Stands, unseen, for every emoji: they have no outline, and PDFium would not copy them."""
    every = range(1, opened(font).face.glyph_count)
    return next((glyph for glyph in every if glyph_outline(font, glyph)), 0)


def _subset(font: Font, glyphs: list[int], keep_ids: bool) -> tuple[hb.Face, hb.Map]:
    """A font of only `glyphs`, with any axes fixed, and the id that each glyph has in it."""
    face = opened(font).face
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(hb.Set(glyphs))
    wanted.drop_table_tag_set.update(hb.Set({int.from_bytes(tag) for tag in _NEEDLESS}))
    wanted.flags = (
        (_FLAGS.RETAIN_GIDS if keep_ids else _FLAGS.DEFAULT)
        | _FLAGS.NO_HINTING
        | _FLAGS.NO_LAYOUT_CLOSURE
        | _FLAGS.DESUBROUTINIZE
        | _FLAGS.CFF_IDENTITY_CHARSET
        | _FLAGS.DOWNGRADE_CFF2
    )
    if face.has_var_data:
        wanted.pin_all_axes_to_default(face)
        for tag, value in font.axes:
            wanted.pin_axis_location(face, tag, value)
    try:
        plan = hb.SubsetPlan(face, wanted)
        return plan.execute(), hb.Map(plan.old_to_new_glyph_mapping)
    except (RuntimeError, MemoryError) as error:
        message = say("this font is damaged, and cannot be embedded. Use another copy of it.")
        raise refusal(Place(font.path), message) from error


def _descriptor(font: Font, name: str) -> Dictionary:
    scaled = opened(font)
    head = scaled.face.reference_table("head").data.ljust(44, b"\0")
    box = [side * EM // scaled.face.upem for side in struct.unpack_from(">4h", head, 36)]
    ascent, descent, cap_height = (
        scaled.get_metric_position_with_fallback(hb.OTMetricsTag[metric])
        for metric in ("HORIZONTAL_ASCENDER", "HORIZONTAL_DESCENDER", "CAP_HEIGHT")
    )
    return {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": _SYMBOLIC,
        "FontBBox": box,
        "ItalicAngle": scaled.get_style_value(hb.StyleTag.SLANT_ANGLE),
        "Ascent": ascent,
        "Descent": descent,
        "CapHeight": cap_height,
        "StemV": round(scaled.get_style_value(hb.StyleTag.WEIGHT) / 5),
    }


def _subset_name(font: Font, glyphs: list[int]) -> str:
    """Six capitals that tell subsets apart, then the font's own name."""
    code = zlib.crc32(repr((font.axes, font.vertical, glyphs)).encode())
    tag = "".join(chr(ord("A") + code // 26**place % 26) for place in range(6))
    name = postscript_name(font)[:63]
    if font.axes:  # the file is named after its default style, which is often the thinnest
        name = name.partition("-")[0] + "".join(f"_{at:.0f}{axis}" for axis, at in font.axes)
    return f"/{tag}+{re.sub(r'[^A-Za-z0-9_-]', '', name)}"


def _to_unicode(texts: Mapping[int, str]) -> bytes:
    rows = [
        f"<{glyph:04x}> <{text.encode('utf-16-be', 'replace').hex()}>\n"
        for glyph, text in sorted(texts.items())
    ]
    blocks = (rows[first : first + 100] for first in range(0, len(rows), 100))
    body = "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
    return _CMAP.format(body).encode()
