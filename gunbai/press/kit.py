"""The printable parts of a game in one language, and the names of their files."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.components import Mat
from gunbai.cardset.game import Game
from gunbai.cardset.load import named_file
from gunbai.inputs.faults import Fault, InputError, raise_errors
from gunbai.layout.deck import Deck, SetCard
from gunbai.layout.decks import SetDeck, is_chosen
from gunbai.output import refuse_links
from gunbai.phrases import phrase, say
from gunbai.press.box.contents import Contents, box_contents
from gunbai.press.box.measures import Boxing
from gunbai.press.pdf.document import Page
from gunbai.press.sheets import CardSheets, Printing, fits_a_sheet

_HOW_TO_PRINT = {
    "none": phrase("{name}: print on one side, and cut along the marks."),
    "fold": phrase(
        "{name}: print on one side. Fold on the dashed line, glue, and cut along the marks."
    ),
    "long": phrase(
        "{name}: print on both sides, flipping on the long edge. "
        "Cut from the front, along the marks."
    ),
    "short": phrase(
        "{name}: print on both sides, flipping on the short edge. "
        "Cut from the front, along the marks."
    ),
}


class Part(NamedTuple):
    """What becomes one file."""

    name: str
    pages: Sequence[Page]
    summary: str  # what it holds, for the user
    advice: tuple[str, ...]  # how to print it
    flip: str | None = None
    faults: tuple[Fault, ...] = ()


def part_path(out: Path, game: Game, part: str, language: str, suffix: str = ".pdf") -> Path:
    """Where a part is written. Raises InputError if a link would lead it elsewhere."""
    name = game.name.strip(". ") or "game"
    refuse_links(out, out / name)
    code = language if game.languages else ""
    return out / name / ("-".join(filter(None, (name, part, code))) + suffix)


def part_name(deck: Deck, kind: str) -> str:
    """What follows the game's name in a file of that kind: `box`, or `coins-box`."""
    return f"{deck.name}-{kind}" if deck.name else kind


def sheet_parts(decks: Sequence[SetDeck], printing: Printing) -> list[Part]:
    """Every copy of each deck. A part that cannot be made has only its faults."""
    return [
        _attempt(partial(cards_part, each.deck.component.name, each.deck, each.copies, printing))
        for each in decks
    ]


def other_parts(
    first: Deck, decks: Sequence[SetDeck], printing: Printing, boxing: Boxing, only: Sequence[str]
) -> list[Part]:
    """The rules and mats, which `first` typesets, and the boxes for `decks`.

    `only` names the components that are wanted, if not the whole game is.
    """
    makers = []
    if first.game.settings.get("rulesheet").value and not only:
        makers.append(partial(_rules_part, first, printing))
    mats = [mat for mat in first.game.mats if is_chosen(mat.name, only)]
    makers += [partial(_mat_part, mat, first, printing) for mat in mats]
    if boxing.wanted or not only:
        makers += [
            partial(_box_part, each, printing, boxing) for each in box_contents(decks, boxing)
        ]
    return list(map(_attempt, makers))


def cards_part(name: str, deck: Deck, copies: Sequence[SetCard], printing: Printing) -> Part:
    if deck.component.declared and not fits_a_sheet(deck, printing.paper):
        return _boards_part(name, deck, copies, printing)
    pages = CardSheets(deck, copies, printing)
    summary = say(
        "{cards:,} {cards:card|cards} on {sheets:,} {sheets:sheet|sheets}",
        cards=len(copies),
        sheets=len(pages.sheets),
    )
    flip = printing.flip if pages.printing.backs == "duplex" else None
    return Part(name, pages, summary, tuple(_sheet_advice(deck.name or say("Cards"), pages)), flip)


def _attempt(make: Callable[[], Part]) -> Part:
    try:
        return make()
    except InputError as error:
        return Part("", (), "", (), faults=error.faults)


def _sheet_advice(name: str, pages: CardSheets) -> Iterator[str]:
    backs, flip = pages.printing.backs, pages.printing.flip
    yield say(_HOW_TO_PRINT[flip if backs == "duplex" else backs], name=name)
    if pages.has_gaps:
        yield say(
            "Some slots are empty, to keep backs with different edges apart. "
            "--backs none fills them."
        )


def _rules_part(deck: Deck, printing: Printing) -> Part:
    from gunbai.press.rulesheet.pages import rule_pages

    setting = deck.game.settings.get("rulesheet").afresh()
    template = named_file(setting, deck.game.folder)
    raise_errors(setting.faults)
    pages, faults = rule_pages(template, deck, printing.paper) if template else ([], ())
    summary = say("{count:,} {count:page|pages}", count=len(pages))
    return Part("rules", pages, summary, (say("Rules: print on one side or both."),), None, faults)


def _mat_part(mat: Mat, deck: Deck, printing: Printing) -> Part:
    from gunbai.press.mat import mat_pages

    pages, faults = mat_pages(mat, deck, printing.paper)
    return _tiled_part(mat.name, pages)._replace(faults=faults)


def _boards_part(name: str, deck: Deck, copies: Sequence[SetCard], printing: Printing) -> Part:
    from gunbai.press.mat import board_pages

    return _tiled_part(name, board_pages(deck, copies, printing.paper, printing.backs != "none"))


def _tiled_part(name: str, pages: Sequence[Page]) -> Part:
    advice = say(
        "Mat: print on one side. Cut one sheet on the dashed line and tape it over the next."
    )
    return Part(name, pages, say("{count:,} {count:sheet|sheets}", count=len(pages)), (advice,))


def _box_part(contents: Contents, printing: Printing, boxing: Boxing) -> Part:
    from gunbai.press.box.plan import box_advice, box_pages, box_summary, plan_box

    plan = plan_box(contents, boxing, printing.paper)
    pages, faults = box_pages(plan, contents, printing.paper)
    return Part(contents.name, pages, box_summary(plan), box_advice(plan, contents), None, faults)
