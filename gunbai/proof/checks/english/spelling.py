"""English words that no dictionary has, weighed by how well a real word fits in their place."""

import re
from collections.abc import Iterator
from functools import cache

from gunbai.phrases import say
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words import wordlists
from gunbai.proof.words.english import (
    WORD,
    edits,
    frequency,
    halves,
    in_case_of,
    is_coinage,
    is_english,
    known_among,
    slips,
)
from gunbai.proof.words.english_model import english_model
from gunbai.proof.words.english_sentences import Written, gains
from gunbai.proof.words.nearness import NearWords
from gunbai.proof.words.phrasing import Sentence

_UNKNOWN = re.compile(
    r"[A-Za-z][a-z]{2,29}(?:['’]s)?|[A-Z]{6,30}|[a-z]+[A-Z][a-z]{3,}|[a-z]+['’][st]"
)
_DIALECT = re.compile(r"[a-z]in['’](?![a-z])|\s['’](?:em|tis|twas)\b|\b(?:ain['’]t|o['’] |an['’] )")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
_COMMON = 1500  # a frequency that `discard` has and `ember` has not
_RARE = 50
_EVERYDAY_COST, _NAME_COST = 10, 12  # in the model of English
_LAUGHTER = re.compile(r"(?:mu|bw)?a?(h[aeio])\1+h?")
_PASTED = 3  # a typo may be copied to this many cards
_FOR_A_WARNING, _FOR_A_NOTE = 4, 2  # evidence


def spelling(manuscript: Manuscript) -> Iterator[Finding]:
    misspelled = wordlists.pairs("en-misspellings")
    listed = {w for term in manuscript.lexicon.terms for w in WORD.findall(term.term.lower())}
    named = {word for name in manuscript.names for word in WORD.findall(name.lower())}
    uses = manuscript.english_uses
    own_words = NearWords(word for word in uses if uses[word] > 1 and len(word) > 4)
    for copies in manuscript.english_sentences.values():
        for passage, written in copies:
            for at in _unknown_words(passage, written):
                start, word = written.spans[at][0], written.words[at].removesuffix("'s")
                span = (start, start + len(word))
                typed = passage.text[slice(*span)]
                if word in listed:
                    continue
                if word in misspelled:
                    sure = passage.kind in ("text", "prose") and typed.islower()
                    right = in_case_of(typed, misspelled[word])
                    message = say("this is a common misspelling.")
                    yield passage.at(span, message, right, certain=sure and word not in named)
                elif word not in named or (passage.kind == "title" and uses[word] == 1):
                    yield from _weighed(passage, written, at, span, manuscript, own_words)
    for wrong, right in wordlists.rows("en-confusions"):
        for passage, match in manuscript.find(re.compile(wrong.replace("_", " ")), "en"):
            suggestion = match.expand(right.replace("_", " "))
            yield passage.at(
                match.span(), say("this looks like a slip for another word."), suggestion
            )


def _unknown_words(passage: Passage, written: Written) -> list[int]:
    """The words to look at, unless there are so many that the sentence cannot be English."""
    unknown = [
        at
        for at, word in enumerate(written.words[1:-1], start=1)
        if word[0].isalpha() and not _is_known(word, passage.text[written.spans[at][0]].islower())
    ]
    typed = {at: passage.text[slice(*written.spans[at])] for at in unknown}
    if 3 * sum(word.islower() for word in typed.values()) > max(len(written.words) - 2, 5):
        return []
    # ATK is an abbreviation and McCoy a name.
    return [at for at in unknown if _UNKNOWN.fullmatch(typed[at])]


@cache
def _is_known(word: str, in_lower_case: bool) -> bool:
    """The model's rarer words that the dictionary lacks are names, which take a capital."""
    stem, model = word.removesuffix("'s"), english_model()
    if is_english(word) or _LAUGHTER.fullmatch(word):
        return True
    is_name = in_lower_case and model.cost("", "", stem) >= _NAME_COST
    return stem in model and not is_name and stem not in wordlists.pairs("en-misspellings")


