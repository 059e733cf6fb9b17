"""English words that cannot follow one another, going by their parts of speech."""

from collections.abc import Iterator
from functools import cache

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
_COUNTING = frozenset((START, "to", "all", "additional", "more"))

_Fault = tuple[str, Severity]  # what should stand for the word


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
    earlier, before, word, after, later = (START, *words, END)[at - 1 : at + 4]
    if phrasing.uses(before, word, after):
        return None
    if word in wordlists.words("en-function-words") or word in ("it's", "our", "them"):
        if word == "our" and is_rule and not phrasing.uses("our") and phrasing.uses("your", after):
            return "your", "note"
        return _small_word(before, word, after, later)
    if phrasing.uses(before, word):
        return None
    if _is_verb(word) and after in _OBJECTS and earlier in _SUBJECTS and _is_countable(before):
        heads_clause = (START, START, *words)[at - 1] in _CLAUSE_STARTS
        if heads_clause and (right := with_s(word)):
            return right, "note"
    if not (is_rule and _is_countable(word) and after in _AFTER_A_NOUN):
        return None
    several = before == "two" and typed[at - 1] != "0" and earlier in _COUNTING
    if several and (right := with_s(word)):
        return right, "note"
    if earlier == START and _is_verb(before) and after in _PREPOSITIONS - {"of", "to"}:
        return f"{'an' if word[0] in 'aeiou' else 'a'} {word}", "note"
    return None


def _small_word(before: str, word: str, after: str, later: str) -> _Fault | None:
    begins_command = before in (START, ",") and _is_verb(after)
    if word == "them" and begins_command:
        return "then", "warning"
    if word in ("the", "than") and begins_command and later in _OBJECTS - {SYMBOL}:
        return "then", "note"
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
