"""English words that cannot follow one another, going by their parts of speech."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from gunbai.inputs.faults import Severity
from gunbai.phrases import say
from gunbai.proof.checks.english.grammar import fit, with_s, without_s
from gunbai.proof.findings import Finding
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words import wordlists
from gunbai.proof.words.english import in_case_of
from gunbai.proof.words.english_model import END, START
from gunbai.proof.words.english_sentences import SYMBOL
from gunbai.proof.words.phrasing import Phrasing, Sentence

_ARTICLES = frozenset(("a", "an", "the"))
_OBJECTS = frozenset((*_ARTICLES, "your", "their", "its", "one", "two", SYMBOL))
_PREPOSITIONS = frozenset(("on", "onto", "in", "into", "from", "to", "at", "with", "of"))
_AFTER_A_NOUN = frozenset((*_PREPOSITIONS, END, ",", "and", "then", "for", "instead"))
_SUBJECTS = frozenset(("each", "every", "this", "that", "an", "a", "another"))
_CLAUSE_STARTS = frozenset((START, ",", "if", "when", "whenever", "after", "then"))
_GIVING = frozenset(("give", "gives", "deal", "deals", "add", "adds", "return", "returns"))
_OF_TIME = frozenset(("next", "first", "turn", "round", "second", "same"))

_Fault = tuple[str, Severity]  # what should stand for the word


class _Around(NamedTuple):
    """A word, with the three before it and the two after it."""

    earliest: str
    earlier: str
    before: str
    word: str
    after: str
    later: str


def broken_phrases(manuscript: Manuscript) -> Iterator[Finding]:
    for words, copies in manuscript.english_sentences.items():
        passage, written = copies[0]
        if passage.kind not in ("text", "prose", "flavour") or len(copies) > 2:
            continue
        phrasing = manuscript.english_phrasing
        typed = [passage.text[start:end] for start, end in written.spans]
        plain = [at for at in range(1, len(words) - 1) if typed[at][at == 1 :].islower()]
        is_rule = passage.kind == "text" and not {*'"“!?'} & {*passage.text}
        with phrasing.without(words):
            faults = [(at, _fault(words, at, typed, is_rule, phrasing)) for at in plain]
        for passage, written in copies:
            for at, (right, severity) in ((at, fault) for at, fault in faults if fault):
                message = say("this word does not fit between its neighbours.")
                yield passage.at(written.spans[at], message, in_case_of(typed[at], right), severity)


def _fault(
    words: Sentence, at: int, typed: list[str], is_rule: bool, phrasing: Phrasing
) -> _Fault | None:
    around = _Around(*(START, START, *words, END)[at - 1 : at + 5])
    if phrasing.uses(*words[at - 1 : at + 2]):
        return None
    if around.word in wordlists.words("en-function-words") or around.word in (
        "it's",
        "our",
        "them",
    ):
        if is_rule and _lacks_to(around, words[at:]):
            return f"to {around.word}", "warning"
        is_alone = is_rule and around.word == "our" and not phrasing.uses("our")
        if is_alone and phrasing.uses(around.before, "your"):
            return "your", "note"
        return _small_word(around)
    right = _verb(around, phrasing)
    if is_rule and not phrasing.uses(around.before, around.word) and typed[at - 1] != "0":
        right = right or _noun(around)
    return (right, "warning") if right else None


def _verb(around: _Around, phrasing: Phrasing) -> str | None:
    """That ship gain 1 token."""
    opener, earlier, subject, verb, after, _ = around
    has_subject = opener in _CLAUSE_STARTS and earlier in _SUBJECTS and _is_countable(subject)
    if not (has_subject and _is_verb(verb) and after in (*_OBJECTS, "play")):
        return None
    right = with_s(verb)
    is_usual = right and phrasing.uses(subject, right) >= 2 * phrasing.uses(subject, verb)
    return right if is_usual else None


def _noun(around: _Around) -> str | None:
    """Load up to 3 crate. Place buoy on the water."""
    opener, earlier, before, noun, after, _ = around
    if not (_is_countable(noun) and after in _AFTER_A_NOUN):
        return None
    counted = (before == "two" and earlier in (START, "to")) or (
        before in ("additional", "extra") and earlier == "two" and _is_verb(opener)
    )
    if counted or (before in ("all", "both", "these", "those") and after == END):
        return with_s(noun)
    if earlier == START and _is_verb(before) and after in _PREPOSITIONS - {"of", "to"}:
        return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    return None


def _lacks_to(around: _Around, rest: Sentence) -> bool:
    """Give 1 coin the player on your left."""
    verb, number, thing, word, after, _ = around
    has_object = verb in _GIVING and number in ("one", "two") and thing.isalpha()
    is_thing = _is_countable(without_s(thing) or thing) or thing in wordlists.words("en-uncounted")
    is_receiver = word in (*_ARTICLES, "your", "their") and after not in _OF_TIME
    return has_object and is_thing and is_receiver and "to" not in rest


def _small_word(around: _Around) -> _Fault | None:
    *_, before, word, after, later = around
    begins_command = before in (START, ",") and _is_verb(after)
    if word == "them" and begins_command:
        return "then", "warning"
    if word in ("the", "than") and begins_command and later in _OBJECTS - {SYMBOL}:
        return "then", "warning"
    if word == "the" and after in ("may", "must", "cannot", "are", "have", "do"):
        return "they", "note" if after in ("may", "must", "do") else "warning"
    if word == "it's" and (after == "own" or (_is_countable(after) and _is_inflected(later))):
        return "its", "warning"
    if (
        word == "you"
        and _is_countable(after)
        and fit("you", after) < -1
        and before in _PREPOSITIONS
    ):
        return "your", "note"
    return None


@cache
def _is_verb(word: str) -> bool:
    """Whether it is a plain form that commands are made of."""
    return word in wordlists.words("en-verbs")


def _is_inflected(word: str) -> bool:
    return word in ("is", "has", "was") or _is_verb(without_s(word) or "")


@cache
def _is_countable(word: str) -> bool:
    """Whether it is a noun in the singular that takes `a` and has a plural."""
    if not word.isalpha() or word in wordlists.words("en-function-words") or not with_s(word):
        return False
    is_mass = word in wordlists.words("en-uncounted")
    return not is_mass and fit("the", word) > -1 and not word.endswith(("ing", "ed"))
