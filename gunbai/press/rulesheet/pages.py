"""A game's rule sheet, as pages."""

from pathlib import Path

from gunbai.graphics.colors import parse_color
from gunbai.graphics.units import MM, Size
from gunbai.inputs.faults import Fault, Place, excerpt, refusal
from gunbai.layout.deck import Deck
from gunbai.layout.limits import Allowance, TooMuchWorkError
from gunbai.phrases import say
from gunbai.press.pdf.document import Page
from gunbai.press.rulesheet.composer import GREY, Composer
from gunbai.press.rulesheet.strips import Strip, arranged, paginate, stacked
from gunbai.press.rulesheet.template import run_template
from gunbai.text.block import TextStyle
from gunbai.text.markup import Span

_WIDEST = 180 * MM  # so that A4 and Letter have the same lines
_SIDE, _TOP, _FOOT = 10 * MM, 13 * MM, 16 * MM
_INK = parse_color("#1c1a17")


def rule_pages(template: Path, deck: Deck, paper: Size) -> tuple[list[Page], tuple[Fault, ...]]:
    rule_sheet = run_template(template, deck)
    japanese = deck.language.startswith("ja")
    style = TextStyle(
        font=rule_sheet.font or ("gothic" if japanese else ""),
        size=rule_sheet.size,
        color=_INK,
        line_height=1.55 if japanese else 1.32,
    )
    width, height = min(paper.width - 2 * _SIDE, _WIDEST), paper.height - _TOP - _FOOT
    tallest = height * 0.8  # which leaves room for a heading above it
    composer = Composer(deck.typesetter, Place(template), style, rule_sheet.accent, tallest)
    x = (paper.width - width) / 2
    try:
        with Allowance():
            flow = composer.flow(rule_sheet.blocks, width)
    except TooMuchWorkError as error:
        raise refusal(Place(template), str(error)) from error
    bodies = paginate(flow, height) or [Strip((), 0)]
    pages, faults = [], []
    for number, body in enumerate(bodies, 1):
        if body.height > height + 0.1:
            message = say(
                "a box, picture or table row on page {number} is taller than the paper. "
                "Split it, or make it smaller.",
                number=number,
            )
            faults.append(Fault(Place(template), message, check="overflow"))
        footer = _footer(composer, f"{number} / {len(bodies)}", width)
        page = arranged([(body, x, _TOP), (footer, x, paper.height - _FOOT + 4.5 * MM)])
        pages.append(Page(paper, page.marks, page.bookmarks))
        faults += page.faults
    return pages, (*rule_sheet.faults, *dict.fromkeys(faults))


def _footer(composer: Composer, number: str, width: float) -> Strip:
    def first_line(text: str, align: str) -> Strip:
        small = composer.styled(composer.style._replace(size=7.5, color=GREY, align=align))
        return stacked(small.lines([Span("text", text)], width)[:1])

    title = first_line(excerpt(composer.typesetter.plain_title, 24), "left")
    return arranged([(title, 0, 0), (first_line(number, "right"), 0, 0)])
