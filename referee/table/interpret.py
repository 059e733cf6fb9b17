"""From what a player typed to the entry that they meant.

Every way of reading the words is tried. If just one is legal, that is it; between several, the
player is asked. Nothing is ever chosen for being more likely.
"""

from collections.abc import Iterator
from itertools import islice

from referee.engine.core import RefusalError
from referee.engine.grammar import NUMBER, Entry, Form, Grammar
from referee.engine.presenter import Reading
from referee.engine.terms import is_number
from referee.record.notation import words_of
from referee.table.lexicon import Lexicon
from referee.table.offer import ANY_TIME, Offer

_MOST_WORDS = 40
_MOST_READINGS = 300
_MOST_OPTIONS = 8


def interpret(offer: Offer, lexicon: Lexicon, text: str) -> Reading:
    """The one legal reading.

    Raises RefusalError otherwise. Its details then hold the entry that was `tried`, if known.
    """
    if offer.is_whole(words := words_of(text)):
        return offer.reading(words)
    typed = lexicon.split(text) or (text,)
    if len(typed) > _MOST_WORDS:
        raise RefusalError(None, "too-long")
    spellings = Speller(offer, lexicon).spellings(typed)
    legal: dict[Reading, Entry] = {}
    refused: dict[Entry, RefusalError] = {}
    for words in spellings:
        try:
            reading = offer.reading(words)
        except RefusalError as refusal:
            refusal.details["tried"] = words
            refused[words] = refusal
        else:
            legal.setdefault(reading, reading.entries[0] if reading.replaces else words)
    if len(legal) == 1 and len(spellings) < _MOST_READINGS:
        return next(iter(legal))
    if legal:
        raise _ambiguous(list(legal.values()) if len(legal) > 1 else spellings)
    if not refused:
        raise RefusalError(None, "unknown-verb", word=typed[0], choices=tuple(offer.grammar.forms))
    raise _likeliest(offer, refused)


