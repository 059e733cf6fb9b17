"""The pictures of a rule sheet: files, layouts, the game's own cards, and Markdown's images."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from gunbai.cardset.game import Component
from gunbai.graphics.bitmap import Bitmap
from gunbai.graphics.colors import BLACK
from gunbai.graphics.cuts import cut_outline
from gunbai.graphics.geometry import Box, rectangle, shift
from gunbai.graphics.marks import Picture, Placed, Shape, Shared
from gunbai.graphics.units import INCH, MM, Size
from gunbai.inputs.faults import Fault, InputError, Place, excerpt, refusal
from gunbai.inputs.files import OutsideError, read_text
from gunbai.layout.deck import Deck
from gunbai.layout.decks import open_deck
from gunbai.layout.placeholders import placeholder, placeholder_warning
from gunbai.phrases import say
from gunbai.press.rulesheet.blocks import Figure, Panel, Text
from gunbai.press.rulesheet.inline import Image
from gunbai.text.markup import Span, as_typed

FILE_ICON = "file:"  # begins the name of an icon that is one of Markdown's images
USUAL_SIDE = 60 * MM
_DPI = 300  # of an image that is given no width
_LARGEST_ICON = 600  # pixels; a larger image is a figure even in the middle of a sentence
_WIDEST = 180 * MM
_ON_THE_WEB = re.compile(r"https?://|//|data:", re.IGNORECASE)
_HTML_WIDTH = re.compile(r"\s*(\d{1,4})(%|px)?\s*")


class Figures:
    """`faults` holds what was wrong in those drawn so far."""

    def __init__(self, template: Path, deck: Deck) -> None:
        self._place, self._deck = Place(template), deck
        self._decks = {deck.component: deck}
        self.faults: list[Fault] = []

    def file(self, name: str, room: Size) -> Figure:
        typesetter = self._deck.typesetter
        try:
            typesetter.assets.picture_file(name, self._place)
        except OutsideError:
            raise
        except InputError as error:
            self.faults.append(placeholder_warning(error)._replace(place=self._place_of(name)))
            return Figure(placeholder(name, Box(0, 0, *room), typesetter.text), room)
        return _fitted(self._bitmap(name, self._place), room)

    def layout(self, name: str, width: float, height: float, values: Mapping[str, Any]) -> Figure:
        """A width or height of 0 leaves it to the layout."""
        layout = self._deck.typesetter.layout(name, self._place)
        own = layout.size or Size(USUAL_SIDE, USUAL_SIDE)
        size = Size(width or own.width, height or own.height)
        drawing = self._deck.typesetter.art(layout, values, size)
        self.faults += drawing.faults
        return Figure(drawing.marks, size)

    def card(self, row_index: int, width: float, side: str) -> Figure:
        row = self._deck.game.rows[row_index]
        owner = next(c for c in self._deck.game.components if any(row is own for own in c.rows))
        deck = self._deck_of(owner)
        drawn, size = deck.set_card(row), deck.size
        scale = width / size.width
        is_card = deck.cut == "rect"
        edge = rectangle(Box(0, 0, *size), 3 * MM) if is_card else cut_outline(deck.cut, size)
        marks = (Shared(getattr(drawn, side).marks), Shape(edge, None, BLACK, 0.4 / scale))
        shown = Placed(marks, shift(0, 0, scale), edge)
        return Figure((shown,), Size(size.width * scale, size.height * scale))

    def image(self, image: Image) -> Figure | Panel | str:
        """A figure, the markup of an icon for a small one among words, or else a placeholder."""
        name, place = unquote(image.source), self._place_of(image.source)
        if _ON_THE_WEB.match(name):
            reason = say("a picture is not fetched from the web. Save it in the game's folder.")
            return self._placeholder(image, refusal(place, reason))
        try:
            self._deck.typesetter.assets.picture_file(name, place)
        except InputError as error:
            return self._placeholder(image, error)
        bitmap = self._bitmap(name, place)
        if width := _html_width(image.width):
            is_icon = width <= 12 * MM
        else:
            is_icon = bitmap.scalable or max(bitmap.width, bitmap.height) <= _LARGEST_ICON
        if is_icon and image.among_words:
            return f"{{icon:{FILE_ICON}{quote(name)}}}"
        natural = 1.5 * USUAL_SIDE if bitmap.scalable else bitmap.width / _DPI * INCH
        return _fitted(
            bitmap, Size(width or natural, natural if bitmap.scalable and not width else 1e6)
        )

    def _bitmap(self, name: str, place: Place) -> Bitmap:
        assets = self._deck.typesetter.assets
        bitmap = assets.bitmap(assets.picture_file(name, place))
        self.faults += bitmap.warnings
        return bitmap

    def _deck_of(self, component: Component) -> Deck:
        if component not in self._decks:
            first = self._deck
            self._decks[component] = open_deck(first.game, component, first.language, first.look)
        return self._decks[component]

    def _placeholder(self, image: Image, error: InputError) -> Panel | str:
        self.faults.append(placeholder_warning(error))
        file = excerpt(unquote(image.source).rpartition("/")[2])
        if image.among_words:
            return as_typed(f"[{image.description or file}]")
        return Panel([Text([Span("text", f"{image.description} [{file}]".strip(), italic=True)])])

    def _place_of(self, source: str) -> Place:
        before, found, _ = read_text(self._place.file).partition(source or "<img")
        return self._place._replace(line=before.count("\n") + 1 if found else None)


def _fitted(bitmap: Bitmap, room: Size) -> Figure:
    scale = min(room.width / bitmap.width, room.height / bitmap.height)
    size = Size(bitmap.width * scale, bitmap.height * scale)
    return Figure((Picture(bitmap, Box(0, 0, *size)),), size)


def _html_width(text: str) -> float:
    """In the pixels of a screen, or as a share of the page. 0 if it is neither."""
    if not (found := _HTML_WIDTH.fullmatch(text)):
        return 0
    return int(found[1]) * (_WIDEST / 100 if found[2] == "%" else INCH / 96)
