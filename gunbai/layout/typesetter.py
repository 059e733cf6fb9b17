"""Draws layouts with one game's fonts, icons and files, and remembers what it has drawn."""

from collections.abc import Callable, Collection
from functools import cached_property, partial
from pathlib import Path

from gunbai.cardset.data import Data, game_data
from gunbai.cardset.game import Game
from gunbai.graphics.colors import Color, hex_code
from gunbai.graphics.cuts import Cut
from gunbai.graphics.geometry import Box
from gunbai.graphics.marks import Marks, Picture
from gunbai.graphics.units import BLEED, MM, Size
from gunbai.inputs.faults import Fault, Place, raise_errors
from gunbai.layout.assets import Assets
from gunbai.layout.compiler import CompiledLayout
from gunbai.layout.drawing import Drawing, Problem
from gunbai.layout.expressions.formula import Values
from gunbai.layout.expressions.sizes import as_records
from gunbai.layout.icons import Icons
from gunbai.layout.keys import Frame
from gunbai.layout.layout import Layout
from gunbai.layout.limits import Allowance, TooMuchWorkError
from gunbai.layout.reading import read_layout
from gunbai.phrases import say
from gunbai.text.block import SetText, TextStyle, set_text
from gunbai.text.markup import plain_text
from gunbai.text.settings import read_fonts

_MAX_DEPTH = 30  # groups and layouts, one within another
_SMALLEST_SIDE = 5 * MM  # of a card for which a layout is scaled down

DrawCard = Callable[[Values], Drawing]


class Typesetter:
    """`faults` holds what is wrong in the settings for fonts and icons."""

    def __init__(
        self,
        game: Game,
        language: str,
        ink_saver: bool = False,
        bleed: float = BLEED,
        cut: Cut = "rect",
    ) -> None:
        self.game = game
        self.language = language
        self.ink_saver = ink_saver
        self.bleed = bleed
        self.title = game.say(game.title, language)
        self.plain_title = plain_text(self.title)  # for captions and files' metadata
        settings = game.settings.afresh()
        cells = (cell for card in game.cards for cell in card.fields.values())
        self.fonts = read_fonts(settings, game.folder, language, cells)
        self.assets = Assets(game.folder, self.fonts.own_files)
        self.icons = Icons(game.settings.get("icons"), self.assets, self._icon_layout, self.text)
        self.faults = (*settings.faults, *self.icons.files.faults)
        self._constants: Values = {
            "language": language,
            "ink_saver": ink_saver,
            "game_title": self.title,
            "layout_bleed": bleed / MM,
            "layout_cut": cut,
        }
        self._layouts: dict[Path, Layout] = {}
        self._compiled: dict[tuple[Layout, frozenset[str], str], CompiledLayout] = {}
        self._refused: dict[Layout, Drawing] = {}

    @cached_property
    def data(self) -> Data:
        data: Data = as_records(game_data(self.game, self.language))
        return data

    def layout(self, name: str, place: Place) -> Layout:
        """The layout file that `name`, written at `place`, refers to. May raise InputError."""
        path = self.assets.file(name, place)
        if path not in self._layouts:
            self._layouts[path] = read_layout(path, self.game.folder)
        return self._layouts[path]

    def uses(self, name: str) -> bool:
        """Whether any layout read so far depends on the value `name`."""
        return any(name in layout.names for layout in self._layouts.values())

    def is_fresh(self) -> bool:
        """Whether the files that it has looked for are still as they were."""
        return not self._refused and self.assets.is_fresh()

    def for_cards(self, layout: Layout, size: Size, constants: Values) -> DrawCard:
        """A function that draws `layout` with a card's values. `constants` hold for every card.

        A layout that was drawn for another size is scaled to this one. Unlike `art`, the function
        leaves `layout.faults` for the caller to report once.
        """
        own = layout.size or size
        if min(size) < min(_SMALLEST_SIDE, min(own) / 2):
            return lambda _: _too_small(self.game, size)
        scale = round(min(min(size) / min(own), max(size) / max(own)), 9)
        frame = Frame(Box(0, 0, *size), scale, 0)
        return partial(self._within_limits, self._compile(layout, (), constants), frame)

    def art(self, layout: Layout, given: Values, size: Size) -> Drawing:
        """`layout` at `size`, with `given` in place of its `let`s of the same names."""
        frame = Frame(Box(0, 0, *size), 1, 0)
        drawing = self._within_limits(self._compile(layout, given, {}), frame, given)
        return _with_faults_of(layout, drawing)

    def inner(self, layout: Layout, given: Values, size: Size, depth: int) -> Drawing:
        """As `art`, for a layout that lies `depth` deep within others and shares their limits."""
        if depth > _MAX_DEPTH:
            message = say(
                "art lies more than {depth} deep here. Does it include itself?", depth=_MAX_DEPTH
            )
            raise ValueError(message)
        frame = Frame(Box(0, 0, *size), 1, depth)
        return _with_faults_of(layout, self._compile(layout, given, {}).draw(frame, given))

    def text(self, source: str, style: TextStyle, box: Box) -> SetText:
        """Marked-up text in `box`. Raises ValueError at an unknown icon or font."""
        return set_text(source, style, box, self.fonts, self.icons.marks)

    def image(self, name: str, place: Place, box: Box) -> Marks:
        bitmap = self.assets.bitmap(self.assets.picture_file(name, place))
        return (Picture(bitmap, box.fitted(bitmap.width, bitmap.height)),)

    def _within_limits(self, compiled: CompiledLayout, frame: Frame, values: Values) -> Drawing:
        """A layout that has gone past a limit is not tried again: each card would take as long."""
        layout = compiled.layout
        if layout not in self._refused:
            try:
                with Allowance():
                    return compiled.draw(frame, values)
            except TooMuchWorkError as error:
                fault = Fault(error.place or Place(layout.path), str(error), check="limit")
                self._refused[layout] = Drawing(problems=(Problem(fault),))
        return self._refused[layout]

    def _compile(self, layout: Layout, given: Collection[str], constants: Values) -> CompiledLayout:
        key = (layout, frozenset(given), repr(constants))
        if key not in self._compiled:
            data = {"game_data": self.data} if "game_data" in layout.names else {}
            constants = {**constants, **self._constants, **data}
            self._compiled[key] = CompiledLayout(layout, self, constants, given)
        return self._compiled[key]

    def _icon_layout(self, name: str, place: Place, color: Color, room: Size) -> tuple[Marks, Size]:
        layout = self.layout(name, place)
        size = layout.size or room
        art = self.art(layout, {"color": hex_code(color)}, size)
        raise_errors(art.faults)
        return art.marks, size


def _with_faults_of(layout: Layout, drawing: Drawing) -> Drawing:
    if not layout.faults:
        return drawing
    return drawing._replace(problems=(*map(Problem, layout.faults), *drawing.problems))


def _too_small(game: Game, size: Size) -> Drawing:
    message = say(
        "{size} is too small for a card. A size is in millimetres. "
        "For inches, write one such as 2.5x3.5in.",
        size=size,
    )
    return Drawing(problems=(Problem(Fault(Place(Path(game.name), field="size"), message)),))
