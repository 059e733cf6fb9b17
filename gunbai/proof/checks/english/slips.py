"""English sentences that one small change would make far likelier, to the deck and the language."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import pairwise

from gunbai.phrases import say
from gunbai.proof.checks.english.mistypings import Mistypings
from gunbai.proof.checks.general.evidence import Suspicion, strongest
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words import wordlists
from gunbai.proof.words.english import in_case_of, is_english
from gunbai.proof.words.english_model import english_model
from gunbai.proof.words.english_sentences import Written, gains
from gunbai.proof.words.phrasing import Phrasing, Sentence

# How much evidence each kind of change needs.
_NEEDED = {
    "notorious": 3,
    **dict.fromkeys(("omission", "neighbour", "sound", "confusion"), 7.5),
    "swap": 8,
    "addition": 9,
    "letter": 10,
    "vowel": 10,
    "apostrophe": 11,
    "plural": 13,
    "ending": 14.5,
    "missing": 6.5,
    "extra": 12.5,
}
_FOR_A_NOTE = -2.1
# Where one of these fits, so does the other, however much rarer it is.
_INTERCHANGEABLE = tuple(map(set, (("an", "any"), ("he", "she"), ("toward", "towards"))))
_OFTEN_MISSING = ("a", "an", "the", "to", "of", "is", "be", "you")
_OFTEN_EXTRA = frozenset((*_OFTEN_MISSING, "your", "and", "that", "in", "for", "on", "at"))
_EASILY_SWAPPED = frozenset(
    ("or", "of", "on", "if", "it", "is", "you", "our", "then", "them", "the", "they", "and")
)
_WHOLE_WORD = re.compile(r"(?<![-'’/.])[A-Za-z][a-z'’]*(?![-'’/A-Z])")

_MeantBy = Callable[[str], Mapping[str, str]]


def english_slips(manuscript: Manuscript) -> Iterator[Finding]:
    sentences = manuscript.english_sentences
    if not sentences:
        return
    phrasing = manuscript.english_phrasing
    terms = {term.lower() for term in manuscript.terms}
    meant_by = cache(Mistypings(phrasing.repeated_words()).meant_by)
    for words, copies in sentences.items():
        copies = [copy for copy in copies if copy[0].kind not in ("title", "label", "heading")]
        # What stands on several cards has been read several times, and rules are freer.
        doubt = 1.5 * min(len(copies) - 1, 3) + any(each.kind == "prose" for each, _ in copies)
        with phrasing.without(words):
            for passage, written in copies if len(copies) <= 3 else ():
                found = _suspicions(passage, written, phrasing, meant_by)
                heard = (
                    each._replace(evidence=each.evidence - doubt)
                    for each in found
                    if passage.text[slice(*each.span)].lower() not in terms
                )
                yield from (
                    each.found_in(passage) for each in strongest(heard, passage, _FOR_A_NOTE)
                )


def _suspicions(
    passage: Passage, written: Written, phrasing: Phrasing, meant_by: _MeantBy
) -> Iterator[Suspicion]:
    words, model = written.words, english_model()
    known = [phrasing.uses(*pair) > 0 for pair in pairwise(words)]
    familiar = sum(known) / len(known)
    for at in range(1, len(words) - 1):
        word, (start, end) = words[at], written.spans[at]
        # Small words have so many neighbours that only all three words together vouch for one.
        vouched = known[at - 1] and known[at]
        if vouched and (word not in _EASILY_SWAPPED or phrasing.uses(*words[at - 1 : at + 2])):
            continue
        whole = _WHOLE_WORD.match(passage.text, start)
        if not whole or whole.end() != end or (len(word) == 1 and word != "a"):
            continue
        if not (word in model or is_english(word)):
            continue  # the spelling check has it
        is_name = at > 1 and whole[0][0].isupper()
        for new, kind in _changes(words, at, phrasing, meant_by):
            if is_name and (
                phrasing.uses(word) or not phrasing.uses(words[at - 1], *new[:1], words[at + 1])
            ):
                continue
            evidence = _evidence(words, at, new, phrasing) + familiar - _NEEDED[kind]
            evidence += 2 * (not is_english(word))
            # Other sentences begin so, and a command may follow: "Then rest" is not "The rest".
            evidence -= 4 * (at == 1 and known[0] and word in _EASILY_SWAPPED)
            # An article is often left out before an adjective, as its noun may be a plural.
            evidence -= 3 * (new[:1] in (("a",), ("an",)) and _is_plural_soon(words, at, kind))
            if evidence >= _FOR_A_NOTE:
                yield _suspicion(evidence, whole, new, kind)


def _is_plural_soon(words: Sentence, at: int, kind: str) -> bool:
    return kind == "missing" and bool(re.search("[a-z]{2}[^s']s$", words[at + 1]))


def _changes(
    words: Sentence, at: int, phrasing: Phrasing, meant_by: _MeantBy
) -> Iterator[tuple[Sentence, str]]:
    """What might stand in the place of the word `at`, and the kind of slip."""
    before, word, after = words[at - 1 : at + 2]
    cost = english_model().cost
    as_typed = cost("", before, word) + cost("", word, after)
    for other, kind in meant_by(word).items():
        if {word, other} in _INTERCHANGEABLE:
            continue
        attested = phrasing.uses(before, other) or phrasing.uses(other, after)
        if attested or cost("", before, other) + cost("", other, after) < as_typed - 3:
            yield (other,), kind
    if not phrasing.uses(before, word):
        for small in _OFTEN_MISSING:
            if phrasing.uses(before, small) and phrasing.uses(small, word):
                yield (small, word), "missing"
    if word in _OFTEN_EXTRA and phrasing.uses(before, after):
        yield (), "extra"


def _evidence(words: Sentence, at: int, new: Sentence, phrasing: Phrasing) -> float:
    deck_gain, general_gain = gains(words, at, new, phrasing)
    around = (words[at - 1], *new, words[at + 1])
    cost = english_model().cost
    # A rare word is always unlikely. What tells is how much worse it fits just here.
    rarer = cost("", "", words[at]) - cost("", "", new[-1]) if new else 0
    return (
        0.6 * deck_gain
        + 0.4 * general_gain
        - 0.35 * rarer
        - 1.5 * (phrasing.uses(words[at]) > 1 and new != () and _are_verbs_or_nouns(words[at], new))
        + all(phrasing.uses(*pair) for pair in pairwise(around[:3]))
        + 0.5 * math.log1p(phrasing.uses(*around[:3]))
    )


def _are_verbs_or_nouns(word: str, new: Sentence) -> bool:
    """A deck that has both `heal` and `deal` may mean either."""
    return not {word, *new} & wordlists.words("en-function-words")


def _suspicion(evidence: float, typed: re.Match[str], new: Sentence, kind: str) -> Suspicion:
    if kind == "missing":
        message, suggestion = say("a word seems to be missing before this."), f"{new[0]} {typed[0]}"
    elif kind == "extra":
        message, suggestion = say("this word seems to be one too many."), ""
    else:
        message, suggestion = say("this looks like a slip for another word."), new[0]
        suggestion = in_case_of(typed[0], suggestion)
    return Suspicion(evidence, typed.span(), suggestion, message)
