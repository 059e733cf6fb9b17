"""A piece of text to proofread, and a fault found in it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gunbai.cardset.cards import Card
from gunbai.inputs.faults import Fault, Place, Severity
from gunbai.phrases import say

# A card's cell is a title, a label (a type or keyword), text, flavour, or data (an id, a number,
# a file's name). Rules consist of headings and prose.
Kind = Literal["title", "label", "text", "flavour", "data", "heading", "prose"]
OBJECT = "\ufffc"  # stands in the text for what is not words: an icon, a link, a piece of code


class Finding(NamedTuple):
    place: Place
    message: str
    text: str = ""  # the words at fault
    suggestion: str | None = None  # what should stand in their place; "" to delete them
    severity: Severity = "warning"
    check: str = ""
    passage: "Passage | None" = None
    span: tuple[int, int] = (0, 0)  # where the words are in `passage.typed`
    certain: bool = False  # whether the suggestion cannot be wrong, so that --fix may apply it
    # The same for the findings that one choice of style would settle. "" if it is no such matter.
    habit: str = ""
    repeats: "tuple[Finding, ...]" = ()  # the later findings that this one stands for too

    @classmethod
    def of(cls, fault: Fault) -> "Finding":
        return cls(fault.place, fault.message, severity=fault.severity, check=fault.check)

    def of_habit(self, *traits: object) -> "Finding":
        return self._replace(habit=repr(traits))

    @property
    def card(self) -> Card | None:
        return self.passage.card if self.passage else None


@dataclass(frozen=True, eq=False, slots=True)
class Passage:
    """One cell, one rule's wording or one paragraph."""

    place: Place  # of its first character
    kind: Kind
    language: str  # a code such as ja, en or fr, or "" where it is not known
    typed: str
    text: str  # as a player reads it, without markup
    origins: Sequence[int] = field(repr=False)  # each character's position in `typed`
    breaks: Sequence[int]  # the positions in `typed` at which the file's next line begins
    card: Card | None = None

    def line_at(self, position: int) -> int:
        return (self.place.line or 1) + bisect_right(self.breaks, position)

    def at(
        self,
        span: tuple[int, int],
        message: str,
        suggestion: str | None = None,
        severity: Severity = "warning",
        certain: bool = False,
    ) -> Finding:
        """A finding at a span of `text`."""
        start, end = span
        words = self.text[start:end]
        typed = (self.origins[start], self._typed_end(end))
        found = self.at_typed(typed, message, suggestion, severity)
        # Replacing words that have markup among them would take the markup away.
        if OBJECT in words + (suggestion or ""):
            return found._replace(suggestion=self._with_objects(suggestion, span))
        return found._replace(text=words, certain=certain and words == found.text)

    def _with_objects(self, suggestion: str | None, span: tuple[int, int]) -> str | None:
        """A suggestion with each icon or code in it as it was typed."""
        for at in (at for at in range(*span) if self.text[at] == OBJECT):
            typed = self.typed[self.origins[at] : self._typed_end(at + 1)]
            suggestion = suggestion and suggestion.replace(OBJECT, typed, 1)
        return suggestion

    def _typed_end(self, end: int) -> int:
        """Where the character before `end` ends in `typed`. An icon or an entity is longer."""
        last = self.origins[end - 1]
        if self.typed[last] == self.text[end - 1]:
            return last + 1
        return max(self.origins[end], last + 1) if end < len(self.text) else len(self.typed)

    def at_typed(
        self,
        span: tuple[int, int],
        message: str,
        suggestion: str | None = None,
        severity: Severity = "warning",
    ) -> Finding:
        """A finding at a span of `typed`."""
        start, end = span
        place = self.place._replace(line=self.line_at(start))
        return Finding(place, message, self.typed[start:end], suggestion, severity, "", self, span)

    def whole(self, message: str, severity: Severity = "warning") -> Finding:
        return self.at_typed((0, len(self.typed)), message, severity=severity)

    def seen_from(self, other: "Passage", position: int = 0) -> str:
        """Where this passage's text at `position` is, for a message about `other`."""
        line = self.line_at(self.origins[position] if self.origins else 0)
        if self.place.file == other.place.file:
            return say("line {line}", line=line)
        return say("{file}, line {line}", file=self.place.file.name, line=line)
