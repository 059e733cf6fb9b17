"""One card a page with its bleed, as a print shop imposes it."""

from collections.abc import Iterator, Sequence

from gunbai.graphics.geometry import Box
from gunbai.graphics.units import BLEED, Size
from gunbai.inputs.faults import Fault
from gunbai.layout.deck import Deck, SetCard
from gunbai.press.export.frames import painted
from gunbai.press.pdf.document import Page
from gunbai.press.raster import card_page


def has_backs(cards: Sequence[SetCard]) -> bool:
    return any(card.back.marks for card in cards)


def single_pages(cards: Sequence[SetCard], size: Size) -> list[Page]:
    """Every copy. If any card has a back, each front is followed by its own or by a blank."""
    sides = 2 if has_backs(cards) else 1
    pages: list[Page] = []
    for card, front, back, _ in cards:
        pages += [
            card_page(side.marks, size, BLEED) for side in (front, back)[:sides]
        ] * card.quantity
    return pages


def missing_bleed(deck: Deck, cards: Sequence[SetCard]) -> Iterator[Fault]:
    whole = Box(0, 0, *deck.size).grown(BLEED)
    for side in ("front", "back"):
        if not all(painted(getattr(c, side).marks, deck.size).holds(whole) for c in cards):
            message = (
                f"the {side}'s background stops short of the 3 mm bleed, so a cut may leave a "
                'white edge. Give it "box: bleed" in the layout.'
            )
            yield Fault(deck.settings.get(side).place, message, "warning")