def _weighed(
    passage: Passage,
    written: Written,
    at: int,
    span: tuple[int, int],
    manuscript: Manuscript,
    own_words: NearWords,
) -> Iterator[Finding]:
    typed, uses = passage.text[slice(*span)], manuscript.english_uses
    word, ending = typed.lower(), written.words[at][len(typed) :]
    if re.match(r"in['’](?![a-z])", passage.text[span[1] - 2 : span[1] + 2]):
        return  # haulin'
    phrasing, guesses = manuscript.english_phrasing, []
    with phrasing.without(written.words):
        names = (other for other in own_words.near(word) if other.rstrip("s") != word.rstrip("s"))
        own = [((other,), _likeness(word)) for other in names if not frequency(other)]
        for guess, likeness in (*_near_words(word), *own):
            new = (*guess[:-1], guess[-1] + ending)
            fit = min(max(gains(written.words, at, new, phrasing)), 12)
            commoner = uses[guess[0]] >= 2 * uses[word]
            if (
                uses[word] == 1
                or commoner
                or (uses[word] <= _PASTED and frequency(guess[0]) >= _COMMON)
            ):
                guesses.append((0.6 * fit + likeness + 2 * (commoner and len(guess[0]) > 3), guess))
    evidence, guess = max(guesses, default=(-9.0, ()))
    evidence -= _doubt(passage, span, at == 1, uses[word])
    if guess and typed[0].isupper() and at > 1 and passage.kind != "title":
        evidence += _against_a_name(word, guess[0], manuscript)
        # Daniela is no slip for Daniel, unless the deck has a Daniel.
        is_rare = english_model().cost("", "", guess[0]) > _EVERYDAY_COST
        if is_rare and not uses[guess[0]] and len(word) <= 10:
            evidence = min(evidence, _FOR_A_NOTE)
    if guess and typed[0].isupper() and guess[0].rstrip("s") == word.rstrip("s"):
        return  # a name and its plural
    if evidence >= _FOR_A_NOTE:
        message = say("this is not in the dictionary. If it is right, add it to the glossary.")
        suggestion = in_case_of(typed, " ".join(guess))
        yield passage.at(
            span, message, suggestion, "warning" if evidence >= _FOR_A_WARNING else "note"
        )
    elif (
        typed.islower() and uses[word] == 1 and not (is_coinage(word) or _is_spoken(passage, span))
    ):
        yield passage.at(span, say("this is not in the dictionary."), severity="note")


@cache
def _near_words(word: str) -> list[tuple[Sentence, float]]:
    """What it may have been, and how much its likeness alone says: a long word has few twins."""
    length = _likeness(word)
    once = slips(word)
    found = {other: length - (other[:1] != word[0]) for other in known_among(edits(word))}
    found |= dict.fromkeys(known_among(once), length + 2.0)
    if not found and len(word) > 5:
        twice = {again for first in once for again in (edits if len(word) > 7 else slips)(first)}
        found = dict.fromkeys(known_among(twice), length - 3.0)
    near: list[tuple[Sentence, float]] = [
        ((other,), likeness + (frequency(other) >= _COMMON) - 1.5 * _is_derived(word, other))
        for other, likeness in found.items()
        if len(other) > 1
    ]
    small = wordlists.words("en-function-words")
    return near + [
        ((first, second), 2.0)
        for first, second in halves(word)
        if {first, second} & small and second != "less"
        if min(frequency(first), frequency(second)) >= _COMMON
    ]


def _likeness(word: str) -> float:
    return min(1.25 * (len(word) - 5), 5) if len(word) > 5 else len(word) - 5


def _is_derived(word: str, other: str) -> bool:
    """`astromechs` beside `astromech`, or `roomie` beside `room`."""
    return (
        word in (other + "s", other + "y")
        or other == word + "s"
        or (other not in slips(word) and is_coinage(word))
    )


def _against_a_name(word: str, guess: str, manuscript: Manuscript) -> float:
    """Short names are often near some word. Long ones seldom are, nor near the deck's own names."""
    small = wordlists.words("en-function-words")
    if guess in manuscript.english_capitalised - small and manuscript.english_uses[word] == 1:
        return 2
    return 1 if len(word) >= 7 and frequency(guess) > _RARE and guess[0] == word[0] else -3


def _doubt(passage: Passage, span: tuple[int, int], begins_sentence: bool, uses: int) -> float:
    """How much speaks for a name, a game's own word or dialect."""
    text, (start, end) = passage.text, span
    beside_a_name = re.match(r" [A-Z]|-[A-Z]|$", text[end : end + 2])
    is_name = text[start].isupper() and (
        not begins_sentence or beside_a_name or passage.kind == "title"
    )
    return (
        (3 if is_name else text[start].isupper())
        + 2 * min(uses - 1, 2) * (1 if is_name else 0.5)
        + (4 if text[start].isupper() else 1.5)
        * ("-" in (text[start - 1 : start], text[end : end + 1]))
        + 1.5 * _is_spoken(passage, span)
        + 4 * bool(_DIALECT.search(text))
    )


def _is_spoken(passage: Passage, span: tuple[int, int]) -> bool:
    quotations = _QUOTED.finditer(passage.text)
    return passage.kind == "flavour" or any(q.start() < span[0] < q.end() for q in quotations)
