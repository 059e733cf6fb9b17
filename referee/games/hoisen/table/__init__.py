"""Hoisen as its players see and type it."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from referee.engine.core import Events
from referee.engine.grammar import Entry, Grammar
from referee.engine.presenter import Fight, Presenter, Question, Reading, Sentence, Verdict
from referee.engine.scene import Scene
from referee.engine.terms import of_kind
from referee.engine.voice import Voice
from referee.games.hoisen.rules.state import State
from referee.games.hoisen.table import judging, loose, narration, scene


class HoisenPresenter(Presenter):
    phrases = Path(__file__).parents[1] / "phrases"
    clerical = ("draw", "lose", "end")
    fight_flags = ("fierce",)

    def scene(self, voice: Voice, state: State, viewer: int | None) -> Scene:
        return scene.scene(voice, state)

    def question(self, voice: Voice, state: State, verbs: Sequence[str], spoken: bool) -> Question:
        return scene.question(voice, state, self.game.actor(state), verbs, spoken)

    def narrate(self, voice: Voice, steps: Sequence[Events]) -> Iterator[list[Sentence]]:
        return narration.narrate(voice, self.game, steps)

    def fighters(self) -> Sequence[str]:
        return of_kind(self.game.cards, "unit")

    def attacks(self, voice: Voice, state: State) -> list[str]:
        return judging.attacks(voice, state)

    def judge(self, voice: Voice, state: State, fight: Fight) -> Verdict:
        return judging.judge(voice, state.rules, fight)

    def loose_grammar(self, grammar: Grammar) -> Grammar:
        return loose.grammar(self.game, grammar)

    def unsaid_verbs(self, state: State, spoken: bool) -> Iterable[str]:
        return ("draw",) if spoken and state.phase == "tactics" else ()

    def unguessed_verbs(self) -> Iterable[str]:
        return [card for card in self.game.cards if self.game.role(card) == "counter"]

    def plain_words(self, state: State, words: Entry) -> Entry:
        return loose.plain_words(state, words)

    def reading(self, state: State, words: Entry, last_move: Entry | None) -> Reading:
        return loose.reading(state, words, last_move)


PRESENTER = HoisenPresenter
