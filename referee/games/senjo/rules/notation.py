"""The entries of a Senjo record."""

from collections.abc import Collection, Mapping
from functools import partial

from referee.engine.core import SEATS
from referee.engine.grammar import Entry, Grammar, forms, with_new_verbs
from referee.engine.terms import CardKind, of_kind
from referee.games.senjo.rules.grid import FILES, INDEX
from referee.games.senjo.rules.state import OPENING_UNITS


def _canonical(cards: Mapping[str, CardKind], entry: Entry) -> Entry:
    verb = entry[0]
    if verb == "flank" and entry[-1] in cards:
        return (verb, entry[2], entry[1])
    is_weave = verb in cards and "weave" in (verb, cards[verb].like)
    return (verb, *sorted(entry[1:])) if is_weave else entry


_FORMS = forms(
    ("setup SEAT" + " UNIT" * OPENING_UNITS, "senjo.setup"),
    ("first SEAT", "senjo.first"),
    ("enter UNIT FILE", "senjo.enter"),
    ("flank SQUARE", "senjo.side-entry"),
    ("attack SQUARE", "senjo.surround"),
    ("rescue SQUARE", "senjo.medic"),
    ("rescue none", "senjo.medic"),
    ("weave SQUARE SQUARE", "senjo.weave-wheel"),
    ("ambush UNIT SQUARE", "senjo.side-entry"),
    ("ram SQUARE SQUARE", "senjo.ram"),
    ("wheel SQUARE CW-CCW", "senjo.weave-wheel"),
    ("sacrifice SQUARE", "senjo.sacrifice"),
    ("pass", "senjo.any-order"),
    ("resign SEAT", "senjo.resign"),
    ("set SQUARE SEAT UNIT", "senjo.table"),
    ("set SQUARE empty", "senjo.table"),
    ("set hand SEAT NUMBER", "senjo.table"),
    ("set deck SEAT NUMBER", "senjo.table"),
    ("set points SEAT NUMBER", "senjo.score"),
    ("set pile SEAT UNIT NUMBER", "senjo.score"),
    ("set stratagem SEAT STRATAGEM UP-DOWN", "senjo.stratagem"),
    ("set turn NUMBER SEAT", "senjo.turn"),
    ("set turn NUMBER SEAT NUMBER", "senjo.turn"),
)
# For a game in which more than one kind of unit may enter from the side.
_NAMED_FLANKS = forms(
    ("flank SQUARE", "senjo.side-entry"),
    ("flank RIDER SQUARE", "senjo.side-entry"),
    ("flank SQUARE RIDER", "senjo.side-entry"),
)


def grammar_of(cards: Mapping[str, CardKind]) -> Grammar:
    new_riders = [name for name, card in cards.items() if card.like == "cavalry"]
    classes: dict[str, Collection[str]] = {
        "RIDER": ("cavalry", *new_riders),
        "SEAT": SEATS,
        "UNIT": of_kind(cards, "unit"),
        "STRATAGEM": of_kind(cards, "stratagem"),
        "FILE": FILES,
        "SQUARE": INDEX,
        "CW-CCW": ("cw", "ccw"),
        "UP-DOWN": ("up", "down"),
    }
    shapes = with_new_verbs(_FORMS, cards) | (_NAMED_FLANKS if new_riders else {})
    return Grammar(shapes, classes, partial(_canonical, cards))
