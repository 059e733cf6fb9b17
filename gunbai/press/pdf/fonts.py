"""Runs of text as PDF operators, and the fonts that they need."""

from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import makeToUnicodeCMap

from gunbai.graphics.marks import Run
from gunbai.press.pdf.objects import PdfFile, Reference, numbers


class Fonts:
    """The fonts of one file. Every page and form refers to the one dictionary `reference`."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._used: dict[str, Any] = {}
        self.reference: Reference = file.reserve()

    def show(self, runs: Sequence[Run]) -> str:
        """A text object for `runs`, whose colour is already set. A mark's y is PDF's -y."""
        code = ["BT"]
        for run in runs:
            font = self._used.setdefault(run.font.name, pdfmetrics.getFont(run.font.name))
            code.append(f"1 0 0 1 {numbers((run.x, -run.y))} Tm")
            for subset, codes in font.splitString(run.text, self._file.document):
                code.append(f"/{run.font.name}-{subset} {run.size:.3f} Tf <{codes.hex()}> Tj")
        words = "".join([run.text for run in runs])
        if max(words) <= "\uffff":
            return " ".join([*code, "ET"])
        actual = f"/Span <</ActualText <FEFF{words.encode('utf-16-be').hex()}>>> BDC"
        return " ".join([actual, *code, "ET EMC"])

    def finish(self) -> None:
        """Embed the part of each font that was used."""
        fonts = {
            f"{name}-{number}": self._embed(
                font.face, f"AAAAA{chr(65 + number % 26)}+{name}", codes
            )
            for name, font in self._used.items()
            for number, codes in enumerate(font.state.pop(self._file.document).subsets)
        }
        self._file.add(fonts, self.reference)

    def _embed(self, face: Any, name: str, codes: list[int]) -> Reference:
        program = face.makeSubset(codes)
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": f"/{name}",
            "Flags": 4,
            "FontBBox": face.bbox,
            "ItalicAngle": face.italicAngle,
            "Ascent": face.ascent,
            "Descent": face.descent,
            "CapHeight": face.capHeight,
            "StemV": face.stemV,
            "FontFile2": self._file.add_stream({"Length1": len(program)}, program),
        }
        return self._file.add(
            {
                "Type": "/Font",
                "Subtype": "/TrueType",
                "BaseFont": f"/{name}",
                "FirstChar": 0,
                "LastChar": len(codes) - 1,
                "Widths": [face.getCharWidth(code) for code in codes],
                "FontDescriptor": self._file.add(descriptor),
                "ToUnicode": self._file.add_stream({}, makeToUnicodeCMap(name, codes).encode()),
            }
        )
