"""The printable parts of a game in one language, and the names of their files."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.game import Game
from gunbai.press.pdf import Page
from gunbai.press.sheets import CardSheets, Printing
from gunbai.typeset.deck import Deck, SetCard


class Part(NamedTuple):
    name: str
    pages: Sequence[Page]
    summary: str  # what it holds, for the user
    advice: tuple[str, ...]  # how to print it
    flip: str | None = None


def part_path(out: Path, game: Game, part: str, language: str, suffix: str = ".pdf") -> Path:
    name = game.name.strip(". ") or "game"
    return out / name / ("-".join(filter(None, (name, part, language))) + suffix)


def kit_parts(deck: Deck, cards: Sequence[SetCard], printing: Printing) -> list[Part]:
    """Every part that the game has. What is wrong in them is added to `deck.faults`."""
    copies = [each for each in cards for _ in range(each.card.quantity)]
    return [cards_part("cards", deck, copies, printing)]


def cards_part(name: str, deck: Deck, copies: Sequence[SetCard], printing: Printing) -> Part:
    pages = CardSheets(deck, copies, printing)
    backs = pages.printing.backs
    advice = {
        "duplex": f"Cards: print on both sides, flipping on the {printing.flip} edge. "
        "Cut from the front, along the marks.",
        "fold": "Cards: print on one side. Fold on the dashed line, glue, and cut along the marks.",
        "none": "Cards: print on one side, and cut along the marks.",
    }[backs]
    gaps = (
        "Some slots are empty, to keep backs with different edges apart. --backs none fills them."
    )
    return Part(
        name,
        pages,
        f"{counted(len(copies), 'card')} on {counted(len(pages.sheets), 'sheet')}",
        (advice, gaps) if pages.has_gaps else (advice,),
        printing.flip if backs == "duplex" else None,
    )


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
