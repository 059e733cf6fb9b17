"""The conversation at the prompt, with the bot's moves between the person's."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from referee.record.match import Step
from referee.table import telling
from referee.table.against.choosing import choice_match, choices_meant
from referee.table.against.hint import hint
from referee.table.against.manners import find_manners
from referee.table.against.sitting import COMPUTER, PERSON, Sitting
from referee.table.against.table import Choices, DealtTable
from referee.terminal.asides import ASIDES, Aside
from referee.terminal.screen import bold, show, wrapped
from referee.terminal.session import Session


class DealtSession(Session):
    table: DealtTable

    def __init__(self, path: Path, language: str, cards: Path | None = None) -> None:
        super().__init__(DealtTable(path, language), cards)
        self.welcome = self.table.voice.say("welcome", bot=self.table.sitting.bot.name)
        suggest = Aside(lambda _, __: hint(self.table.voice, self.table.sitting), ("ヒント",))
        self.asides = {"hint": suggest, **ASIDES}

    def prompt(self) -> str:
        return "> "

    def handle(self, text: str) -> None:
        self._let_bot_move()  # It may have been interrupted last time.
        super().handle(text)

    def enter(self, text: str) -> None:
        sitting = self.table.sitting
        (words,) = self.table.read(choice_match(sitting), text).entries
        self._choose(sitting, choices_meant(sitting, words))
        self._let_bot_move()

    def _let_bot_move(self) -> None:
        sitting = self.table.sitting
        while sitting.chooser() == COMPUTER:
            choice = sitting.bot.policy()(sitting.dealer, sitting.view(COMPUTER), sitting.whims())
            sitting = self._choose(sitting, (choice,))

    def report(self, news: list[str]) -> Iterator[str]:
        voice, sitting = self.table.voice, self.table.sitting
        view = sitting.view()
        yield from voice.view.board(voice, view.state)
        yield from news
        if view.hand:
            held = Counter(sorted(view.hand, key=[*sitting.dealer.game.cards].index))
            cards = [voice.word(card) + (f" x{n}" if n > 1 else "") for card, n in held.items()]
            yield from wrapped([voice.say("your-hand", cards=cards)], hanging="  ")
        if view.state.result:
            yield bold(voice.say("over"))
        elif sitting.chooser() == PERSON:
            question = find_manners(sitting.header.game).question(voice, view)
            question = question or voice.view.expected(voice, choice_match(sitting), False)
            yield from map(bold, wrapped(question, hanging="  "))

    def _choose(self, before: Sitting, choices: Choices) -> Sitting:
        """Save and tell at once, since the bot may think for a while before the board is shown."""
        after = self.table.choose(before, choices)
        moments = after.moments[len(before.moments) :]
        steps = [Step(*step) for moment in moments for step in moment.steps]
        show(telling.narration(self.table.voice, steps))
        show(self._hand_news(before, after))
        self.tell(())
        return after

    def _hand_news(self, before: Sitting, after: Sitting) -> Iterable[str]:
        voice, had, has = self.table.voice, Counter(before.view().hand), Counter(after.view().hand)
        changes = {"you-get": has - had if before.deal.state.turn else None}
        changes["you-lose"] = had - has if before.chooser() == COMPUTER else None
        sentences = [
            voice.say(key, cards=map(voice.word, cards.elements()))
            for key, cards in changes.items()
            if cards
        ]
        return wrapped(sentences, "  ")
