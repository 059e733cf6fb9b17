"""Spelling in languages other than English and Japanese."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from gunbai.phrases import say
from gunbai.proof.findings import Finding
from gunbai.proof.source.language import UNKNOWN
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words.dictionaries import BUILT_IN, frequencies
from gunbai.proof.words.english import edits, in_case_of, is_english, slips
from gunbai.proof.words.nearness import NearWords, difference

_WORD = re.compile(r"(?<![\w\[#@])[^\W\d_]{4,30}(?![\w\]])")
_COMMON = 300  # uses in the built-in lists
_ENDING = 2  # letters. The built-in lists lack many inflected forms
_PART = 4  # letters, of a German compound


def other_spelling(manuscript: Manuscript) -> Iterator[Finding]:
    for language in sorted({p.language for p in manuscript.passages} - {"en", "ja", "zh", "ko"}):
        given = manuscript.lexicon.dictionaries
        hunspell = given.get(language)
        if not hunspell and language in (UNKNOWN, "") and len(given) == 1:
            (hunspell,) = given.values()
        if hunspell or language in BUILT_IN:
            yield from _misspelled(manuscript, language, hunspell)


def _misspelled(
    manuscript: Manuscript, language: str, hunspell: Callable[[str], bool] | None
) -> Iterator[Finding]:
    found = [each for each in manuscript.find(_WORD, language) if each[1][0][1:].islower()]
    uses = Counter(word for _, word in {(p.text, match[0].lower()) for p, match in found})
    terms = {word.lower() for term in manuscript.terms for word in _WORD.findall(term)}
    known, own = frequencies(language), NearWords(word for word in uses if uses[word] > 1)
    message = say("this is not in the dictionary. If it is right, add it to the glossary.")
    for passage, match in found:
        typed, word = match[0], match[0].lower()
        if uses[word] > 1 or word in terms or (hunspell(typed) if hunspell else word in known):
            continue
        nearby = {*own.near(word), *(o for o in _edits(word) if known.get(o, 0) >= _COMMON)}
        # German gives every noun a capital. Elsewhere one inside a sentence marks a name.
        is_name = typed[0].isupper() and re.search(r"[\w,] $", passage.text[: match.start()])
        if not hunspell or is_name:
            nearby = {other for other in nearby if _is_plain_slip(word, other, uses[other] > 1)}
        if is_name and language != "de":
            nearby = {other for other in nearby if uses[other] > 1}
        if is_english(word) or (not hunspell and language == "de" and _is_compound(word, known)):
            continue
        if best := max(nearby, key=lambda o: (uses[o], known.get(o, 0), o), default=None):
            yield passage.at(match.span(), message, in_case_of(typed, best))
        elif hunspell and not is_name:
            yield passage.at(match.span(), message, severity="note")


def _edits(word: str) -> set[str]:
    accented = (
        word[:at] + other + word[at + 1 :]
        for at, letter in enumerate(word)
        for other in _with_accents(letter)
    )
    return {*edits(word), *accented} - {word}


@cache
def _with_accents(letter: str) -> list[str]:
    return [other for other in "àáâäçèéêëíîïñóôöùúûü" if _plain(other) == _plain(letter)]


def _plain(word: str) -> str:
    return unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()


def _is_plain_slip(word: str, other: str, in_deck: bool) -> bool:
    """One that cannot be another form of the word, or another word that the list lacks."""
    if word[-_ENDING:] != other[-_ENDING:] and len(difference(word, other)[0]) < 2:
        return False
    close = other in slips(word) or _plain(word) == _plain(other)
    return close or (word[0] == other[0] and len(word) >= (5 if in_deck else 8))


def _is_compound(word: str, known: Mapping[str, int]) -> bool:
    parts = ((word[:cut], word[cut:]) for cut in range(_PART, len(word) - _PART + 1))
    return any(known.get(a, 0) >= _COMMON <= known.get(b, 0) for a, b in parts)
