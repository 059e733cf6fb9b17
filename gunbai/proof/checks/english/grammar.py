"""English words that do not agree: a number and its noun, a subject and its verb."""

import re
from collections.abc import Iterator

from gunbai.phrases import say
from gunbai.proof.findings import Finding
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words import wordlists
from gunbai.proof.words.english import frequency, in_case_of
from gunbai.proof.words.english_model import END, START, english_model
from gunbai.proof.words.english_sentences import SYMBOL
from gunbai.proof.words.phrasing import Phrasing, Sentence

_OPENERS = frozenset(
    (START, ",", "if", "when", "whenever", "after", "before", "while", "unless", "then")
)
_ONE = frozenset(("each", "every", "this", "that", "a", "an", "another"))
_OWNERS = frozenset(("your", "their", "its", "his", "her", "our", "my"))
_DETERMINERS = frozenset(("a", "an", "the", "your", "their", "its"))
_OBJECTS = frozenset((*_DETERMINERS, "one", "two", "all", "up", "it", "them", "this", SYMBOL))
_QUALIFIERS = frozenset(("additional", "more", "extra", "other", "different", "random"))
_MODALS = frozenset(
    ("may", "must", "cannot", "can't", "can", "don't", "doesn't", "would", "should")
)
_FOR_SEVERAL = {"is": "are", "has": "have", "was": "were", "does": "do", "doesn't": "don't"}
_AFTER_A_NOUN = frozenset(
    (END, ",", ")", "from", "to", "on", "onto", "in", "into", "at", "for", "of", "you", "instead")
)
_NUMBER_OF_THINGS = re.compile(r"[2-9]|[1-9]\d|two|three|four|five|six|one|1", re.IGNORECASE)


def grammar(manuscript: Manuscript) -> Iterator[Finding]:
    for words, copies in manuscript.english_sentences.items():
        phrasing = manuscript.english_phrasing
        passage, written = copies[0]
        if passage.kind in ("title", "label", "heading"):
            continue
        typed = [passage.text[start:end] for start, end in written.spans]
        with phrasing.without(words):
            faults = list(_faults(words, typed, phrasing))
        for passage, written in copies:
            for at, right, message in faults:
                suggestion = right and in_case_of(typed[at], right)
                yield passage.at(written.spans[at], message, suggestion)


def _faults(
    words: Sentence, typed: list[str], phrasing: Phrasing
) -> Iterator[tuple[int, str, str]]:
    for at in range(2, len(words) - 1):
        before, word, after = words[at - 1 : at + 2]
        # What the deck says elsewhere is its way of speaking.
        if not word.isalpha() or after == "-" or phrasing.uses(before, word):
            continue
        plain = typed[at].islower()
        if before in _DETERMINERS and word in _DETERMINERS and plain and typed[at - 1] != "A":
            if before != word:
                yield at, "", say("two words stand where one belongs. Remove one.")
        elif _NUMBER_OF_THINGS.fullmatch(typed[at - 1]) or before in ("a", "an", "each", "another"):
            if right := _noun_for_number(words, at, plain, phrasing):
                yield at, right, say("this noun does not agree with its number.")
        elif before in _QUALIFIERS and _NUMBER_OF_THINGS.fullmatch(typed[at - 2]) and at > 2:
            if right := _noun_for_number((*words[: at - 1], *words[at:]), at - 1, plain, phrasing):
                yield at, right, say("this noun does not agree with its number.")
        elif plain and (right := _verb_for_subject(words, at, phrasing)):
            yield at, right, say("this verb does not agree with the words before it.")


def _noun_for_number(words: Sentence, at: int, plain: bool, phrasing: Phrasing) -> str | None:
    leader, number, noun, after = words[at - 2 : at + 2]
    counts = (
        leader in _OPENERS
        or leader in ("to", "top", "the", "with", "for")
        or _is_verb(leader, phrasing)
        or phrasing.uses(leader, number, with_s(noun) or "")
    )
    if after not in _AFTER_A_NOUN or not counts or noun in wordlists.words("en-function-words"):
        return None
    several = number not in ("one", "a", "an", "each", "another")
    right = with_s(noun) if several else without_s(noun)
    if not right or (not several and fit("the", noun) < -1):
        return None
    cost = english_model().cost
    likelier = cost("", number, noun) - cost("", number, right)
    if phrasing.uses(number, noun):
        return None
    return right if phrasing.uses(number, right) or (plain and likelier >= 4) else None


