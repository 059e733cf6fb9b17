"""Draws layouts with one game's fonts, icons and files, and remembers what it has drawn."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import groupby, islice
from pathlib import Path
from typing import Any, NamedTuple

from gunbai.cardset.data import Data, game_data
from gunbai.cardset.game import Game
from gunbai.graphics.colors import Color, hex_code
from gunbai.graphics.geometry import Box, shift, turn
from gunbai.graphics.images import Bitmap, read_bitmap
from gunbai.graphics.marks import Marks, Picture, Placed, Shared
from gunbai.graphics.units import MM, Size, parse_number
from gunbai.inputs.faults import Fault, InputError, Place, choices_hint, raise_errors
from gunbai.inputs.files import find_file
from gunbai.inputs.nodes import Node
from gunbai.layout.drawing import NOTHING, Drawing, joined
from gunbai.layout.elements import DRAW
from gunbai.layout.expressions import Values
from gunbai.layout.layout import Element, Layout, read_layout
from gunbai.layout.reading import Frame, Keys, UnusableError, evaluate
from gunbai.text.block import SetText, TextStyle, set_lines, set_text
from gunbai.text.markup import Span, plain_text
from gunbai.text.settings import read_fonts

# The values that every layout gets, in place of any columns of these names.
BUILT_IN = frozenset(("language", "ink_saver", "game_title", "layout_width", "layout_height"))
_MAX_DEPTH = 12
_MAX_REPEATS = 1000


class _Layer(NamedTuple):
    """Neighbouring elements that are drawn, and remembered, together."""

    elements: tuple[Element, ...]
    names: tuple[str, ...]
    lets: tuple[str, ...]
    shared: bool


class Typesetter:
    """`faults` collects what is wrong in the fonts, icons and layout files that it reads."""

    def __init__(self, game: Game, language: str, ink_saver: bool, faults: list[Fault]) -> None:
        self.game = game
        self.folder = game.folder
        self.language = language
        self.ink_saver = ink_saver
        self.title = game.say(game.title, language)
        self.plain_title = plain_text(self.title)  # for captions and files' metadata
        self.faults = faults
        settings = game.settings.reporting_to(faults)
        cells = (cell for card in game.cards for cell in card.fields.values())
        self.fonts = read_fonts(settings, game.folder, language, cells)
        self._icons = settings.get("icons").mapping()
        self._everywhere = {"language": language, "ink_saver": ink_saver, "game_title": self.title}
        self._files: dict[tuple[str, Path], Path] = {}
        self._stamps: dict[Path, Hashable] = {}
        self._missed_a_file = False
        self._layouts: dict[Path, Layout] = {}
        self._layers: dict[Layout, list[_Layer]] = {}
        self._bitmaps: dict[Path, Bitmap] = {}
        self._drawn: dict[Hashable, Drawing] = {}

    @cached_property
    def data(self) -> Data:
        return game_data(self.game, self.language)

    def layout(self, name: str, place: Place) -> Layout:
        """The layout file that `name`, written at `place`, refers to."""
        path = self._file(name, place)
        if path not in self._layouts:
            self._layouts[path] = read_layout(path, self.folder, self.faults)
        return self._layouts[path]

    def uses(self, name: str) -> bool:
        """Whether any layout read so far depends on the value `name`."""
        return any(name in layout.names() for layout in self._layouts.values())

    def is_fresh(self) -> bool:
        """Whether every file that it has looked for was found, and is still as it was."""
        unchanged = (_stamp(path) == stamp for path, stamp in self._stamps.items())
        return not self._missed_a_file and all(unchanged)

    def draw(self, layout: Layout, values: Values, size: Size) -> Drawing:
        """`layout` over a card's `values`. One drawn for another size is scaled to this one."""
        own = layout.size or size
        scale = min(min(size) / min(own), max(size) / max(own))
        return self._draw(Frame(layout, size, round(scale, 9), 0), values, ())

    def art(self, layout: Layout, given: Values, size: Size, depth: int = 0) -> Drawing:
        """`layout` at `size`, with `given` in place of its `let`s of the same names."""
        if depth > _MAX_DEPTH:
            raise ValueError(f"art lies more than {_MAX_DEPTH} deep here. Does it include itself?")
        return self._draw(Frame(layout, size, 1, depth), given, given.keys())

    def text(self, source: str, style: TextStyle, box: Box) -> SetText:
        """Marked-up text in `box`. Raises ValueError at an unknown icon or font."""
        return set_text(source, style, box, self.fonts, self._icon)

    def lines(self, spans: list[Span], style: TextStyle, width: float) -> list[SetText]:
        return list(set_lines(spans, style, width, self.fonts, self._icon))

    def image(self, name: str, place: Place, box: Box, cover: bool = False) -> Marks:
        path = self._file(name, place)
        if path not in self._bitmaps:
            self._bitmaps[path] = read_bitmap(path)
        bitmap = self._bitmaps[path]
        return (Picture(bitmap, box.fitted(bitmap.width, bitmap.height, cover)),)

    def element(self, keys: Keys) -> Drawing:
        try:
            return joined(self._once(each) for each in _repeats(keys) if each.raw("if", bool, True))
        except UnusableError as error:
            return Drawing(problems=error.problems)

    def _once(self, keys: Keys) -> Drawing:
        box = keys.box()
        drawing = DRAW[keys.element.kind](self, keys, box)
        degrees = keys.read("rotate", parse_number, 0.0)
        return drawing.placed(turn(degrees, *box.centre)) if degrees else drawing

    def _draw(self, frame: Frame, given: Values, fixed: Collection[str]) -> Drawing:
        width, height = frame.size
        values = {**given, **self._everywhere, "layout_width": width / MM}
        values["layout_height"] = height / MM
        if frame.layout not in self._layers:
            self._layers[frame.layout] = list(_layers(frame.layout))
        drawings = []
        for number, layer in enumerate(self._layers[frame.layout]):
            # A layer looks the same on every card that agrees in the values that it uses.
            key = (frame, number, *(_frozen(values.get(name)) for name in layer.names))
            if (drawing := self._drawn.get(key)) is None:
                drawing = self._drawn[key] = self._layer(layer, frame, values, fixed)
            drawings.append(drawing)
        return joined(drawings)

    def _layer(
        self, layer: _Layer, frame: Frame, values: Values, fixed: Collection[str]
    ) -> Drawing:
        if "game_data" in layer.names:  # added last: it never changes, and is too large for a key
            values = {**values, "game_data": self.data}
        try:
            for name in layer.lets:
                if name not in fixed:
                    value = evaluate(frame.layout.lets[name], frame.layout, values, lambda v: v)
                    values = {**values, name: value}
        except UnusableError as error:
            return Drawing(problems=error.problems)
        drawing = joined(self.element(Keys(element, frame, values)) for element in layer.elements)
        if layer.shared and drawing.marks:
            return drawing._replace(marks=(Shared(drawing.marks),))
        return drawing if any(drawing) else NOTHING

    def _icon(self, name: str, box: Box, color: Color) -> Marks:
        if name not in self._icons:
            hint = choices_hint(name, self._icons)
            raise ValueError(f'no icon is called "{name}". {hint} Icons are listed in game.yaml.')
        file: Node = self._icons[name]
        if not file.text().endswith((".yaml", ".yml")):
            return self.image(file.text(), file.place, box)
        layout = self.layout(file.text(), file.place)
        size = layout.size or Size(box.width, box.height)
        self._icons, icons = {}, self._icons  # an icon's own text may hold no icon: it could recur
        try:
            art = self.art(layout, {"color": hex_code(color)}, size)
        finally:
            self._icons = icons
        raise_errors(art.faults)
        fitted = box.fitted(*size)
        return (Placed(art.marks, shift(fitted.x, fitted.y, fitted.width / size.width)),)

    def _file(self, name: str, place: Place) -> Path:
        if (name, place.file) not in self._files:
            try:
                path = self._files[name, place.file] = find_file(name, self.folder, place)
            except InputError:
                self._missed_a_file = True
                raise
            self._stamps.setdefault(path, _stamp(path))
        return self._files[name, place.file]


