"""The entries of a Hoisen record."""

from collections.abc import Collection, Mapping
from functools import partial
from itertools import chain

from referee.engine.core import SEATS
from referee.engine.grammar import Entry, Grammar, forms, with_new_verbs
from referee.engine.terms import CardKind, of_kind
from referee.games.hoisen.rules.state import DECKS, LANES, RANKS, SPOT


def _canonical(cards: Mapping[str, CardKind], entry: Entry) -> Entry:
    verb, words = entry[0], entry[1:]
    role = cards[verb].like or verb if verb in cards else verb
    if verb in ("draw", "relieve"):
        return (verb, *sorted(words, reverse=True))
    if role in ("formation", "messenger"):
        return (verb, *sorted(words))
    if role == "muster":  # Within one lane the order decides who stands in front.
        pairs = zip(words[::2], words[1::2], strict=True)
        return (verb, *chain(*sorted(pairs, key=lambda pair: pair[1])))
    if role == "stratagem" and words[0] == "swap":
        return (*entry[:2], *chain(*sorted(zip(entry[2::2], entry[3::2], strict=True))))
    return entry


_FORMS = forms(
    ("general SEAT GENERAL", "hoisen.setup"),
    ("first SEAT", "hoisen.setup"),
    ("draw + DECK", "hoisen.draw"),
    ("swap SQUARE UNIT", "hoisen.exchange"),
    ("relieve RANK RANK", "hoisen.exchange"),
    ("deploy UNIT LANE", "hoisen.deploy"),
    ("return DECK", "hoisen.deploy"),
    ("scout LANE", "hoisen.tactics"),
    ("attack", "hoisen.attack-rank"),
    ("charge LANE", "hoisen.tactics"),
    ("showdown", "hoisen.tactics"),
    ("supply", "hoisen.tactics"),
    ("muster + UNIT LANE", "hoisen.muster"),
    ("formation + FROM-TO", "hoisen.formation"),
    ("raid SQUARE", "hoisen.raid"),
    ("messenger + SQUARE", "hoisen.messenger"),
    ("stratagem take SQUARE", "hoisen.tactics"),
    ("stratagem swap + SQUARE UNIT", "hoisen.exchange"),
    ("stratagem silence", "hoisen.silence"),
    ("lose SEAT DECK", "hoisen.archer"),
    ("counter ACTION", "hoisen.counter"),
    ("end", "hoisen.turn"),
    ("resign SEAT", "hoisen.resign"),
    ("set SQUARE SEAT UNIT", "hoisen.table"),
    ("set SQUARE empty", "hoisen.table"),
    ("set hand SEAT DECK NUMBER", "hoisen.table"),
    ("set deck DECK NUMBER", "hoisen.table"),
    ("set general SEAT GENERAL", "hoisen.setup"),
    ("set silenced SEAT YES-NO", "hoisen.silence"),
    ("set played ACTION YES-NO", "hoisen.tactics"),
    ("set turn NUMBER SEAT", "hoisen.turn"),
    ("set turn NUMBER SEAT PHASE", "hoisen.turn"),
)


def grammar_of(cards: Mapping[str, CardKind]) -> Grammar:
    classes: dict[str, Collection[str]] = {
        "SEAT": SEATS,
        "GENERAL": of_kind(cards, "general"),
        "UNIT": of_kind(cards, "unit"),
        "ACTION": of_kind(cards, "action"),
        "DECK": DECKS,
        "LANE": LANES,
        "RANK": sorted(chain(*RANKS)),
        "SQUARE": SPOT,
        "FROM-TO": dict.fromkeys(f"{origin}-{square}" for origin in SPOT for square in SPOT),
        "YES-NO": ("yes", "no"),
        "PHASE": ("draw", "deploy", "tactics"),
    }
    return Grammar(with_new_verbs(_FORMS, cards), classes, partial(_canonical, cards))
