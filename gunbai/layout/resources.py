"""What an element may ask of the game that it is drawn for. The Typesetter provides it."""

from typing import Protocol

from gunbai.graphics.geometry import Box
from gunbai.graphics.units import Size
from gunbai.inputs.faults import Place
from gunbai.layout.assets import Assets
from gunbai.layout.drawing import Drawing
from gunbai.layout.expressions.formula import Values
from gunbai.layout.icons import Icons
from gunbai.layout.layout import Layout
from gunbai.text.block import SetText, TextStyle
from gunbai.text.fonts.book import FontBook


class Resources(Protocol):
    assets: Assets
    fonts: FontBook
    icons: Icons
    bleed: float

    def layout(self, name: str, place: Place) -> Layout: ...

    def inner(self, layout: Layout, given: Values, size: Size, depth: int) -> Drawing: ...

    def text(self, source: str, style: TextStyle, box: Box) -> SetText: ...
