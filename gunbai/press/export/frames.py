"""The image that a card lies in the middle of, for each print shop. A card is never rescaled."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gunbai.graphics.geometry import Box, shift
from gunbai.graphics.images import MAX_PIXELS
from gunbai.graphics.marks import Marks, Placed, extent
from gunbai.graphics.units import BLEED, CARD_SIZES, INCH, MM, Size
from gunbai.inputs.faults import Fault, excerpt, refusal
from gunbai.layout.deck import Deck, SetCard
from gunbai.press.export.worker import Crop
from gunbai.press.pdf.document import Page
from gunbai.press.raster import card_page, in_pixels

SHOP_DPI = 300
_NEAR = 0.3 * MM  # 63.5 × 88.9 mm and 57 × 89 mm are poker and bridge by other names


class Shop(NamedTuple):
    name: str
    safe: int  # pixels from the image's edge that text should keep
    pixels: dict[str, tuple[int, int]]  # by the name of the card's size


SHOPS = {
    "tgc": Shop(
        "The Game Crafter",
        75,
        {"poker": (825, 1125), "standard": (825, 1125), "bridge": (750, 1125), "mini": (600, 825)},
    ),
    "mpc": Shop(
        "MakePlayingCards",
        72,
        {"poker": (822, 1122), "standard": (816, 1110), "bridge": (747, 1122), "mini": (597, 822)},
    ),
}


class Frame(NamedTuple):
    card: Size
    pixels: tuple[int, int]  # with the card the way up that it is read
    dpi: float
    bleed: bool
    turned: bool = False  # a shop takes a sideways card standing on its short edge

    @property
    def trim(self) -> Box:
        """Where the card lies in the image, in points."""
        width, height = (count * INCH / self.dpi for count in self.pixels)
        return Box((width - self.card.width) / 2, (height - self.card.height) / 2, *self.card)

    def page(self, marks: Marks) -> Page:
        if not self.bleed:
            return card_page(marks, self.card)
        x, y, width, height = self.trim
        return Page(Size(width + 2 * x, height + 2 * y), (Placed(marks, shift(x, y)),))

    def drawn(self, marks: Marks) -> Crop | None:
        """The whole pixels that the layout fills, if there is bleed to add beyond them."""
        if not self.bleed:
            return None
        trim, scale = self.trim, self.dpi / INCH
        box = shift(trim.x * scale, trim.y * scale, scale).box(painted(marks, self.card))
        return (
            max(math.ceil(box.x), 0),
            max(math.ceil(box.y), 0),
            min(math.floor(box.right), self.pixels[0]),
            min(math.floor(box.bottom), self.pixels[1]),
        )


def painted(marks: Marks, card: Size) -> Box:
    """The card with as much of its bleed as is drawn. Around a white card, white is the bleed."""
    trim, reach = Box(0, 0, *card), extent(marks)
    return reach.overlap(trim.grown(BLEED)) if reach.holds(trim) else trim.grown(BLEED)


def plain_frame(deck: Deck, dpi: int, bleed: bool) -> Frame:
    shown = Box(0, 0, *deck.size).grown(BLEED * bleed)
    width, height = in_pixels(Size(shown.width, shown.height), dpi)
    if width * height > MAX_PIXELS:
        message = f"a card of {deck.size} would be {width:,} × {height:,} pixels. Lower --dpi."
        raise refusal(deck.settings.get("size").place, message)
    return Frame(deck.size, (width, height), dpi, bleed)


def shop_frame(deck: Deck, shop: Shop) -> Frame:
    turned = deck.size.width > deck.size.height
    upright = deck.size.turned() if turned else deck.size
    for name, (width, height) in shop.pixels.items():
        if math.dist(upright, CARD_SIZES[name]) <= _NEAR:
            pixels = (height, width) if turned else (width, height)
            return Frame(deck.size, pixels, SHOP_DPI, True, turned)
    raise refusal(
        deck.settings.get("size").place,
        f"Gunbai knows no template of {shop.name} for cards of {deck.size}. Choose a --size "
        f'({", ".join(shop.pixels)}), or use "gunbai export png --bleed".',
    )


def unsafe_text(deck: Deck, cards: Sequence[SetCard], frame: Frame, shop: Shop) -> Iterator[Fault]:
    """A warning for each element that has text where the shop may cut, at its first such card."""
    x, y, width, height = frame.trim
    safe = Box(-x, -y, width + 2 * x, height + 2 * y).grown(-shop.safe * INCH / frame.dpi)
    told = set()
    for card, front, back, _ in cards:
        for text in (*front.texts, *back.texts):
            if text.element not in told and not safe.holds(text.ink):
                told.add(text.element)
                message = (
                    f'"{excerpt(text.text)}" lies outside the safe zone of {shop.name}, and may be '
                    f'cut. Move "{text.element}" in the layout further from the edge.'
                )
                yield Fault(deck.place_of(card, text.names) or card.place(), message, "warning")