def _stamp(path: Path) -> Hashable:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def _layers(layout: Layout) -> Iterator[_Layer]:
    """Text and pictures tend to differ from card to card; what lies between them tends not to."""

    def alone(element: Element) -> bool:
        return element.kind in ("text", "image") or any(map(alone, element.children))

    for apart, neighbours in groupby(layout.elements, alone):
        run = tuple(neighbours)
        for elements in [(element,) for element in run] if apart else [run]:
            names = layout.needs(name for element in elements for name in element.names())
            lets = tuple(name for name in layout.lets if name in names)
            yield _Layer(elements, tuple(sorted(names)), lets, shared=not apart)


def _repeats(keys: Keys) -> Iterable[Keys]:
    names = keys.element.loop

    def each(items: Any) -> list[Keys]:
        if isinstance(items, str) or not isinstance(items, Iterable):
            raise ValueError('"for" needs a list, such as range(3) or tags.split(",").')
        rows = [(item,) if len(names) == 1 else item for item in islice(items, _MAX_REPEATS + 1)]
        if len(rows) > _MAX_REPEATS:
            raise ValueError(f"an element may repeat {_MAX_REPEATS} times. Use a pattern.")
        if not all(isinstance(row, list | tuple) and len(row) == len(names) for row in rows):
            raise ValueError(f"each item needs {len(names)} parts, one for each name before 'in'.")
        bound = (dict(zip(names, row, strict=True)) for row in rows)
        return [keys._replace(values={**keys.values, **row}) for row in bound]

    return keys.raw("for", each, [keys])


def _frozen(value: Any) -> Hashable:
    """`value` as part of a dictionary key."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return (dict, *((key, _frozen(item)) for key, item in value.items()))
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    return (type(value), value) if isinstance(value, Hashable) else object()
