"""How a file states its colours: as light for a home printer, or as a press's four inks."""

from typing import TYPE_CHECKING, Protocol

from gunbai.graphics.colors import Color

if TYPE_CHECKING:
    from PIL import Image


class Inks(Protocol):
    @property
    def space(self) -> str:
        """The PDF colour space."""

    @property
    def operator(self) -> str:
        """Sets the fill. In capitals, it sets the stroke."""

    def area(self, color: Color) -> tuple[float, ...]:
        """The components of a filled shape."""

    def line(self, color: Color) -> tuple[float, ...]:
        """The components of text and strokes."""

    def picture(self, image: "Image.Image") -> "Image.Image":
        """An RGB image in this colour space."""


class Rgb:
    space = "/DeviceRGB"
    operator = "rg"

    def area(self, color: Color) -> tuple[float, ...]:
        return color[:3]

    def line(self, color: Color) -> tuple[float, ...]:
        return color[:3]

    def picture(self, image: "Image.Image") -> "Image.Image":
        return image


RGB = Rgb()
