"""How text should look: the style of a whole box, and the named styles of its parts."""

from typing import NamedTuple

from gunbai.graphics.colors import BLACK, Color

# Where each alignment puts what is left over: 0 is all after the text, and 1 all before it.
ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0, "justify": 0.0}
VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}

ICON_SIZE = 1.1  # ems

Features = tuple[tuple[str, bool], ...]  # OpenType features, each turned on or off


class TextOutline(NamedTuple):
    color: Color
    width: float  # how far it reaches out from the letters, in points


class Shadow(NamedTuple):
    color: Color
    x: float  # points to the right
    y: float  # and down


class TypeLength(NamedTuple):
    """So many points before the box shrinks, plus a share of the size of type."""

    points: float = 0
    share: float = 0

    def ems(self, size: float) -> float:
        return self.points / size + self.share


class NamedStyle(NamedTuple):
    """What `{style:name|words}` changes. None leaves a thing as the box has it."""

    font: str | None = None
    size: TypeLength = TypeLength(share=1)
    bold: bool | None = None
    italic: bool | None = None
    color: Color | None = None
    letter_spacing: TypeLength | None = None
    align: str | None = None  # of the paragraphs that are all in this style


_SMALL = TypeLength(share=0.85)
BUILT_IN_STYLES = {
    "flavour": NamedStyle(size=_SMALL, italic=True),
    "flavor": NamedStyle(size=_SMALL, italic=True),
    "reminder": NamedStyle(italic=True),
    "small": NamedStyle(size=_SMALL),
}


class TextStyle(NamedTuple):
    font: str = ""  # a family; with none, the text's script chooses
    size: float = 9
    min_size: float | None = None  # with none, the text does not shrink
    bold: bool = False
    color: Color = BLACK
    align: str = "left"
    valign: str = "top"
    line_height: float = 1.35
    italic: bool = False
    letter_spacing: float = 0  # ems
    outline: TextOutline | None = None
    shadow: Shadow | None = None
    vertical: bool = False
    curly_quotes: bool = True
    features: Features = ()
    styles: tuple[tuple[str, NamedStyle], ...] = ()  # beside the game's
    icon_size: float = ICON_SIZE
    scale: float = 1  # of a layout that was drawn for another size of card
