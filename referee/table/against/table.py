"""A dealt game in progress, and its record."""

from pathlib import Path

from referee.engine.core import RefusalError
from referee.engine.dealer import Choice
from referee.record.faults import RecordError
from referee.record.match import Match, Step
from referee.table.against.choosing import choice_match
from referee.table.against.manners import find_manners
from referee.table.against.sitting import PERSON, Sitting, sitting_of
from referee.table.lexicon import Lexicon
from referee.table.phrase_files import pairs
from referee.table.table import Entries, Table
from referee.table.view import View, find_view
from referee.table.wider_voice import WiderVoice

Choices = tuple[Choice, ...]


class DealtTable(Table):
    deals = True

    def __init__(self, path: Path, language: str) -> None:
        super().__init__(path, language, spoken=True)
        self._taken_back: list[Choices] = []  # all the choices, as they were before each undo
        self._learn_words()

    @property
    def sitting(self) -> Sitting:
        try:
            return sitting_of(self.match)
        except RefusalError as refusal:
            raise RecordError(self.path, refusal) from refusal

    def offered(self) -> Match:
        return choice_match(self.sitting)

    def choose(self, seen: Sitting, choices: Choices) -> Sitting:
        """Make choices that were settled on in the position `seen`."""
        sitting = self._replace(seen, seen.dealt.choices + choices)
        self._taken_back.clear()
        return sitting

    def undo(self) -> Entries:
        """Take back the person's last choice and the bot's replies. Returns that choice."""
        sitting = self.sitting
        choices = sitting.dealt.choices
        own = [at for at, moment in enumerate(sitting.moments[1:]) if moment.seat == PERSON]
        if not own:
            raise RefusalError(None, "nothing-to-undo")
        self._replace(sitting, choices[: own[-1]])
        self._taken_back.append(choices)
        return (choices[own[-1]],)

    def redo(self) -> list[Step]:
        if not self._taken_back:
            raise RefusalError(None, "nothing-to-redo")
        before = self.sitting
        moments = self._replace(before, self._taken_back[-1]).moments[len(before.moments) :]
        self._taken_back.pop()
        return [Step(*step) for moment in moments for step in moment.steps]

    def _replace(self, seen: Sitting, choices: Choices) -> Sitting:
        def change(match: Match) -> tuple[Match, Sitting]:
            if match.header != seen.header:
                raise RefusalError(None, "changed-meanwhile")
            sitting = seen.with_choices(choices)
            changed = sitting.as_match()
            return changed, sitting._replace(header=changed.header)

        return self._save(change)[1]

    def _catch_up(self, latest: Match) -> None:
        changed = latest.header != self.match.header
        super()._catch_up(latest)
        if changed:
            self._taken_back.clear()
            self._learn_words()

    def _learn_words(self) -> None:
        header = self.match.header
        self.voice = WiderVoice(self.voice.language, header, dealt_view(header.game), chores=False)
        self.lexicon = Lexicon(self.voice, find_manners(header.game).grammar)


def dealt_view(game: str) -> View:
    """The game's view, with the words and examples of a game against the computer."""
    view, manners = find_view(game), find_manners(game)
    replaced = {example.split()[0] for example in manners.examples} | {"set", "first"}
    kept = {key: text for key, text in view.examples.items() if key.split()[0] not in replaced}
    return view._replace(
        phrases={**view.phrases, **pairs("", "dealt", "say"), **manners.phrases},
        examples={**kept, **manners.examples},
        japanese={**view.japanese, **manners.japanese},
        as_spoken=lambda match, words: None,
    )
