"""The printable parts of a game in one language, and the names of their files."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.game import Game
from gunbai.cardset.load import named_file
from gunbai.inputs.faults import InputError
from gunbai.layout.deck import Deck, SetCard
from gunbai.press.box.measures import AS_THE_GAME_SAYS, Boxing, wants_box
from gunbai.press.pdf.document import Page
from gunbai.press.sheets import CardSheets, Printing


class Part(NamedTuple):
    name: str
    pages: Sequence[Page]
    summary: str  # what it holds, for the user
    advice: tuple[str, ...]  # how to print it
    flip: str | None = None


def part_path(out: Path, game: Game, part: str, language: str, suffix: str = ".pdf") -> Path:
    name = game.name.strip(". ") or "game"
    code = language if game.languages else ""
    return out / name / ("-".join(filter(None, (name, part, code))) + suffix)


def kit_parts(
    deck: Deck, cards: Sequence[SetCard], printing: Printing, boxing: Boxing = AS_THE_GAME_SAYS
) -> list[Part]:
    """Every part that the game has. What is wrong in them is added to `deck.faults`."""
    copies = [each for each in cards for _ in range(each.card.quantity)]
    parts = [cards_part("cards", deck, copies, printing)]
    for key, make in (("rulesheet", _rules_part), ("mat", _mat_part)):
        try:
            if path := named_file(deck.settings.get(key), deck.game.folder):
                parts.append(make(path, deck, printing))
        except InputError as error:
            deck.faults += error.faults
    if wants_box(deck.settings.get("box"), boxing):
        try:
            parts.append(_box_part(deck, cards, printing, boxing))
        except InputError as error:
            deck.faults += error.faults
    return parts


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


def _rules_part(template: Path, deck: Deck, printing: Printing) -> Part:
    from gunbai.press.rulesheet.pages import rule_pages

    pages = rule_pages(template, deck, printing.paper)
    advice = "Rules: print on one side or both."
    return Part("rules", pages, counted(len(pages), "page"), (advice,))


def _mat_part(_: Path, deck: Deck, printing: Printing) -> Part:
    from gunbai.press.mat import mat_pages

    layout = deck.layout("mat")
    pages = mat_pages(layout, deck, printing.paper) if layout else []
    advice = "Mat: print on one side. Cut one sheet on the dashed line and tape it over the next."
    return Part("mat", pages, counted(len(pages), "sheet"), (advice,))


def _box_part(deck: Deck, cards: Sequence[SetCard], printing: Printing, boxing: Boxing) -> Part:
    from gunbai.press.box.plan import box_pages, plan_box

    plan = plan_box(deck, boxing, printing.paper)
    pages = box_pages(plan, deck, cards, printing.paper)
    holds = counted(plan.cards, "sleeved card" if plan.sleeved else "card")
    summary = f"{counted(len(pages), 'sheet')}, for {holds}"
    summary += f"; print it {plan.boxes} times" * (plan.boxes > 1)
    advice = "Box: print on one side of stiff paper."
    advice += " For cards in sleeves, build it with --sleeved." * (not plan.sleeved)
    return Part("box", pages, summary, (advice,))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
