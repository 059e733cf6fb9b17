"""Senjo against the computer."""

from referee.engine.core import SEATS, RefusalError
from referee.engine.dealer import holds
from referee.engine.grammar import Entry, Grammar, forms
from referee.engine.presenter import DealtPresenter, Question, hand_of
from referee.engine.scene import Scene
from referee.engine.voice import Voice
from referee.games.senjo.dealt.view import View, verbs
from referee.games.senjo.rules.events import Discarded, PushedOff, Rescued
from referee.games.senjo.rules.state import OPENING_UNITS
from referee.games.senjo.table.scene import face, opening_squares

_FORMS = forms(
    ("setup + UNIT", "senjo.setup"),
    ("setup south + UNIT", "senjo.setup"),
    ("discard UNIT", "senjo.discard"),
    ("top", "senjo.off-board"),
    ("bottom", "senjo.off-board"),
)
_ANSWERS = ("discard", "top", "bottom")


class DealtSenjo(DealtPresenter):
    can_preview = True

    def grammar(self) -> Grammar:
        plain = super().grammar()
        return plain._replace(forms={**plain.forms, **_FORMS})

    def awaited(self, view: View) -> Entry:
        if view.backlog or not view.state.turn:
            offered = verbs(view)
            return () if offered[1:] else (offered[0],)
        return super().awaited(view)

    def choices(self, view: View, words: Entry) -> tuple[Entry, ...]:
        if view.backlog and words[0] not in verbs(view):
            raise RefusalError(_FORMS[verbs(view)[0]][0].rule, "answer-first")
        if words[0] in _ANSWERS and not view.backlog:
            raise RefusalError(_FORMS[words[0]][0].rule, "not-asked")
        if words[0] != "setup":
            return (words,)
        if view.state.turn:
            raise RefusalError("senjo.setup", "begun-already")
        cards = [word for word in words[1:] if word not in SEATS]
        if len(cards) > (room := OPENING_UNITS - len(view.laid)):
            raise RefusalError("senjo.setup", "lay-fewer", count=room)
        if not holds(view.hand, cards):
            raise RefusalError("senjo.setup", "not-in-hand")
        return tuple(("setup", card) for card in cards)

    def public(self, view: View, choice: Entry) -> Entry | None:
        return None if choice[0] in ("setup", *_ANSWERS) else choice

    def question(self, voice: Voice, view: View) -> Question | None:
        match view.backlog[:1]:
            case (Discarded(),):
                return Question((voice.say("ask-discard"),))
            case (PushedOff(unit) | Rescued(unit),):
                return Question((voice.say("ask-top", card=unit.card),))
        if view.state.turn:
            return None
        squares = opening_squares(view.seat)[len(view.laid) :]
        how = voice.say("how-lay", squares=" ".join(squares))
        return Question((voice.say("ask-lay", square=squares[0]),), (how,))

    def scene(self, voice: Voice, view: View, public: Scene) -> Scene:
        state, seat, board = view.state, view.seat, public.board
        if board and view.laid:
            laid = zip(opening_squares(seat), view.laid, strict=False)
            board = board._replace(cards={at: face(voice, state, card, seat) for at, card in laid})
        hand = hand_of(voice, [face(voice, state, card, seat) for card in view.hand])
        return public._replace(board=board, hand=hand)


PRESENTER = DealtSenjo
