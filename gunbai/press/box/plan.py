"""From a deck and the user's choices to the pages of its box."""

import math
from typing import NamedTuple

from gunbai.graphics.units import Size
from gunbai.inputs.faults import Fault, InputError, Place, excerpt
from gunbai.inputs.nodes import Node, yes_or_no
from gunbai.layout.deck import Deck
from gunbai.phrases import say
from gunbai.press.box.artwork import Artwork
from gunbai.press.box.contents import Contents
from gunbai.press.box.measures import (
    CARD_THICKNESS,
    SLEEVED_THICKNESS,
    Boxing,
    Inside,
    inside_for,
    parse_thickness,
)
from gunbai.press.box.net import Piece, pieces_for
from gunbai.press.box.pages import piece_page, room_on
from gunbai.press.box.words import words_in
from gunbai.press.pdf.document import Page
from gunbai.text.markup import as_typed

DEFAULT_LAYOUT = "default/box.yaml"
_NO_LAYOUT = ("", "yes", "no", "true", "false")
_KEYS = ("layout", "sleeved", "thickness")


class BoxPlan(NamedTuple):
    inside: Inside
    pieces: list[Piece]
    sleeved: bool
    cards: int  # in each box
    boxes: int  # more than one if a single box's side would be larger than the paper
    layout: str
    layout_place: Place
    faults: tuple[Fault, ...]  # in the key `box`


def plan_box(contents: Contents, boxing: Boxing, paper: Size) -> BoxPlan:
    setting = contents.setting.afresh()
    sleeved, thickness = _stock(setting, boxing)
    named = setting.get("layout") if isinstance(setting.value, dict) else setting
    layout = DEFAULT_LAYOUT if named.text().lower() in _NO_LAYOUT else named.text()
    deck, total, room = contents.deck, contents.total, Size(*room_on(paper)[2:])
    for boxes in range(1, total + 1):
        cards = math.ceil(total / boxes)
        inside = inside_for(deck.size, cards, sleeved, thickness)
        if pieces := pieces_for(inside, room):
            return BoxPlan(
                inside, pieces, sleeved, cards, boxes, layout, named.place, (*setting.faults,)
            )
        if inside.depth < min(room) / 4:  # so it is the card that is too large
            break
    message = say(
        "a box for cards of {size} does not fit sheets of {paper}, even in pieces. "
        "Choose a larger --paper, or --no-box.",
        size=deck.size,
        paper=paper,
    )
    raise InputError(*setting.faults, Fault(setting.place, message))


def box_pages(
    plan: BoxPlan, contents: Contents, paper: Size
) -> tuple[list[Page], tuple[Fault, ...]]:
    deck = contents.deck
    try:
        layout = deck.typesetter.layout(plan.layout, plan.layout_place)
    except InputError as error:
        raise InputError(*plan.faults, *error.faults) from error
    artwork = Artwork(contents, layout, plan.inside)
    pages = [
        piece_page(piece, _heading(plan, number, deck), artwork, deck.typesetter, paper)
        for number, piece in enumerate(plan.pieces)
    ]
    return pages, (*plan.faults, *artwork.faults)


def box_summary(plan: BoxPlan) -> str:
    counts = {"sheets": len(plan.pieces), "cards": plan.cards}
    summary = (
        say("{sheets} {sheets:sheet|sheets}, for {cards:,} sleeved {cards:card|cards}", **counts)
        if plan.sleeved
        else say("{sheets} {sheets:sheet|sheets}, for {cards:,} {cards:card|cards}", **counts)
    )
    if plan.boxes > 1:
        return say("{summary}; print it {boxes} times", summary=summary, boxes=plan.boxes)
    return summary


def box_advice(plan: BoxPlan, contents: Contents) -> tuple[str, ...]:
    advice = (
        say("Box: print on one side of stiff paper.")
        if plan.sleeved
        else say(
            "Box: print on one side of stiff paper. For cards in sleeves, build it with --sleeved."
        )
    )
    if not contents.left_out:
        return (advice,)
    no_room = say(
        'The box has no room for {names}. "box: yes" gives a component a box of its own.',
        names=", ".join(contents.left_out),
    )
    return advice, no_room


def _stock(node: Node, boxing: Boxing) -> tuple[bool, float]:
    """Whether the cards are sleeved, and how thick one is."""
    if isinstance(node.value, dict):
        node.mapping(_KEYS)
    usually = node.get("sleeved").parsed(yes_or_no, False)
    sleeved = usually if boxing.sleeved is None else boxing.sleeved
    typical = SLEEVED_THICKNESS if sleeved else CARD_THICKNESS
    stored = node.get("thickness").parsed(parse_thickness, typical)
    # The game's thickness was measured with its own choice of sleeves, and says nothing of another.
    return sleeved, boxing.thickness or (stored if sleeved == usually else typical)


def _heading(plan: BoxPlan, number: int, deck: Deck) -> str:
    words = words_in(deck.language)
    title = as_typed(excerpt(deck.typesetter.plain_title))
    heading = words.heading.format(
        title=title, inside=plan.inside, count=plan.cards, sleeved=words.sleeved * plan.sleeved
    )
    if len(plan.pieces) > 1:
        faces = ", ".join(words.faces[face.name] for face in plan.pieces[number])
        heading += words.piece.format(number=number + 1, count=len(plan.pieces), faces=faces)
    return heading + words.copies.format(count=plan.boxes) * (plan.boxes > 1)
