import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from gunbai.text.fonts import installed
from tests.layout.conftest import studio  # noqa: F401 (a fixture)


@pytest.fixture(autouse=True)
def font_folder(tmp_path, monkeypatch):
    """The only place where this computer seems to have fonts. It starts empty."""
    monkeypatch.setattr(installed, "font_folders", lambda: (tmp_path / "installed",))
    return tmp_path / "installed"


@pytest.fixture
def bar_font():
    """Makes a font whose one glyph, for all of `letters`, is a bar `stem` thousandths wide."""

    def make(family="Bar", letters="aA", stem=100, weight=400, cff=False, variable=False):
        builder = FontBuilder(1000, isTTF=not cff)
        names = [".notdef", "bar"]
        builder.setupGlyphOrder(names)
        builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "bar"))
        pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
        pen.moveTo((0, 0))
        for point in ((0, 700), (stem, 700), (stem, 0)):
            pen.lineTo(point)
        pen.closePath()
        if cff:
            builder.setupCFF(family, {}, dict.fromkeys(names, pen.getCharString()), {})
        else:
            builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
        builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
        builder.setupHorizontalHeader(ascent=800, descent=-200)
        full = f"{family}-{weight}"
        builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": full})
        builder.setupOS2(usWeightClass=weight)
        builder.setupPost()
        if variable:  # thinnest by default, and the bar is as wide as the weight
            black = {"location": {"wght": 900}, "stylename": "Black"}
            builder.setupFvar([("wght", 100, 100, 900, "Weight")], [black])
            moves = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
            builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
        builder.save(content := io.BytesIO())
        return content.getvalue()

    return make
