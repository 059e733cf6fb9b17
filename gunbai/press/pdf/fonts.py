"""Runs of text as PDF operators.

A glyph's code is its id in the font file, and the code of each word is worked out only once.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

from gunbai.graphics.fonts import SLANT, THICKENING, Font
from gunbai.graphics.marks import Run
from gunbai.press.pdf.font_files import embed_font
from gunbai.press.pdf.objects import PdfFile, Reference
from gunbai.text.fonts.files import EM
from gunbai.text.shaping import Glyph, shaper, stretches
from gunbai.text.words import WordTable, words


class Fonts:
    """The fonts of one file. Every page and form refers to the one dictionary `reference`."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._used: dict[Font, _UsedFont] = {}
        self._writer = cache(self._new_writer)
        self.reference: Reference = file.reserve()

    def show(self, runs: Sequence[Run], stroke: str) -> str:
        """A text object for `runs`, whose fill is already set. `stroke` sets that colour too."""
        code, font, size = ["BT"], None, 0.0
        for run in runs:
            if run.font is not font or run.size != size:
                font, size = run.font, run.size
                writer = self._writer(font, size)
                code.append(writer.selection)
            shown = f"{writer.matrix} {run.x:.2f} {-run.y:.2f} Tm {writer.show(run)}"
            if run.font.colored:  # its shapes follow, and the text is there only to be copied
                shown = f"3 Tr {shown} 0 Tr"
            elif run.font.thickened:
                shown = f"{stroke} {THICKENING * size:.3f} w 1 j [] 0 d 2 Tr {shown} 0 Tr"
            code.append(shown)
        code.append("ET")
        return " ".join(code)

    def finish(self) -> None:
        """Embed the part of each font that was used."""
        fonts = {}
        for font, used in self._used.items():
            for number, reference in enumerate(embed_font(self._file, font, used.texts)):
                fonts[used.name(number)] = reference
        self._file.add(fonts, self.reference)

    def _new_writer(self, font: Font, size: float) -> "_Writer":
        embedded = replace(font, features=(), thickened=False, slanted=False)
        used = self._used.setdefault(embedded, _UsedFont(len(self._used)))
        return _Writer(font, size, used)


class _UsedFont:
    """The glyphs used of one font, and the text that each is copied as.

    A PDF font gives a glyph one text. Where it stands for several, as for both "a" and "A" in a
    font of capitals, each further text goes to a further PDF font with the same outlines.
    """

    def __init__(self, number: int) -> None:
        self._number = number
        self.texts: list[dict[int, str]] = [{}]

    def name(self, copy: int) -> str:
        return f"F{self._number}.{copy}" if copy else f"F{self._number}"

    def use(self, glyph: Glyph) -> int:
        """Which of the PDF fonts shows `glyph`."""
        for copy, texts in enumerate(self.texts):
            if texts.setdefault(glyph.id, glyph.text) == glyph.text:
                return copy
        self.texts.append({glyph.id: glyph.text})
        return len(self.texts) - 1


class _Writer:
    """Writes text in one font and size."""

    def __init__(self, font: Font, size: float, used: _UsedFont) -> None:
        self._shaper, self._size, self._used = shaper(font), size, used
        self._direction = -1 if font.vertical else 1
        self._codes = WordTable(self._word, font.vertical).of
        self.selection = self._selection(0)
        self.matrix = f"1 0 {SLANT} 1" if font.slanted and not font.vertical else "1 0 0 1"

    def show(self, run: Run) -> str:
        if not (run.letter_spacing or run.stretch):
            return f"[{self._codes(run.text).replace('><', '')}]TJ"
        # Viewers take a jump for a space between words, so only spaces are stretched by one.
        jump = f"{-run.stretch / self._size * EM * self._direction:.1f} " if run.stretch else ""
        code = []
        for stretched, part in groupby(
            words(run.text, run.font.vertical),
            lambda word: bool(jump) and word != " " and stretches(word),
        ):
            gap = (run.letter_spacing + run.stretch * stretched) * self._direction
            codes = (self._codes(word) + jump * (word == " ") for word in part)
            code.append(f"{gap:.4f} Tc[{''.join(codes)}]TJ")
        return " ".join([*code, "0 Tc"])

    def _word(self, word: str) -> str:
        """As part of a TJ operator's array, which a rare glyph has to close and open again."""
        return "".join(map(self._glyph, self._shaper.glyphs(word)))

    def _glyph(self, glyph: Glyph) -> str:
        code = f"<{glyph.id:04x}>"
        if copy := self._used.use(glyph):
            code = f"]TJ {self._selection(copy)}[{code}]TJ {self.selection}["
        if glyph.y:
            code = f"]TJ {glyph.y * self._size / EM:.3f} Ts[{code}]TJ 0 Ts["
        back = self._shaper.natural_advance(glyph.id) + glyph.x - glyph.advance
        before = f"{-glyph.x * self._direction} " if glyph.x else ""
        after = f"{back * self._direction} " if back else ""
        return before + code + after

    def _selection(self, copy: int) -> str:
        return f"/{self._used.name(copy)} {self._size:.5g} Tf"
