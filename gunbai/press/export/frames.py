"""The image that a card lies in the middle of, for each print shop. A card is never rescaled."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from gunbai.graphics.colors import BLACK
from gunbai.graphics.cuts import cut_outline
from gunbai.graphics.geometry import Box, Outline, rectangle, shift
from gunbai.graphics.images import MAX_PIXELS
from gunbai.graphics.marks import Marks, Placed, Shape, extent
from gunbai.graphics.units import CARD_SIZES, INCH, MM, Size
from gunbai.inputs.faults import Fault, excerpt, refusal
from gunbai.layout.deck import Deck
from gunbai.layout.decks import SetDeck
from gunbai.phrases import say
from gunbai.press.export.worker import Crop
from gunbai.press.pdf.document import Page
from gunbai.press.raster import card_page, in_pixels

SHOP_DPI = 300
_CORNER_RADIUS = INCH / 8  # as playing cards are cut
_NEAR = 0.3 * MM  # 63.5 × 88.9 mm and 57 × 89 mm are poker and bridge by other names


class Shop(NamedTuple):
    name: str
    safe: int  # pixels from the image's edge that text should keep
    pixels: dict[str, tuple[int, int]]  # by the name of the card's size


SHOPS = {
    "tgc": Shop(
        "The Game Crafter",
        75,
        {
            "poker": (825, 1125),
            "standard": (825, 1125),
            "bridge": (750, 1125),
            "mini": (600, 825),
            "tarot": (900, 1500),
            "square": (825, 825),
        },
    ),
    "mpc": Shop(
        "MakePlayingCards",
        72,
        {
            "poker": (822, 1122),
            "standard": (816, 1110),
            "bridge": (747, 1122),
            "mini": (597, 822),
            "tarot": (897, 1497),
        },
    ),
}


class Frame(NamedTuple):
    card: Size
    pixels: tuple[int, int]  # with the card the way up that it is read
    dpi: float
    bleed: float | None  # how far past the cut the layout draws; None if the image ends at the cut
    turned: bool = False  # a shop takes a sideways card standing on its short edge
    edge: Outline = ()  # beyond which the image is clear

    @property
    def trim(self) -> Box:
        """Where the card lies in the image, in points."""
        width, height = (count * INCH / self.dpi for count in self.pixels)
        return Box((width - self.card.width) / 2, (height - self.card.height) / 2, *self.card)

    def pages(self, marks: Marks) -> list[Page]:
        """The card, followed by its silhouette if it has an edge to cut out."""
        if self.edge:
            silhouette = card_page((Shape(self.edge, BLACK),), self.card)
            return [card_page(marks, self.card), silhouette]
        if self.bleed is None:
            return [card_page(marks, self.card)]
        x, y, width, height = self.trim
        return [Page(Size(width + 2 * x, height + 2 * y), (Placed(marks, shift(x, y)),))]

    def drawn(self, marks: Marks) -> Crop | None:
        """The whole pixels that the layout fills, if there is bleed to add beyond them."""
        if self.bleed is None:
            return None
        trim, scale = self.trim, self.dpi / INCH
        to_pixels = shift(trim.x * scale, trim.y * scale, scale)
        box = to_pixels.box(painted(marks, self.card, self.bleed))
        return (
            max(math.ceil(box.x), 0),
            max(math.ceil(box.y), 0),
            min(math.floor(box.right), self.pixels[0]),
            min(math.floor(box.bottom), self.pixels[1]),
        )


def painted(marks: Marks, card: Size, bleed: float) -> Box:
    """The card with as much of its bleed as is drawn. Around a white card, white is the bleed."""
    trim, reach = Box(0, 0, *card), extent(marks)
    return reach.overlap(trim.grown(bleed)) if reach.holds(trim) else trim.grown(bleed)


def plain_frame(deck: Deck, dpi: int, with_bleed: bool, round_corners: bool) -> Frame:
    shown = Box(0, 0, *deck.size).grown(deck.bleed if with_bleed else 0)
    width, height = in_pixels(Size(shown.width, shown.height), dpi)
    if width * height > MAX_PIXELS:
        message = say(
            "a card of {size} would be {width:,} × {height:,} pixels. Lower --dpi.",
            size=deck.size,
            width=width,
            height=height,
        )
        raise refusal(deck.setting_place("size"), message)
    if with_bleed:
        return Frame(deck.size, (width, height), dpi, deck.bleed)
    edge: Outline = ()
    if deck.cut != "rect":
        edge = cut_outline(deck.cut, deck.size)
    elif round_corners:
        edge = rectangle(shown, _CORNER_RADIUS)
    return Frame(deck.size, (width, height), dpi, None, edge=edge)


def shop_frame(deck: Deck, shop: Shop) -> Frame | None:
    """None if the shop has no template of the deck's size and shape."""
    turned = deck.size.width > deck.size.height
    upright = deck.size.turned() if turned else deck.size
    for name, (width, height) in shop.pixels.items():
        if deck.cut == "rect" and math.dist(upright, CARD_SIZES[name]) <= _NEAR:
            pixels = (height, width) if turned else (width, height)
            return Frame(deck.size, pixels, SHOP_DPI, deck.bleed, turned)
    return None


def no_template(deck: Deck, shop: Shop) -> Fault:
    message = say(
        "Gunbai knows no template of {shop} for cards of {size}. Choose a --size ({sizes}), "
        'or use "gunbai export png --bleed".',
        shop=shop.name,
        size=deck.size,
        sizes=", ".join(shop.pixels),
    )
    return Fault(deck.setting_place("size"), message)


def safe_zone(frame: Frame, shop: Shop) -> Box:
    x, y, width, height = frame.trim
    return Box(-x, -y, width + 2 * x, height + 2 * y).grown(-shop.safe * INCH / frame.dpi)


def unsafe_text(set_deck: SetDeck, safe: Box, shop_name: str) -> Iterator[Fault]:
    """A warning for each element that has text where the shop may cut, at its first such card."""
    told = set()
    for card, front, back, _ in set_deck.cards:
        for text in (*front.texts, *back.texts):
            if text.element not in told and not safe.holds(text.ink):
                told.add(text.element)
                message = say(
                    '"{text}" lies outside the safe zone of {shop}, and may be cut. '
                    'Move "{element}" in the layout further from the edge.',
                    text=excerpt(text.text),
                    shop=shop_name,
                    element=text.element,
                )
                place = set_deck.deck.place_of(card, text.names) or card.place()
                yield Fault(place, message, "warning")
