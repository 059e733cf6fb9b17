"""Senjo as its players see and type it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from referee.engine.core import Events
from referee.engine.grammar import Entry, Grammar
from referee.engine.presenter import Fight, Presenter, Question, Sentence, Verdict
from referee.engine.scene import Scene
from referee.engine.terms import of_kind
from referee.engine.voice import Format, Voice
from referee.games.senjo.rules.state import State
from referee.games.senjo.table import judging, loose, narration, scene


class SenjoPresenter(Presenter):
    phrases = Path(__file__).parents[1] / "phrases"
    formats: ClassVar[Mapping[str, Format]] = {"reckoning": narration.reckoning}

    def scene(self, voice: Voice, state: State, viewer: int | None) -> Scene:
        return scene.scene(voice, state)

    def question(self, voice: Voice, state: State, verbs: Sequence[str], spoken: bool) -> Question:
        return scene.question(voice, state, self.game.actor(state), verbs)

    def narrate(self, voice: Voice, steps: Sequence[Events]) -> Iterator[list[Sentence]]:
        return (narration.narrate(voice, events) for events in steps)

    def fighters(self) -> Sequence[str]:
        return of_kind(self.game.cards, "unit")

    def attacks(self, voice: Voice, state: State) -> list[str]:
        return judging.attacks(voice, state)

    def judge(self, voice: Voice, state: State, fight: Fight) -> Verdict:
        return judging.judge(voice, state.rules, fight)

    def loose_grammar(self, grammar: Grammar) -> Grammar:
        return loose.grammar(self.game, grammar)

    def unsaid_verbs(self, state: State, spoken: bool) -> Iterable[str]:
        return ("enter", "flank") if state.turn and state.attacked is None else ()

    def plain_words(self, state: State, words: Entry) -> Entry:
        return loose.plain_words(state, words)


PRESENTER = SenjoPresenter
