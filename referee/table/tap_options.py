"""What a tap looks like, and the question that goes with it. The phrases are in [say.taps]."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from gunbai.inputs.faults import printable
from referee.engine.grammar import Entry
from referee.engine.scene import Face
from referee.engine.tapping import Tapping, Taps
from referee.table.offer import Offer


class Back(NamedTuple):
    """A face-down card of one kind."""

    back: str


class Option(NamedTuple):
    word: str  # the tap itself
    label: str
    kind: str  # "card", "square", "seat", "number" or "word"
    faces: tuple[Face | Back, ...] = ()
    squares: tuple[str, ...] = ()
    goes_to: str = ""  # the square on which this tap puts its card
    outcome: tuple[str, ...] = ()  # of the fight that this tap enters


class TapWording:
    def __init__(self, offer: Offer, tapping: Tapping) -> None:
        self.offer, self.tapping, self.voice, self.game = offer, tapping, offer.voice, tapping.game
        self.seat = self.game.actor(offer.state)

    def face(self, card: str) -> Face:
        return Face(card, self.voice.card(card), seat=self.seat)

    def option(self, tap: str, verb: str) -> Option:
        """A tap on the way to an entry with this verb."""
        words = tap.split()
        kind = self.offer.kind_of(words[0])
        if tap == verb and self.voice.knows(f"tap-word-{tap}"):  # It may also be a card's id.
            kind = "word"
        if kind == "square" and self.voice.knows(key := f"tap-square-{self.game.role(verb)}"):
            return Option(tap, self.voice.say(key, square=tap), "word", squares=(tap,))
        if kind == "square":
            corners = dict.fromkeys((min(words), max(words)))
            return Option(tap, "–".join(corners), kind, squares=tuple(words))
        if kind == "card" and words[1:]:
            card, square = words
            label = self.voice.say("tap-card-on", card=card, square=square)
            return Option(tap, label, kind, (self.face(card),), goes_to=square)
        if kind == "card":
            return Option(tap, self.voice.say("tap-card", card=tap), kind, (self.face(tap),))
        backs = tuple(Back(word) for word in words if word in self.tapping.backs)
        return Option(tap, self._label(words, verb), kind, backs)

    def first_option(self, tap: str, verb: str) -> Option:
        """Where the entry is really the next player's, its button says so."""
        option, key = self.option(tap, verb), f"tap-early-{self.game.role(verb)}"
        if verb in self._due_verbs or not self.voice.knows(key):
            return option
        following = (self.seat + 1) % len(self.game.seats)
        return option._replace(label=self.voice.say(key, seat=following, label=option.label))

    @cached_property
    def _due_verbs(self) -> list[str]:
        return self.offer.due_verbs()

    def _label(self, words: Sequence[str], verb: str) -> str:
        labels = (
            self.voice.part("tap-times", label=label, count=count) if count > 1 else label
            for label, count in Counter(self._word(word, verb) for word in words).items()
        )
        return self.voice.part("tap-with").join(labels)

    def _word(self, word: str, verb: str) -> str:
        if word in self.game.seats:
            return self.voice.seat(self.game.seats.index(word))
        key = self._known(f"tap-word-{self.game.role(verb)}-{word}", f"tap-word-{word}")
        return self.voice.say(key or "tap-word", word=self.voice.word(word))

    def sole_move(self, verb: str) -> str:
        """What a designer's move is, where it is the only kind and so has no button of its own."""
        if not self.game.folder or self.offer.awaited:
            return ""
        return self._meaning(verb) or self._word(verb, verb)

    def _meaning(self, verb: str) -> str:
        told = (text for example, text in self.game.help.items() if example.split()[0] == verb)
        return printable(next(told, ""))

    def question(self, verb: str, taps: Taps, options: Sequence[Option], is_whole: bool) -> str:
        """Before the first tap, the position's own question serves."""
        if not taps:
            return ""
        if is_whole:
            key = "tap-more" if options else "tap-sure"
        else:
            kind = options[0].kind if options else "number"
            again = "-again" if self.option(taps[-1], verb).kind == kind else ""
            particular = f"tap-{self.game.role(verb)}-{kind}"
            key = self._known(particular + again, particular, f"tap-a-{kind}")
        sentences = (self._meaning(verb), self.voice.say(key, last=taps[-1]))
        return self.voice.part("space").join(filter(None, sentences))

    def outcome(self, entry: Entry | None) -> tuple[str, ...]:
        """What would come of the entry, if it is a fight."""
        role = self.game.role(entry[0]) if entry else ""
        if entry is None or role not in self.tapping.fights:
            return ()
        verdict = [self.voice.say(key)] if (key := self._known(f"tap-outcome-{role}")) else []
        accounts = self.offer.preview(entry)
        story = [text for one in accounts for text in (*one.said, *one.ending)]
        return (*verdict, *self.tapping.outcome(story))

    def confirm(self, outcome: Sequence[str]) -> str:
        return self.voice.say("tap-fight" if outcome else "tap-done")

    def _known(self, *keys: str) -> str:
        return next(filter(self.voice.knows, keys), "")
