"""Text to glyphs, with HarfBuzz. Lengths here are in thousandths of an em.

Each word is shaped once and remembered, since cards say the same words over and over.
"""

import sys
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import uharfbuzz as hb

from gunbai.graphics.fonts import Font
from gunbai.text.fonts.files import EM, opened
from gunbai.text.words import WordTable, words

_VARIATION_SELECTORS = (*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
# Soft hyphens, joiners and direction marks draw nothing, so a font need not have them.
_FORMATTING = "\r\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
INVISIBLE = frozenset((*_FORMATTING, *map(chr, _VARIATION_SELECTORS)))

VERTICAL_ORIGIN = 880  # how far above its baseline PDF hangs an upright glyph
_BY_CHARACTER = hb.BufferClusterLevel.MONOTONE_CHARACTERS
_ONLY_VISIBLE = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES


def stretches(text: str) -> bool:
    """Whether justifying a line widens the gap after this character, or this glyph's text."""
    return text == " " or "\u2e80" <= text < "\ua000" or "\uff01" <= text < "\uffa0"


class Glyph(NamedTuple):
    id: int
    text: str  # what it stands for when it is copied: "fi" for a ligature
    advance: int
    x: int = 0  # how far it is moved along the line
    y: int = 0  # and up from it


class Shaper:
    """Shapes and measures text in one font."""

    def __init__(self, font: Font) -> None:
        self._font = font
        self._opened = opened(font)
        self._features = dict(font.features)
        self._shaped = cache(self._shape)
        self._widths = WordTable(self._measure, font.vertical)

    def has(self, character: str) -> bool:
        return bool(self._opened.get_nominal_glyph(ord(character)))

    def widths(self, text: str) -> Iterator[int]:
        """The width of each character. The first of a ligature has that of the whole."""
        return map(ord, self._widths.of(text))

    def glyphs(self, text: str) -> list[Glyph]:
        every = words(text, self._font.vertical)
        return [glyph for word in every for _, glyph in self._shaped(word)]

    def natural_advance(self, glyph: int) -> int:
        """How far a PDF viewer moves on after `glyph`, unless it is told otherwise."""
        return EM if self._font.vertical else int(self._opened.get_glyph_h_advance(glyph))

    def _measure(self, word: str) -> str:
        """Each width as the character with that code, so that widths can be joined as text."""
        widths = [0] * len(word)
        for position, glyph in self._shaped(word):
            widths[position] += glyph.advance
        return "".join([chr(min(max(width, 0), sys.maxunicode)) for width in widths])

    def _shape(self, word: str) -> list[tuple[int, Glyph]]:
        """Each glyph, with the position in `word` of the first character that it stands for."""
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, word)])
        buffer.direction = "ttb" if self._font.vertical else "ltr"
        buffer.language = "und"  # or else this computer's language would choose letter forms
        buffer.guess_segment_properties()
        buffer.cluster_level = _BY_CHARACTER
        buffer.flags = _ONLY_VISIBLE
        hb.shape(self._opened, buffer, self._features)
        infos, places = buffer.glyph_infos, buffer.glyph_positions or []
        shaped, end = [], len(word)
        for index in reversed(range(len(infos))):
            info, place, start = infos[index], places[index], infos[index].cluster
            text = ""  # of several glyphs for one character, only the first is copied
            if not index or infos[index - 1].cluster != start:
                text, end = word[start:end].strip(_FORMATTING), start
            if self._font.vertical:
                glyph = self._upright(info.codepoint, text, place)
            else:
                glyph = Glyph(info.codepoint, text, place.x_advance, place.x_offset, place.y_offset)
            shaped.append((start, glyph))
        return shaped[::-1]

    def _upright(self, glyph: int, text: str, place: hb.GlyphPosition) -> Glyph:
        """A font that was not made for columns gives each letter a square."""
        if "vmtx" not in self._opened.face.table_tags:
            return Glyph(glyph, text, EM if place.y_advance else 0)
        return Glyph(glyph, text, -place.y_advance, x=-place.y_offset - VERTICAL_ORIGIN)


shaper = cache(Shaper)