def _verb_for_subject(words: Sentence, at: int, phrasing: Phrasing) -> str | None:
    *earlier, subject, verb, after = (START, START, *words[: at + 2])
    if subject in _MODALS:
        return _plain_verb(verb, phrasing) if earlier[-1] not in _DETERMINERS else None
    if subject in ("you", "they", "we") and earlier[-1] in _OPENERS:
        plain = without_s(verb)
        return _FOR_SEVERAL.get(verb) or (plain if plain and _is_verb(plain, phrasing) else None)
    heads_clause = earlier[-2] in _OPENERS
    if heads_clause and earlier[-1] in (*_OWNERS, "all", "these", "those") and without_s(subject):
        return _FOR_SEVERAL.get(verb)
    is_pronoun = subject == "it" and earlier[-1] in _OPENERS
    is_noun = subject.isalpha() and subject not in wordlists.words("en-function-words")
    inflected = "has" if verb == "have" else with_s(verb)
    if (
        inflected
        and is_noun
        and not {"have", "from", "let"} & {*earlier[-4:]}
        and not (without_s(subject) or _is_verb(subject, phrasing))
    ):
        by_habit = after in (*_OBJECTS, "play") and phrasing.uses(inflected, after) >= 3
        if by_habit and not phrasing.uses(verb, after) and _is_verb(verb, phrasing):
            return inflected
    if not (is_pronoun or (heads_clause and earlier[-1] in _ONE and is_noun)):
        return None
    if inflected and phrasing.uses(subject, inflected, after):
        return inflected
    # In "each attack roll a die makes", the would-be verb is part of the noun.
    is_only_verb = _is_verb(verb, phrasing) and phrasing.uses("the", verb) <= phrasing.uses(
        START, verb
    )
    return (
        inflected
        if is_only_verb and after in _OBJECTS and not _is_verb(subject, phrasing)
        else None
    )


def _plain_verb(verb: str, phrasing: Phrasing) -> str | None:
    """The plain form of `draws`, `moved` or `spent`, if this is not a plain form itself."""
    if fit("to", verb) > 0 or verb in ("not", "at", "it") or phrasing.uses("to", verb):
        return None
    forms = [without_s(verb) or ""]
    forms += [verb[:-1], verb[:-2]] if verb.endswith("ed") else [re.sub("t$", "d", verb)]
    return next((form for form in forms if form != verb and _is_verb(form, phrasing)), None)


def _is_verb(word: str, phrasing: Phrasing) -> bool:
    if not word.isalpha() or word in wordlists.words("en-function-words"):
        return False
    commanded = (
        phrasing.uses("may", word) + phrasing.uses("you", word) + phrasing.uses("then", word)
    )
    commanded += phrasing.uses(START, word, "a") + phrasing.uses(START, word, "two")
    return commanded > phrasing.uses("the", word) or fit("to", word) - fit("the", word) >= 2.5


def fit(before: str, word: str) -> float:
    """How much likelier a word is after `before`: verbs follow "to", and nouns follow "the"."""
    cost = english_model().cost
    return cost("", "", word) - cost("", before, word)


def with_s(word: str) -> str | None:
    forms = (word + "s", word + "es", word.removesuffix("y") + "ies")
    best = max(forms, key=frequency)
    return best if frequency(best) and not without_s(word) else None


def without_s(word: str) -> str | None:
    if not re.search("..[^sui]s$", word) or word in (
        "always",
        "series",
        "species",
        "means",
        "news",
    ):
        return None
    forms = (word[:-1], re.sub("ies$", "y", word), re.sub("(?<=[shx])es$", "", word))
    best = max((form for form in forms if form != word), key=frequency)
    return best if frequency(best) else None
