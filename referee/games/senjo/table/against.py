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

_PHRASES = {
    "ask-lay": (
        "Name your units for {squares}, all at once or a few at a time.",
        "{squares} に置く部隊を、この順に入力してください。何回かに分けてもかまいません。",
    ),
    "laid": ("So far: {cards:comma}.", "ここまで：{cards:comma}。"),
    "lay-fewer": (
        "Only {count} more {count:unit is|units are} to be laid out.",
        "置ける部隊はあと{count}枚です。",
    ),
    "ask-discard": (
        "Which card do you discard for the attack?",
        "攻撃のために捨てる手札はどれですか。",
    ),
    "ask-top": (
        "Where in your deck does the {card:card} go: top or bottom?",
        "{card:card}を山札のどちらに戻しますか（上、下）。",
    ),
    "answer-first": ("First answer the question.", "先に質問に答えてください。"),
    "not-asked": ("There is no such choice to make now.", "いま、その選択はありません。"),
    "why-setup": (
        "The strong go in front, with archers and medics safe behind them.",
        "戦力の高い部隊を前に、弓兵や医療をその後ろに置きます。",
    ),
    "why-discard": ("No card in your hand is weaker.", "手札でいちばん戦力の低い部隊です。"),
    "why-top": ("It is strong enough to want back soon.", "戦力が高いので、すぐ引き直します。"),
    "why-bottom": (
        "It is weak, so draw others first.",
        "戦力が低いので、ほかの部隊を先に引きます。",
    ),
}
_EXAMPLES = {
    "setup archer medic": ("the next squares of your set-up", "布陣の続きのマスに置く部隊"),
    "discard medic": ("the card that an attack costs", "攻撃で捨てる手札"),
    "top": ("your unit goes on top of the deck", "部隊を山札の上に戻す"),
    "bottom": ("or at its bottom", "部隊を山札の下に戻す"),
}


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
    phrases=_PHRASES,
    examples=_EXAMPLES,
    japanese={"discard": ("捨てる",), "top": ("上",), "bottom": ("下",)},
    awaited=_awaited,
    meant=_meant,
    public=_public,
    question=_question,
)
