"""What may be entered in one position, a word at a time or whole."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

from referee.engine.core import RefusalError
from referee.engine.grammar import NUMBER, Entry, Grammar
from referee.engine.presenter import Question, Reading
from referee.engine.terms import is_number
from referee.engine.voice import Voice
from referee.record.match import Match, Step, begin
from referee.record.notation import entry_of, usages
from referee.table.narration import accounts
from referee.table.reply import News
from referee.table.voices import presenter_of

# The rules list no entries of these verbs, which are legal at almost any time.
ANY_TIME = ("set", "resign")
_MOST_TRIES = 400  # to find a way in which an unlisted entry could end


class Offer:
    """With `spoken`, entries may come as players say them: some late, and some never."""

    def __init__(self, match: Match, voice: Voice, spoken: bool = False) -> None:
        self.match, self.voice, self.spoken = match, voice, spoken
        self.presenter = presenter_of(match.game)
        self.state: Any = match.state
        self.grammar: Grammar = match.game.grammar
        self.real_cards = self.presenter.has_real_cards(match.state)

    @cached_property
    def loose_grammar(self) -> Grammar:
        return self.presenter.loose_grammar(self.grammar)

    @property
    def awaited(self) -> Entry:
        """How the awaited entry begins, or () where the player has a free choice."""
        return self.match.game.awaited(self.state)

    def due_verbs(self) -> list[str]:
        """The verbs that have a legal entry, as the record would hold it."""
        return [verb for verb in self.match.game.verbs(self.state) if self._listed(verb)]

    def verbs(self) -> list[str]:
        """Those, and the ones that may be said now though they are recorded otherwise."""
        due = self.due_verbs() or list(self.awaited[:1])
        others = [verb for verb in self.grammar.forms if verb not in (*due, *ANY_TIME)]
        return due + [verb for verb in others if self._implied(verb)]

    def entries(self, verb: str) -> Sequence[Entry]:
        """Every legal entry with this verb, unless there are too many to list."""
        return [*self._implied(verb), *self._listed(verb)]

    def _listed(self, verb: str) -> Sequence[Entry]:
        game = self.match.game
        return game.entries(self.state, verb) if verb in game.verbs(self.state) else ()

    def _implied(self, verb: str) -> Sequence[Entry]:
        if not self.spoken:
            return ()
        reading = self.presenter.reading(self.state, (verb,), self._last_move)
        if reading.replaces:
            return [(verb,)] if self.allows((verb,)) else ()
        if not reading.entries[:-1]:
            return ()
        return Offer(self.match.play(reading.entries[:-1])[0], self.voice)._listed(verb)

    def reading(self, words: Entry) -> Reading:
        """What these words come to. Raises RefusalError if that is not legal now."""
        if self.loose_grammar.accepts(words):
            words = self.presenter.plain_words(self.state, words)
        elif self.loose_grammar.fitting(words) > self.grammar.fitting(words):
            self._refuse_loose(words)
        reading = self._recorded_as(words)
        self.play(reading)
        return reading

    def _refuse_loose(self, words: Entry) -> None:
        """Blames the word that nobody would say there, not one that the notation lacks."""
        try:
            entry_of(self.loose_grammar, words)
        except RefusalError as refusal:
            refusal.details["usages"] = usages(self.grammar, words[0])
            raise

    def _recorded_as(self, words: Entry) -> Reading:
        reading = Reading((words,))
        if self.loose_grammar.accepts(words):
            last_move = self._last_move if self.spoken else None
            reading = self.presenter.reading(self.state, words, last_move)
        entries = tuple(entry_of(self.grammar, entry) for entry in reading.entries)
        return reading._replace(entries=entries)

    def play(self, reading: Reading) -> tuple[Match, list[Step]]:
        match = self.match
        if reading.replaces:
            match = match.with_entries(match.entries[: self.last_move_at])
        return match.play(reading.entries)

    def after(self, reading: Reading) -> "Offer":
        return Offer(self.play(reading)[0], self.voice, self.spoken)

    def allows(self, words: Entry) -> bool:
        with suppress(RefusalError):
            return bool(self.reading(words))
        return False

    def preview(self, words: Entry) -> News:
        """What would come of these words. Nothing is saved."""
        steps = self.play(self.reading(words))[1]
        return accounts(self.voice, self.presenter, steps, self.real_cards)

    def question(self) -> Question:
        if self.state.result:
            return Question((self.voice.say("over"),), (self.voice.say("over-how"),))
        return self.presenter.question(self.voice, self.state, self.due_verbs(), self.spoken)

    def forced(self) -> Entry | None:
        """The clerical entry that must come next, if there is no other choice."""
        legal = self.match.game.legal(self.state)
        return legal[0] if len(legal) == 1 and legal[0][0] in self.presenter.clerical else None

    @cached_property
    def last_move_at(self) -> int:
        """The index of the last entry that was a choice; any after it were forced."""
        entries = self.match.entries
        at = len(entries) - 1
        while at > 0 and entries[at][0] in self.presenter.clerical:
            before = begin(self.match.header).play(entries[:at])[0]
            if not Offer(before, self.voice).forced():
                break
            at -= 1
        return max(at, 0)

    @property
    def _last_move(self) -> Entry:
        return self.match.entries[self.last_move_at] if self.match.entries else ()

    def next_words(self, head: Entry) -> list[str]:
        """The words that can follow `head` and still lead to a legal entry."""
        verb, at = head[0], len(head)
        fitting = self._fitting(head)
        listed = self.entries(verb)
        if verb in ANY_TIME:
            return fitting
        if not listed and verb in self.awaited[:1]:
            return [word for word in fitting if self._can_end((*head, word))]
        going_on = {entry[at] for entry in listed if entry[:at] == head and entry[at:]}
        # The rules list each entry in one order of its parts, and any order may be typed.
        return [word for word in fitting if word in going_on or self.is_whole((*head, word))]

    def _fitting(self, head: Entry) -> list[str]:
        slots = [slot for form in self.grammar.begun(head) if (slot := form.slot(len(head)))]
        return list(dict.fromkeys(word for slot in slots for word in self.grammar.words(slot)))

    def is_whole(self, words: Entry) -> bool:
        """Whether this is a legal entry, word for word as the notation has it."""
        return bool(words) and self.grammar.accepts(words) and self.allows(words)

    def _can_end(self, head: Entry) -> bool:
        return any(map(self.allows, islice(self._endings(head), _MOST_TRIES)))

    def _endings(self, head: Entry) -> Iterator[Entry]:
        """Whole entries that begin so, trying first the words that have been used least."""
        if self.grammar.accepts(head):
            yield head
            return
        for word in sorted(self._fitting(head), key=head.count):
            yield from self._endings((*head, word))

    def kind_of(self, word: str) -> str:
        """Whether a word of an entry is a "card", "square", "seat", "number" or other "word"."""
        if word in self.match.game.cards:
            return "card"
        if word in self.match.game.seats:
            return "seat"
        if word in self.grammar.classes.get("SQUARE", ()):
            return "square"
        return "number" if word == NUMBER or is_number(word) else "word"
