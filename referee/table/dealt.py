"""A game against the computer, in which the referee holds the cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.engine.presenter import Question, Reading
from referee.engine.scene import Scene
from referee.engine.voice import Voice
from referee.record.faults import RecordError
from referee.record.match import Match, Step
from referee.record.notation import entry_of
from referee.simulate.dealt_match import PERSON, DealtMatch, dealt_match
from referee.table.changes import require_undoable
from referee.table.interpret import interpret
from referee.table.narration import accounts
from referee.table.offer import Offer
from referee.table.reply import Account, Block, News
from referee.table.table import Table
from referee.table.voices import dealt_presenter_of

Choices = tuple[Entry, ...]


class DealtOffer(Offer):
    """The person's choices. Some of them are entries, and some no spectator would see."""

    def __init__(self, dealt: DealtMatch, match: Match, voice: Voice) -> None:
        super().__init__(match, voice)
        self.dealt, self.view, self.hidden = dealt, dealt.view(), dealt_presenter_of(match.game)
        self.state, self.grammar, self.real_cards = self.view.state, self.hidden.grammar(), False
        self._verbs = dealt.dealer.verbs(self.view) if dealt.chooser() == PERSON else ()

    @property
    def awaited(self) -> Entry:
        return self.hidden.awaited(self.view) if self._verbs else ()

    def due_verbs(self) -> list[str]:
        return [verb for verb in self._verbs if self._listed(verb)]

    def _listed(self, verb: str) -> Sequence[Entry]:
        return self.dealt.dealer.options(self.view, verb) if verb in self._verbs else ()

    def reading(self, words: Entry) -> Reading:
        """Where the rules themselves forbid a choice, the refusal gives their reason."""
        game = self.match.game
        if self.loose_grammar.accepts(words):
            words = self.presenter.plain_words(self.state, words)
        words, resignation = entry_of(self.grammar, words), ("resign", game.seats[PERSON])
        if words[0] == "set":
            raise RefusalError(None, "no-corrections")
        if words[0] == "resign" and words[1:] not in ((), resignation[1:]):
            raise RefusalError(None, "not-yours")
        if words[0] == "resign" or self.state.result:
            game.apply(self.match.state, resignation)
            return Reading((resignation,))
        if not self._verbs:
            raise RefusalError(None, "not-yours")
        choices = self.hidden.choices(self.view, words)
        if self.dealt.dealer.offers(self.view, choices[0]):
            return Reading(choices)
        if entry := self.hidden.public(self.view, choices[0]):
            game.apply(self.match.state, entry)
        raise RefusalError(self.grammar.forms[words[0]][0].rule or None, "not-in-hand")

    def after(self, reading: Reading) -> Offer:
        """What follows depends on hidden cards, so nothing is told of it."""
        return self

    def preview(self, words: Entry) -> News:
        entry = self.hidden.public(self.view, self.reading(words).entries[0])
        if not (entry and self.hidden.can_preview):
            return ()
        return accounts(self.voice, self.presenter, self.match.play([entry])[1], real_cards=False)

    def question(self) -> Question:
        if not (self._verbs or self.state.result):
            return Question((self.voice.say("thinking"),))
        return (self._verbs and self.hidden.question(self.voice, self.view)) or super().question()


