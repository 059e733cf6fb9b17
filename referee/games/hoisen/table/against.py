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

_PHRASES = {
    "ask-general": (
        "Which general do you take: {choices:or}?",
        "将帥を選んでください（{choices:or}）。",
    ),
    "ask-deploy": (
        'Deploy, as in "infantry b", or return a card, as in "return scout".',
        "部隊を配置するか（例：歩兵 b）、手札を1枚戻します（例：戻す 斥候）。",
    ),
    "ask-return": (
        'You cannot deploy, so return a card, as in "return scout".',
        "配置できないので、手札を1枚戻します（例：戻す 斥候）。",
    ),
    "ask-counter": (
        "{seat:seat} announces: {entry}. Do you counter it: yes or no?",
        "{seat:seat}が「{entry}」を宣言しました。反計を使いますか（はい、いいえ）。",
    ),
    "ask-raid": (
        "{seat:seat} holds {cards:comma}. Which card goes back into its deck?",
        "{seat:seat}の手札は{cards:comma}です。どれを山札に戻しますか。",
    ),
    "answer-first": (
        "First say whether you counter the announced card.",
        "宣言されたカードに反計を使うかどうかを、先に答えてください。",
    ),
    "name-the-card": (
        "You can see the cards, so name one.",
        "手札が見えているので、カード名で選びます。",
    ),
    "name-the-back": (
        "You see only the backs, so pick unit or action.",
        "裏面しか見えないので、部隊か行動かで選びます。",
    ),
    "why-general": (
        'Any general is playable. "rule" and its name shows what one does.',
        "どの将帥でも戦えます。「rule 名前」で能力を確かめられます。",
    ),
    "why-counter": (
        "That card would cost you more than your Counter is worth.",
        "そのカードの被害は大きく、反計を使う価値があります。",
    ),
    "why-allow": (
        "That card does too little harm to spend your Counter on.",
        "そのカードの被害は小さく、反計を使うほどではありません。",
    ),
}
_EXAMPLES = {
    "return scout": ("a hand card, in place of deploying", "配置の代わりに戻す手札"),
    "lose north action": ("your pick by its back", "裏面で選ぶ相手の手札"),
    "lose north counter": ("your pick in an open raid", "表を見て選ぶ相手の手札"),
    "counter": ("cancels the announced card", "宣言されたカードを打ち消す"),
    "allow": ("lets it be played", "打ち消さずに通す"),
}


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
    return view.declared if choice == deal.ALLOW else deal.public(choice)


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
    phrases=_PHRASES,
    examples=_EXAMPLES,
    japanese={"allow": ("通す",)},
    awaited=_awaited,
    meant=_meant,
    public=_public,
    question=_question,
)