class Speller:
    """Spells typed words out in full, in every way that fits the game's forms of entry."""

    def __init__(self, offer: Offer, lexicon: Lexicon) -> None:
        self.offer, self.lexicon = offer, lexicon

    def spellings(self, typed: Entry) -> list[Entry]:
        """As typed, if they make an entry so. Else without particles, and then in any order."""
        essentials = self.lexicon.essentials(typed) or typed
        attempts: list[list[Entry]] = []
        for found in (self.in_order(typed), self.in_order(essentials), self._any_order(essentials)):
            attempts.append(list(dict.fromkeys(islice(found, _MOST_READINGS))))
            if any(map(self.offer.loose_grammar.accepts, attempts[-1])):
                return attempts[-1]
        return self._verb_first(essentials) or attempts[1] or attempts[0] or attempts[2]

    def _verb_first(self, typed: Entry) -> list[Entry]:
        """Where the words make no entry, a verb that comes last still says what was tried."""
        verbs = self.offer.grammar.forms
        first, last = ([v for v in verbs if self.lexicon.is_exact(typed[i], v)] for i in (0, -1))
        if first or not last:
            return []
        return list(islice(self._spelled_out((last[0],), typed[:-1]), _MOST_READINGS))

    def in_order(self, typed: Entry) -> Iterator[Entry]:
        """From a word that fits nowhere, the words stay as typed."""
        for head, rest in self._openings(typed):
            yield from self._spelled_out(head, rest)

    def _verbs(self, typed: str) -> list[str]:
        verbs = self.lexicon.meanings(typed, self.offer.grammar.forms)
        # These are legal so often that being legal is no sign that they were meant.
        unguessed = (*ANY_TIME, *self.offer.presenter.unguessed_verbs())
        return [verb for verb in verbs if len(verbs) == 1 or verb not in unguessed]

    def _openings(self, typed: Entry) -> Iterator[tuple[Entry, Entry]]:
        """Each way in which the entry may begin, with the typed words that then remain."""
        awaited, verbs = self.offer.awaited, self._verbs(typed[0])
        for verb in verbs:
            yield (verb,), typed[1:]
            if awaited[1:] and verb == awaited[0] and typed[1:] and self._next(awaited, typed[1]):
                yield awaited, typed[1:]  # the seat goes without saying
        is_a_verb = any(self.lexicon.is_exact(typed[0], verb) for verb in verbs)
        for head in self._unsaid():
            words = self._next(head, typed[0])
            if any(not is_a_verb or self.lexicon.is_exact(typed[0], word) for word in words):
                yield head, typed

    def _unsaid(self) -> list[Entry]:
        """The beginnings that go without saying."""
        offer, awaited = self.offer, self.offer.awaited
        verbs = offer.presenter.unsaid_verbs(offer.state, offer.spoken)
        return [*(awaited[:end] for end in range(len(awaited), 0, -1)), *((v,) for v in verbs)]

    def _spelled_out(self, head: Entry, rest: Entry) -> Iterator[Entry]:
        words = self._next(head, rest[0]) if rest else []
        if not words:
            yield head + rest
        for word in words:
            yield from self._spelled_out((*head, word), rest[1:])

    def _next(self, head: Entry, typed: str) -> list[str]:
        """What `typed` may be after `head`. The notation's own words come before looser ones."""
        plain, loose = (
            self._fitting(grammar, [form.slot(len(head)) for form in grammar.begun(head)], typed)
            for grammar in (self.offer.grammar, self.offer.loose_grammar)
        )
        return [word for word in loose if self.lexicon.is_exact(typed, word)] or plain or loose

    def _fitting(self, grammar: Grammar, slots: list[str | None], typed: str) -> list[str]:
        if NUMBER in slots and is_number(typed):
            return [str(int(typed))]
        words = {word: None for slot in slots if slot for word in grammar.words(slot)}
        return self.lexicon.meanings(typed, words)

    def _any_order(self, typed: Entry) -> Iterator[Entry]:
        """With the verb anywhere, as Japanese has it last. A lone letter is too little for one."""
        awaited = self.offer.awaited
        openings = [(head, typed) for head in self._unsaid()]
        for at, word in enumerate(typed):
            rest = typed[:at] + typed[at + 1 :]
            for verb in self._verbs(word) if len(word) > 1 or not word.isascii() else ():
                openings += [((verb,), rest), *[(awaited, rest)] * (awaited[:1] == (verb,))]
        for head, rest in openings:
            for form in self.offer.loose_grammar.begun(head):
                yield from self._filled(form, head, rest)

    def _filled(self, form: Form, head: Entry, rest: Entry) -> Iterator[Entry]:
        """Each slot takes the first of the words left that fits it, so like words keep order."""
        if not rest:
            yield head
        for at, typed in enumerate(rest):
            if words := self._fitting(self.offer.loose_grammar, [form.slot(len(head))], typed):
                for word in words:
                    yield from self._filled(form, (*head, word), rest[:at] + rest[at + 1 :])
                return


def _likeliest(offer: Offer, refused: dict[Entry, RefusalError]) -> RefusalError:
    """The refusal of the reading that came nearest to being an entry."""
    grammar, due = offer.loose_grammar, offer.match.game.verbs(offer.state)

    def nearness(words: Entry) -> tuple[bool, bool, bool, int]:
        whole, unfitting = grammar.accepts(words), len(words) - grammar.fitting(words)
        return whole, words[0] in due, offer.grammar.accepts(words), -unfitting

    best = max(map(nearness, refused))
    nearest = [words for words in refused if nearness(words) == best]
    # Where the verb was left out, the first that the game names is the usual one.
    unsaid = set(offer.presenter.unsaid_verbs(offer.state, offer.spoken))
    verbs = {words[0] for words in nearest}
    if len(verbs) > 1 and not verbs <= unsaid:
        return _ambiguous(nearest)
    return refused[nearest[0]]


def _ambiguous(readings: list[Entry]) -> RefusalError:
    """Offer whole entries, or just the words at the one place where the readings part."""
    columns = (dict.fromkeys(column) for column in zip(*readings, strict=False))
    options = next((list(words) for words in columns if len(words) > 1), None)
    if options is None or len({len(words) for words in readings}) > 1:
        options = [" ".join(words) for words in readings]
    refusal = RefusalError(None, "ambiguous", options=tuple(options[:_MOST_OPTIONS]))
    verbs = {words[0] for words in readings}
    tried = tuple(word for words in readings for word in words)
    refusal.details["tried"] = tried if len(verbs) == 1 else None
    return refusal