class DealtTable(Table):
    deals = True

    def __init__(self, path: Path, language: str, cards: Path | None = None) -> None:
        super().__init__(path, language, spoken=True, cards=cards)

    def _forget_changes(self) -> None:
        self._taken_back: tuple[Choices, ...] = ()  # all the choices, before each undo

    def _adopt(self, match: Match) -> None:
        try:
            self.dealt = dealt_match(match)
        except RefusalError as refusal:
            raise RecordError(self.path, refusal) from refusal
        super()._adopt(match)

    def _take(self, match: Match) -> None:
        if (match.header, match.entries) != (self.match.header, self.match.entries):
            self._adopt(match)
        self.match = match

    @property
    def _choices(self) -> Choices:
        return self.dealt.dealt.choices

    @property
    def _own_choices(self) -> list[int]:
        return [at for at, moment in enumerate(self.dealt.moments[1:]) if moment.seat == PERSON]

    def offer(self) -> DealtOffer:
        return DealtOffer(self.dealt, self.match, self.voice)

    def before(self, number: int) -> Offer:
        raise RefusalError(None, "no-corrections")

    def chooser(self) -> int | None:
        return self.dealt.chooser()

    def viewer(self) -> int:
        return PERSON

    def _scene(self, seat: int | None) -> Scene:
        view = self.dealt.view()
        public = self.presenter.scene(self.voice, view.state, PERSON)
        return dealt_presenter_of(self.match.game).scene(self.voice, view, public)

    def _last_news(self, seat: int | None) -> News:
        """Everything since the person's last choice."""
        return self._news_since(max(self._own_choices, default=0))

    def _news_since(self, choice: int) -> News:
        moments = self.dealt.moments[choice:]
        news: list[Account] = []
        for before, moment in pairwise(moments):
            # The first deal is written down only with the first choice, when it is old news.
            steps = (Step(*step) for step in moment.steps if step[0][0] != "seed")
            news += self.news_of(steps, PERSON)
            if said := tuple(self._hand_news(before.deal, moment.deal, moment.seat)):
                news.append(Account("", said))
        return tuple(news)

    def _hand_news(self, before: object, after: object, chooser: int | None) -> Iterator[str]:
        earlier, later = (self.dealt.dealer.view(deal, PERSON) for deal in (before, after))
        had, has = Counter(earlier.hand), Counter(later.hand)
        if self.match.game.folder:  # Its own events tell of each card that the person may see.
            return
        if (gained := has - had) and earlier.state.turn:
            yield self.voice.say("you-get", cards=map(self.voice.word, gained.elements()))
        if (lost := had - has) and chooser != PERSON:
            yield self.voice.say("you-lose", cards=map(self.voice.word, lost.elements()))

    @property
    def computer_to_move(self) -> bool:
        return self.chooser() not in (None, PERSON)

    def move_computer(self) -> News:
        """Make one of its choices. It thinks before the record is locked."""
        if not self.computer_to_move:
            return ()
        return self._choose(Reading((self.dealt.bot_choice(),)), self.version)

    def enter(self, text: str, version: str | None = None) -> News:
        self._require(version)
        return self._choose(interpret(self.offer(), self.lexicon, text), self.version)

    def tap(self, words: Entry, version: str | None = None) -> News:
        self._require(version)
        return self._choose(self.offer().reading(tuple(words)), self.version)

    def _choose(self, reading: Reading, version: str) -> News:
        made = len(self._choices)
        self._replace(self._choices + reading.entries, version)
        self._taken_back = ()
        return self._news_since(made)

    def _replace(self, choices: Choices, version: str) -> None:
        def changed() -> tuple[Match, None]:
            match = self.dealt.with_choices(choices).as_match()
            return match._replace(comments=self.match.comments), None

        self._save(changed, version)

    @property
    def can_undo(self) -> bool:
        return bool(self._own_choices)

    @property
    def can_redo(self) -> bool:
        return bool(self._taken_back)

    def undo(self, count: int = 1, version: str | None = None) -> News:
        """Take back the person's last choices, and the computer's replies to them."""
        choices, own = self._choices, self._own_choices
        require_undoable(count, len(own))
        self._replace(choices[: own[-count]], version or self.version)
        self._taken_back += (choices,)
        return self._put_back(self._undone_text(tuple(choices[at] for at in own[-count:])))

    def redo(self, version: str | None = None) -> News:
        if not self._taken_back:
            raise RefusalError(None, "nothing-to-redo")
        made = len(self._choices)
        self._replace(self._taken_back[-1], version or self.version)
        self._taken_back = self._taken_back[:-1]
        return self._news_since(made)

    def welcome(self) -> str:
        bot = self.voice.part(f"bot-{self.dealt.bot.name}")
        return self.voice.say("welcome", seat=PERSON, bot=bot)

    def hint(self) -> Block:
        from referee.table.hints import hint

        return hint(self.voice, self.dealt, self.offer().preview)
