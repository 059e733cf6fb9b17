"""Hoisen against the computer."""

from referee.engine.core import SEATS, RefusalError
from referee.engine.grammar import Entry, Grammar, forms
from referee.engine.presenter import DealtPresenter, Question, hand_of, with_forms
from referee.engine.scene import Scene
from referee.engine.voice import Voice
from referee.games.hoisen.dealt import deal
from referee.games.hoisen.dealt.view import View
from referee.games.hoisen.rules.state import DECKS
from referee.games.hoisen.table.loose import hand_cards
from referee.games.hoisen.table.scene import face

_REPLACED = forms(("return CARD", "hoisen.deploy"), ("lose SEAT CARD-OR-DECK", "hoisen.archer"))
_ADDED = forms(
    ("counter", "hoisen.counter"),
    ("counter YES-NO", "hoisen.counter"),
    ("allow", "hoisen.counter"),
)


class DealtHoisen(DealtPresenter):
    can_preview = True

    def grammar(self) -> Grammar:
        plain, cards = super().grammar(), hand_cards(self.game)
        replaced = plain._replace(forms={**plain.forms, **_REPLACED})
        return with_forms(
            self.game, replaced, _ADDED, {"CARD": cards, "CARD-OR-DECK": DECKS + cards}
        )

    def awaited(self, view: View) -> Entry:
        if view.declared:
            return (deal.counters(view.state, view.hand)[0],)
        return super().awaited(view)

    def choices(self, view: View, words: Entry) -> tuple[Entry, ...]:
        state, verb = view.state, words[0]
        is_counter = verb in state.rules.counters
        if view.declared:
            if words == deal.ALLOW or (is_counter and words[1:] == ("no",)):
                return (deal.ALLOW,)
            if is_counter and words[1:] in ((), ("yes",), view.declared[:1]):
                return ((verb, view.declared[0]),)
            raise RefusalError("hoisen.counter", "answer-first")
        if is_counter or words == deal.ALLOW:
            raise RefusalError("hoisen.counter", "counter-own-turn")
        if verb == "general" and words[1] != SEATS[view.seat]:
            raise RefusalError(None, "not-yours")
        if verb == "lose" and state.phase == "lose":
            rule = "hoisen.raid" if state.is_raid() else "hoisen.archer"
            if (words[2] in DECKS) == bool(view.shown):
                raise RefusalError(rule, "name-the-card" if view.shown else "name-the-back")
            if view.shown and words[2] not in view.shown:
                raise RefusalError(rule, "not-their-card")
        return (words,)

    def public(self, view: View, choice: Entry) -> Entry:
        return view.declared if choice == deal.ALLOW else deal.public(view.state.rules, choice)

    def question(self, voice: Voice, view: View) -> Question | None:
        enemy = 1 - view.seat
        if view.declared:
            return Question((voice.say("ask-counter", seat=enemy, entry=view.declared),))
        if view.shown:
            return Question((voice.say("ask-raid", seat=enemy, cards=map(voice.word, view.shown)),))
        return None

    def scene(self, voice: Voice, view: View, public: Scene) -> Scene:
        faces = [face(voice, view.state, card, view.seat) for card in view.hand]
        return public._replace(hand=hand_of(voice, faces) if faces else None)


PRESENTER = DealtHoisen
