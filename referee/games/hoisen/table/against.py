"""Hoisen against the computer."""

from referee.engine.core import RefusalError
from referee.engine.dealer import Choice
from referee.engine.grammar import Entry, forms
from referee.games.hoisen import GAME
from referee.games.hoisen.dealt import deal
from referee.games.hoisen.dealt.view import View
from referee.games.hoisen.rules.cards import ACTIONS, UNITS
from referee.games.hoisen.rules.state import DECKS
from referee.table.against.manners import Manners
from referee.table.phrase_files import pairs
from referee.table.view import Paragraph
from referee.table.voice import Voice

_FORMS = forms(
    ("return CARD", "hoisen.deploy"),
    ("lose SEAT CARD-OR-DECK", "hoisen.archer"),
    ("counter", "hoisen.counter"),
    ("counter YES-NO", "hoisen.counter"),
    ("counter ACTION", "hoisen.counter"),
    ("allow", "hoisen.counter"),
    ("resign", "hoisen.resign"),
    ("resign SEAT", "hoisen.resign"),
)
_CLASSES = {"CARD": UNITS + ACTIONS, "CARD-OR-DECK": DECKS + UNITS + ACTIONS}


def _awaited(view: View) -> Entry:
    return ("counter",) if view.declared else GAME.awaited(view.state)


def _meant(view: View, words: Entry) -> tuple[Choice, ...]:
    if view.declared:
        countered = ("counter", view.declared[0])
        if words in (deal.ALLOW, ("counter", "no")):
            return (deal.ALLOW,)
        if words in (("counter",), ("counter", "yes"), countered):
            return (countered,)
        raise RefusalError("hoisen.counter", "answer-first")
    if words[0] in ("counter", "allow"):
        raise RefusalError("hoisen.counter", "counter-own-turn")
    if (
        words[0] == "lose"
        and view.state.phase == "lose"
        and (words[2] in DECKS) == bool(view.shown)
    ):
        rule = "hoisen.raid" if "raid" in view.state.resolving else "hoisen.archer"
        raise RefusalError(rule, "name-the-card" if view.shown else "name-the-back")
    return (words,)


def _public(view: View, choice: Choice) -> Entry:
    return view.declared if choice == deal.ALLOW else deal.public(view.state.rules, choice)


def _question(voice: Voice, view: View) -> Paragraph:
    enemy = 1 - view.seat
    if view.declared:
        return [voice.say("ask-counter", seat=enemy, entry=voice.entry(view.declared))]
    if view.shown:
        return [voice.say("ask-raid", seat=enemy, cards=map(voice.word, view.shown))]
    return []


MANNERS = Manners(
    grammar=GAME.grammar._replace(
        forms={**GAME.grammar.forms, **_FORMS}, classes={**GAME.grammar.classes, **_CLASSES}
    ),
    phrases=pairs("games/hoisen", "dealt", "say"),
    examples=pairs("games/hoisen", "dealt", "examples"),
    japanese={"allow": ("通す",)},
    awaited=_awaited,
    meant=_meant,
    public=_public,
    question=_question,
)
