"""English spelling and the commonest slips of grammar."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words import katakana, wordlists
from gunbai.proof.words.english import (
    WORD,
    edits,
    frequency,
    halves,
    in_case_of,
    is_coinage,
    is_english,
    slips,
)

_LONGEST_WORD = 30
_COMMON = 1500  # a frequency that `discard` has and `ember` has not
_PASTED = 3  # a typo may be copied to this many cards
_DOUBLED = re.compile(r"(?<![\w'’-])([A-Za-z]+)(?: +| *\n *)(\1)(?![\w'’-])", re.IGNORECASE)
_DOUBLED_KATAKANA = re.compile(r"([ァ-ヺ][ァ-ヺー]{2,10})\1|(する|から|手札|山札|相手|自分|場合)\2")
_MAY_REPEAT = re.compile("had|that|very|no|ha|ho|so|bye|far|many|now|there|well|knock|yes|[b-z]")
_ARTICLE = re.compile(r"(?<![\w'’&/+-])([Aa]n?) \(?[\"“]?(\d[\d,]*|[A-Za-z]+)")
_CONSONANT_SOUND = re.compile(
    "uni(?![nmd])|unid[i]|us[aeiu]|ut[eio]|ur[aei]|ub|uk|unan|ufo|eu|ew|once|one(?!r)"
)
_VOWEL_SOUND = re.compile("[aeiou]|hour|hono|honest|heir|x$")
_EITHER_SOUND = re.compile("herb|histor|homage|hotel|[aeiou]$|(and|or|is|if|in|on|at|as|are)$")


def spelling(manuscript: Manuscript) -> Iterator[Finding]:
    uses, misspelled = manuscript.english_uses, wordlists.pairs("en-misspellings")
    listed = {w for term in manuscript.lexicon.terms for w in WORD.findall(term.term.lower())}
    named = {word for name in manuscript.names for word in WORD.findall(name.lower())}
    meant = cache(lambda word, name_like: _meant(word, name_like, uses))
    for passage in manuscript.written_in("en"):
        for match in _unknown_words(passage):
            word = match[0].lower().replace("’", "'").removesuffix("'s")
            span = (match.start(), match.start() + len(word))
            if word in listed:
                continue
            if word in misspelled:
                sure = (
                    passage.kind in ("text", "prose") and match[0].islower() and word not in named
                )
                right = in_case_of(match[0], misspelled[word])
                yield passage.at(span, "this is a common misspelling.", right, certain=sure)
            elif word in named and (passage.kind != "title" or uses[word] > 1):
                continue
            elif guess := meant(word, _is_name_like(passage, match)):
                message = "this is not in the dictionary. If it is right, add it to the glossary."
                yield passage.at(span, message, in_case_of(match[0], guess))
            elif match[0].islower() and uses[word] == 1 and not is_coinage(word):
                yield passage.at(span, "this is not in the dictionary.", severity="note")
    for wrong, right in wordlists.rows("en-confusions"):
        for passage, match in manuscript.find(re.compile(wrong.replace("_", " ")), "en"):
            suggestion = match.expand(right.replace("_", " "))
            yield passage.at(match.span(), "this looks like a slip for another word.", suggestion)


def _unknown_words(passage: Passage) -> list[re.Match[str]]:
    """The words to look at, unless there are so many that the passage cannot be English."""
    words = [m for m in WORD.finditer(passage.text) if 2 < len(m[0]) <= _LONGEST_WORD]
    unknown = [match for match in words if not is_english(match[0].lower())]
    if 3 * sum(match[0].islower() for match in unknown) > max(len(words), 5):
        return []
    # ATK is an abbreviation and McCoy a name.
    return [m for m in unknown if m[0][1:].islower() or (m[0].isupper() and len(m[0]) > 5)]


def _is_name_like(passage: Passage, match: re.Match[str]) -> bool:
    if match[0].islower():
        return passage.kind == "title" and passage.text.islower()
    before = passage.text[max(match.start() - 3, 0) : match.start()].rstrip(' "“')
    return passage.kind not in ("text", "prose") or before[-1:] not in ".!?:\n•"


def _meant(word: str, name_like: bool, uses: Counter[str]) -> str | None:
    """The word that was probably meant. The more it looks like a name, the more is asked."""

    def likeliest(candidates: set[str], least: int) -> str | None:
        # A spelling that keeps coming back is the game's own, unless the other is far commoner.
        if uses[word] > 1:
            pasted = uses[word] <= _PASTED and len(word) > 4 and not (name_like or is_coinage(word))
            candidates = {
                other
                for other in candidates
                if uses[other] >= 2 * uses[word] or (pasted and frequency(other) >= _COMMON)
            }
        real = [c for c in candidates if frequency(c) >= least or (uses[c] > 1 and len(c) > 3)]
        return max(real, key=lambda c: (uses[c], frequency(c), c), default=None)

    if name_like:
        close = {c for c in edits(word) if c[0] == word[0] and (uses[c] > 1 or len(word) > 6)}
        close = set() if is_coinage(word) or len(word) < 5 else close
        return likeliest(slips(word) if len(word) > 4 else set(), 500) or likeliest(close, _COMMON)
    if slip := likeliest(slips(word), 100):
        return slip
    nearby = edits(word)
    if is_coinage(word):
        others = {other for other in nearby if other not in word and word not in other}
        longer = {other for other in others if len(other) > len(word) > 5}
        return likeliest({other for other in others if uses[other]}, 100) or likeliest(
            longer, _COMMON
        )
    return (
        likeliest({c for c in nearby if uses[c]}, 100)
        or (_run_together(word) if uses[word] == 1 else None)
        # People seldom mistype a first letter, and every short word is near some rare one.
        or likeliest({c for c in nearby if c[0] == word[0] and len(word) > 5}, 100)
        or likeliest(nearby, _COMMON)
        or likeliest(_two_slips(word), _COMMON)
    )


def _run_together(word: str) -> str | None:
    small = wordlists.words("en-function-words")
    for first, second in halves(word):
        if {first, second} & (small - {"a", "i"}) and min(
            frequency(first), frequency(second)
        ) >= _COMMON:
            return f"{first} {second}"
    return None


def _two_slips(word: str) -> set[str]:
    """As in `oponnent`. Trying every second keystroke instead would take fifty times as long."""
    return {twice for once in slips(word) for twice in slips(once)} if len(word) > 5 else set()


def doubled_words(manuscript: Manuscript) -> Iterator[Finding]:
    small = wordlists.words("en-function-words")
    for passage, match in manuscript.find(_DOUBLED, "en"):
        word = match[1].lower()
        on_two_lines = "\n" in match[0] and (passage.card or not match[2].islower())
        a_name = not match[2].islower() and (match[1].islower() or word not in small)
        playful = passage.kind in ("title", "flavour") and word not in small
        if not (
            on_two_lines or a_name or playful or _MAY_REPEAT.fullmatch(word) or match[0] == "A a"
        ):
            # "Put it in in any order" is clumsy, but it is right.
            sure = word in ("the", "a", "an", "of", "your") and "\n" not in match[0]
            yield passage.at(match.span(), "this word is doubled.", match[1], certain=sure)
    for passage, match in manuscript.find(_DOUBLED_KATAKANA, "ja"):
        if passage.kind in ("text", "prose") and (match[2] or match[1] in katakana.common_words()):
            yield passage.at(match.span(), "this word is doubled.", match[1] or match[2])


def articles(manuscript: Manuscript) -> Iterator[Finding]:
    for passage, match in manuscript.find(_ARTICLE, "en"):
        article, word = match.groups()
        before = passage.text[max(match.start() - 2, 0) : match.start()]
        is_a_letter = article == "A" and re.search(r"[\w,] $", before)
        vowel = _begins_with_vowel(word)
        if not is_a_letter and vowel is not None and vowel != (len(article) == 2):
            right = article[0] + "n" * vowel
            message = f'"{word}" takes "{right.lower()}".'
            yield passage.at(match.span(), message, right + match[0][len(article) :])


def _begins_with_vowel(word: str) -> bool | None:
    """Whether it does when spoken, or None where speakers differ."""
    if word[0].isdigit():
        lead = word.split(",")[0]
        return None if len(lead) == 4 else lead[0] == "8" or lead in ("11", "18")
    lower = word.lower()
    as_word = bool(_VOWEL_SOUND.match(lower)) and not _CONSONANT_SOUND.match(lower)
    if word.isupper() or not re.search("[aeiouy]", lower):
        as_letters = lower[0] in "aefhilmnorsx"
        spelled_out = len(word) == 1 or (len(word) == 2 and word.isupper())
        return as_letters if spelled_out or as_letters == as_word else None
    unsure = _EITHER_SOUND.match(lower) or (lower[0] in "uxy" and not is_english(lower))
    return None if unsure else as_word
