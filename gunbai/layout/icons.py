"""Draws a game's icons, which text and pips name."""

from collections.abc import Callable

from gunbai.graphics.bitmap import SvgOptions
from gunbai.graphics.colors import Color
from gunbai.graphics.geometry import Box, shift
from gunbai.graphics.marks import Marks, Picture, Placed
from gunbai.graphics.units import Size
from gunbai.inputs.faults import Fault, InputError, Place, choices_hint
from gunbai.inputs.files import OutsideError
from gunbai.inputs.nodes import Node
from gunbai.layout.assets import Assets, is_layout
from gunbai.layout.expressions.filters import BadValueError
from gunbai.layout.icon_files import IconFiles, IconSource
from gunbai.layout.placeholders import SetLabel, placeholder, placeholder_warning
from gunbai.layout.tints import tinted
from gunbai.phrases import say

# Draws the layout of a name, in a colour, at its own size or else at the size given.
DrawLayout = Callable[[str, Place, Color, Size], tuple[Marks, Size]]


class Icons:
    def __init__(
        self, setting: Node, assets: Assets, draw_layout: DrawLayout, set_label: SetLabel
    ) -> None:
        self.files = IconFiles(setting, assets)
        self._assets, self._draw_layout, self._set_label = assets, draw_layout, set_label
        self._is_drawing = False
        self._warnings: dict[Fault, None] = {}

    @property
    def warnings(self) -> tuple[Fault, ...]:
        """About the files of the icons that have been drawn so far."""
        return tuple(self._warnings)

    def marks(self, name: str, box: Box, color: Color) -> Marks:
        """The icon, fitted into `box`. `color` is that of the text around it."""
        source = self.files.find(name)
        if source is None or self._is_drawing:  # an icon within an icon could recur for ever
            message = say(
                'no icon is called "{name}". {hint} '
                'Put its picture in the folder "icons", or list it in game.yaml.',
                name=name,
                hint=choices_hint(name, self.files.names),
            )
            raise BadValueError(message, name, "unknown-icon")
        if is_layout(source.name):
            return self._layout(source, box, color)
        try:
            file = self._assets.picture_file(source.name, source.place)
        except OutsideError:
            raise
        except InputError as error:
            self._warnings[placeholder_warning(error)] = None
            return placeholder(name, box, self._set_label)
        options = SvgOptions(color=color, swaps=source.tint.swaps_for(color))
        bitmap = self._assets.bitmap(file, options)
        self._warnings |= dict.fromkeys(bitmap.warnings)
        picture = Picture(bitmap, box.fitted(bitmap.width, bitmap.height))
        return (tinted(picture, source.tint, color),)

    def _layout(self, source: IconSource, box: Box, color: Color) -> Marks:
        self._is_drawing = True
        try:
            marks, size = self._draw_layout(source.name, source.place, color, Size(*box[2:]))
        finally:
            self._is_drawing = False
        fitted = box.fitted(*size)
        return (Placed(marks, shift(fitted.x, fitted.y, fitted.width / size.width)),)
