"""Faults that show only once the cards are typeset."""

from collections.abc import Iterator, Sequence

from gunbai.cardset.game import Game
from gunbai.graphics.geometry import Box
from gunbai.graphics.units import MM, SAFE
from gunbai.inputs.faults import Fault, Place, Severity, excerpt
from gunbai.layout.deck import Deck, Look, SetCard
from gunbai.layout.decks import Progress, SetDeck, set_decks
from gunbai.layout.drawing import Drawing, TextBox
from gunbai.layout.elements.text import SMALLEST_TEXT
from gunbai.phrases import phrase, say
from gunbai.press.box.measures import Boxing
from gunbai.press.kit import other_parts
from gunbai.press.sheets import Printing
from gunbai.proof.checks.print.contrast import Grounds
from gunbai.proof.findings import Finding
from gunbai.proof.source.manuscript import Manuscript
from gunbai.text.faults import INSTALLED_FONT
from gunbai.text.markup import plain_text

_NOTICEABLE = 0.8  # text below this share of its size stands out beside the other cards
_LEADING = 0.15  # ems of a line's height, above and below, that hold no ink
_LEAST_CONTRAST = 3.0  # what WCAG asks of large text
_WATERMARK = 36  # points: text this large and translucent is decoration
_NEAR_THE_CUT = phrase(
    "the text is {margin:.1f} mm from the cut. "
    'Keep "{element}" in the layout {safe:g} mm inside it.'
)
_OVER_THE_CUT = phrase(
    'the text crosses the cut. Keep "{element}" in the layout {safe:g} mm inside it.'
)


def typeset_all(
    game: Game, look: Look, progress: Progress
) -> tuple[tuple[SetDeck, ...], list[Fault]]:
    """The cards in each language, and the faults of the settings, layouts, rule sheet and mats."""
    if not game.cards:
        message = say("there is no card to proofread. Add a row, or give one a quantity above 0.")
        return (), [Fault(Place(game.tables[0].path), message)]
    decks: list[SetDeck] = []
    faults: list[Fault] = []
    for language in game.written_in or ("",):
        decks += (own := set_decks(game, [language], look, progress))
        if own:  # whether the cards fit A4 is no matter here
            parts = other_parts(own[0].deck, own, Printing(), Boxing(), look.components)
            faults += [fault for part in parts for fault in part.faults]
    faults += [fault for deck, _ in decks for fault in (*deck.faults, *deck.unused_choices())]
    return tuple(decks), faults


def print_findings(
    decks: Sequence[SetDeck], manuscript: Manuscript, known: Sequence[Finding]
) -> list[Finding]:
    """What is wrong in print, unless it is `known` from the text. Copies in sets count once."""
    # Typesetting calls a card by its name in the deck's language, so the key leaves it out.
    cells = {c.place._replace(card=""): c for column in manuscript.columns for c in column.cells}
    told = {(finding.passage, finding.check) for finding in known}
    grounds = Grounds()
    found: dict[tuple[Place, str], Finding] = {}
    for deck, cards in decks:
        for card in cards:
            for finding in _on_card(deck, card, grounds):
                cell = cells.get(finding.place._replace(card=""))
                if cell and (cell, finding.check) in told:
                    continue
                if cell and (start := cell.typed.find(finding.text)) >= 0:
                    span = (start, start + len(finding.text or cell.typed))
                    located = cell.at_typed(span, finding.message, severity=finding.severity)
                    finding = located._replace(check=finding.check)
                if finding.check == INSTALLED_FONT:
                    finding = finding.of_habit()
                found.setdefault((finding.place, finding.message), finding)
    return list(found.values())


def _on_card(deck: Deck, card: SetCard, grounds: Grounds) -> Iterator[Finding]:
    problems = card.front.problems + card.back.problems
    for fault, problem in zip(card.faults, problems, strict=True):
        yield Finding.of(fault)._replace(text=problem.culprit)
    for key, side in (("front", card.front), ("back", card.back)):
        for text in side.texts:
            for check, message, severity in _in_box(text, side, deck, grounds):
                place = deck.place_of(card.card, text.names)
                if place is None:  # the layout's own words, which are the same on every card
                    place = deck.setting_place(key)
                    message = say(
                        '"{words}": {message}',
                        words=excerpt(plain_text(text.text)),
                        message=message,
                    )
                yield Finding(place, message, severity=severity, check=check)


def _in_box(
    text: TextBox, side: Drawing, deck: Deck, grounds: Grounds
) -> Iterator[tuple[str, str, Severity]]:
    element = text.element
    if not text.box.grown(1).holds(text.ink):
        return  # it overflows, which typesetting has reported
    if text.size < text.style.size and text.size < max(
        SMALLEST_TEXT, _NOTICEABLE * text.style.size
    ):
        message = say(
            "the text was shrunk from {size:.3g} to {shrunk:.3g} pt to fit. "
            'Shorten it, or enlarge "{element}" in the layout.',
            size=text.style.size,
            shrunk=text.size,
            element=element,
        )
        yield "shrunk", message, "warning" if text.size < SMALLEST_TEXT else "note"
    if (margin := _margin(text, Box(0, 0, *deck.size))) < SAFE - 0.1 * MM:
        values = {"margin": margin / MM, "element": element, "safe": SAFE / MM}
        message = say(_NEAR_THE_CUT if margin > 0 else _OVER_THE_CUT, **values)
        yield "safe-area", message, "warning" if margin > 0 else "error"
    # Emoji bring their own colours.
    has_letters = any(character.isalnum() for character in text.text)
    if has_letters and (text.size < _WATERMARK or text.style.color.alpha == 1):
        # Text that is drawn again over itself has a shadow or an outline, and one layer will do.
        layers = [t for t in side.texts if t.text == text.text and t.ink.grown(MM).holds(text.ink)]
        ratio = max(grounds.contrast(side.marks, deck.size, t.ink, t.style.color) for t in layers)
        if ratio < _LEAST_CONTRAST:
            message = say(
                "the text has a contrast of {ratio:.1f}:1 with what lies behind it. "
                'Give "{element}" in the layout 3:1 or more.',
                ratio=ratio,
                element=element,
            )
            yield "contrast", message, "warning"


def _margin(text: TextBox, card: Box) -> float:
    ink, blank = text.ink, _LEADING * text.size
    return min(ink.x, card.right - ink.right, ink.y + blank, card.bottom - ink.bottom + blank)
