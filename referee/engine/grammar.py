"""Which sequences of words are entries at all, whatever the position."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from referee.engine.terms import CardKind, is_number

Entry = tuple[str, ...]  # the words of one line of a record, verb first
NUMBER = "NUMBER"


class Form(NamedTuple):
    """One shape of entry. A slot in capitals stands for any word of that class."""

    rule: str | None  # the rule that a misshapen entry is referred to
    fixed: tuple[str, ...]
    repeated: tuple[str, ...]  # follows the fixed slots once or more

    def slot(self, index: int) -> str | None:
        if index < len(self.fixed):
            return self.fixed[index]
        if self.repeated:
            return self.repeated[(index - len(self.fixed)) % len(self.repeated)]
        return None

    def ends_at(self, length: int) -> bool:
        extra = length - len(self.fixed)
        return extra > 0 and extra % len(self.repeated) == 0 if self.repeated else extra == 0


class Grammar(NamedTuple):
    forms: Mapping[str, tuple[Form, ...]]  # by verb
    classes: Mapping[str, Collection[str]]
    # One spelling for entries that differ only in the order of their parts.
    canonical: Callable[[Entry], Entry]

    def words(self, slot: str) -> Collection[str]:
        """The words that fit a slot. Numbers are not listed."""
        return () if slot == NUMBER else self.classes.get(slot, (slot,))

    def fits(self, slot: str | None, word: str) -> bool:
        if slot is None:
            return False
        return is_number(word) if slot == NUMBER else word in self.words(slot)

    def has_word(self, word: str) -> bool:
        """Whether the word can stand anywhere in an entry."""
        every = [form for some in self.forms.values() for form in some]
        return any(self.fits(slot, word) for form in every for slot in form.fixed + form.repeated)

    def begun(self, words: Entry) -> list[Form]:
        """The forms that can begin with these words."""
        return [
            form
            for form in self.forms.get(words[0], ())
            if all(self.fits(form.slot(index), word) for index, word in enumerate(words))
        ]

    def fitting(self, words: Entry) -> int:
        """How many of these words, from the first, could begin an entry."""
        return next((end for end in range(len(words), 0, -1) if self.begun(words[:end])), 0)

    def accepts(self, words: Entry) -> bool:
        return any(form.ends_at(len(words)) for form in self.begun(words))


def forms(*rows: tuple[str, str]) -> dict[str, tuple[Form, ...]]:
    """Forms by verb, from rows of a pattern and a rule. Slots after a `+` repeat."""
    by_verb: dict[str, tuple[Form, ...]] = {}
    for pattern, rule in rows:
        fixed, _, repeated = pattern.partition("+")
        form = Form(rule, tuple(fixed.split()), tuple(repeated.split()))
        by_verb[form.fixed[0]] = (*by_verb.get(form.fixed[0], ()), form)
    return by_verb


def with_new_verbs(
    standard: Mapping[str, tuple[Form, ...]], cards: Mapping[str, CardKind]
) -> dict[str, tuple[Form, ...]]:
    """A new card that is like one which is played by its name is played by its own."""
    added = {
        name: tuple(form._replace(fixed=(name, *form.fixed[1:])) for form in standard[card.like])
        for name, card in cards.items()
        if card.like in standard
    }
    return {**standard, **added}
