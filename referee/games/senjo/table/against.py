"""Senjo against the computer."""

from referee.engine.core import RefusalError
from referee.engine.dealer import Choice, holds
from referee.engine.grammar import Entry, forms
from referee.games.senjo import GAME
from referee.games.senjo.dealt.view import View, verbs
from referee.games.senjo.rules.events import Discarded, PushedOff, Rescued
from referee.games.senjo.rules.grid import BASELINE, NAMES, SECOND_RANK
from referee.games.senjo.rules.state import OPENING_UNITS
from referee.table.against.manners import Manners
from referee.table.phrase_files import pairs
from referee.table.view import Paragraph
from referee.table.voice import Voice

_FORMS = forms(
    ("setup + UNIT", "senjo.setup"),
    ("setup south + UNIT", "senjo.setup"),
    ("discard UNIT", "senjo.discard"),
    ("top", "senjo.off-board"),
    ("bottom", "senjo.off-board"),
    ("resign", "senjo.resign"),
    ("resign SEAT", "senjo.resign"),
)
_ANSWERS = ("discard", "top", "bottom")


def _awaited(view: View) -> Entry:
    if view.backlog or not view.state.turn:
        offered = verbs(view)
        return () if offered[1:] else (offered[0],)
    return GAME.awaited(view.state)


def _meant(view: View, words: Entry) -> tuple[Choice, ...]:
    if view.backlog and words[0] not in verbs(view):
        raise RefusalError(_FORMS[verbs(view)[0]][0].rule, "answer-first")
    if words[0] in _ANSWERS and not view.backlog:
        raise RefusalError(_FORMS[words[0]][0].rule, "not-asked")
    if words[0] != "setup":
        return (words,)
    if view.state.turn:
        raise RefusalError("senjo.setup", "begun-already")
    cards = [word for word in words[1:] if word != "south"]
    if len(cards) > (room := OPENING_UNITS - len(view.laid)):
        raise RefusalError("senjo.setup", "lay-fewer", count=room)
    if not holds(view.hand, cards):
        raise RefusalError("senjo.setup", "not-in-hand")
    return tuple(("setup", card) for card in cards)


def _public(view: View, choice: Choice) -> Entry | None:
    return None if choice[0] in ("setup", *_ANSWERS) else choice


def _question(voice: Voice, view: View) -> Paragraph:
    match view.backlog[:1]:
        case (Discarded(),):
            return [voice.say("ask-discard")]
        case (PushedOff(unit) | Rescued(unit),):
            return [voice.say("ask-top", card=unit.card)]
    if view.state.turn:
        return []
    squares = [NAMES[square] for square in BASELINE[view.seat] + SECOND_RANK[view.seat]]
    laid = [f"{at} {voice.card(card)}" for at, card in zip(squares, view.laid, strict=False)]
    so_far = [voice.say("laid", cards=laid)] if laid else []
    return [*so_far, voice.say("ask-lay", squares=" ".join(squares[len(laid) :]))]


MANNERS = Manners(
    grammar=GAME.grammar._replace(forms={**GAME.grammar.forms, **_FORMS}),
    phrases=pairs("games/senjo", "dealt", "say"),
    examples=pairs("games/senjo", "dealt", "examples"),
    japanese={"discard": ("捨てる",), "top": ("上",), "bottom": ("下",)},
    awaited=_awaited,
    meant=_meant,
    public=_public,
    question=_question,
)
