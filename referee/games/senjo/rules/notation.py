"""The entries of a Senjo record."""

from referee.engine.core import SEATS
from referee.engine.grammar import Entry, Grammar, forms
from referee.games.senjo.rules.cards import STRATAGEMS, UNITS
from referee.games.senjo.rules.grid import FILES, INDEX
from referee.games.senjo.rules.state import OPENING_UNITS


def canonical(entry: Entry) -> Entry:
    return ("weave", *sorted(entry[1:])) if entry[0] == "weave" else entry


GRAMMAR = Grammar(
    forms(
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
    ),
    {
        "SEAT": SEATS,
        "UNIT": UNITS,
        "STRATAGEM": STRATAGEMS,
        "FILE": FILES,
        "SQUARE": INDEX,
        "CW-CCW": ("cw", "ccw"),
        "UP-DOWN": ("up", "down"),
    },
    canonical,
)
