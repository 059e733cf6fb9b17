"""A PDF with one card a page and its bleed, as a print shop imposes it."""

import tempfile
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from gunbai.graphics.geometry import Box, shift, turn
from gunbai.graphics.marks import Marks, Placed
from gunbai.graphics.units import INCH, MM
from gunbai.inputs.faults import Fault, Place, refusal
from gunbai.layout.deck import Deck, SetCard
from gunbai.layout.decks import Progress, SetDeck
from gunbai.phrases import say
from gunbai.press.export.frames import painted
from gunbai.press.flatten import flattened
from gunbai.press.pdf.document import Details, OutputIntent, Page, pdf_bytes
from gunbai.press.pdf.inks import RGB
from gunbai.press.raster import card_page
from gunbai.press.separation import Separation

DRIVETHRU = "DriveThruCards"
DRIVETHRU_MARGIN = INCH / 8  # both its bleed and the edge that text should keep off


class ShopPdf(NamedTuple):
    """What a shop asks for."""

    separation: Separation | None = None  # RGB without one
    pdfx: bool = False
    for_drivethru: bool = False  # every card stands upright, and its back comes first


def has_backs(cards: Sequence[SetCard]) -> bool:
    return any(card.back.marks for card in cards)


def shop_pdf(set_deck: SetDeck, wanted: ShopPdf, progress: Progress, label: str) -> bytes:
    deck, cards = set_deck
    details = Details(deck.typesetter.plain_title, deck.language, inks=wanted.separation or RGB)
    if has_backs(cards):
        # Whichever edge is upright, as a card is turned over from left to right.
        details = details._replace(flip="long" if deck.size.height >= deck.size.width else "short")
    pages = progress(list(_pages(set_deck, wanted.for_drivethru)), label)
    if not (wanted.pdfx and wanted.separation):
        return pdf_bytes(pages, details)
    with tempfile.TemporaryDirectory() as scratch:
        # Copies follow each other, and most cards share a back.
        flat = lru_cache(maxsize=16)(lambda page: flattened(page, Path(scratch)))
        intent = _output_intent(wanted.separation)
        return pdf_bytes(map(flat, pages), details._replace(intent=intent))


def missing_bleed(set_deck: SetDeck) -> Iterator[Fault]:
    deck, cards = set_deck
    whole = Box(0, 0, *deck.size).grown(deck.bleed)
    for side in ("front", "back"):
        drawings = (getattr(card, side) for card in cards)
        if not all(painted(each.marks, deck.size, deck.bleed).holds(whole) for each in drawings):
            message = say(
                'the background of "{side}" stops short of the {bleed:.4g} mm bleed, so a cut may '
                'leave a white edge. Give it "box: bleed" in the layout.',
                side=side,
                bleed=deck.bleed / MM,
            )
            yield Fault(deck.setting_place(side), message, "warning")


def _pages(set_deck: SetDeck, for_drivethru: bool) -> Iterator[Page]:
    """Every copy. If any card has a back, each has a page for its own or a blank one."""
    deck, cards = set_deck
    two_sided = has_backs(cards)
    for card, front, back, _ in cards:
        if for_drivethru:
            # Opposite turns, so that the back is upright when the card is turned left to right.
            sides = [_upright_page(back.marks, deck, 90), _upright_page(front.marks, deck, -90)]
        else:
            drawings = (front, back) if two_sided else (front,)
            sides = [card_page(each.marks, deck.size, deck.bleed) for each in drawings]
        yield from sides * card.quantity


def _upright_page(marks: Marks, deck: Deck, degrees: float) -> Page:
    width, height = deck.size
    if height >= width:
        return card_page(marks, deck.size, deck.bleed)
    stand = shift(-width / 2, -height / 2).then(turn(degrees, 0, 0))
    placed = Placed(marks, stand.then(shift(height / 2, width / 2)))
    return card_page((placed,), deck.size.turned(), deck.bleed)


def _output_intent(separation: Separation) -> OutputIntent:
    if separation.version >= 4:
        message = say(
            "PDF/X-1a cannot hold a profile of ICC version 4. Ask the shop for one of version 2."
        )
        raise refusal(Place(separation.path), message)
    return OutputIntent(separation.name, separation.profile)
