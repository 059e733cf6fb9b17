"""English text as sentences of words, in the form in which they are counted and weighed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gunbai.proof.words import wordlists
from gunbai.proof.words.english_model import END, START, english_model
from gunbai.proof.words.phrasing import Phrasing, Sentence

SYMBOL = "*"  # an icon or a code
_TOKEN = re.compile(
    r"(?P<symbol>\[[^\[\]\n]{1,30}\]|\ufffc|\w*_\w*|[+\-−]\d+|\d*[^\W\d]+\d\w*|\d+[^\W\d]+)"
    r"|(?P<number>\d+(?:[.,\-–/]\d+)*)|(?P<word>[^\W\d_]+(?:['’ʼ][^\W\d_]+)*)"
    r"|(?P<end>[.!?…:;]+|\n|\s[-–—]\s)|(?P<mark>[^\s\"“”])"
)
_MARK_COST = 4.0
_MOST_WORDS = 120


class Written(NamedTuple):
    """A sentence, and where each of its words stands. The first and last mark its edges."""

    words: Sentence
    spans: tuple[tuple[int, int], ...]


def sentences_in(text: str) -> Iterator[Written]:
    words, spans = [START], [(0, 0)]
    for token in _TOKEN.finditer(text + "\n"):
        if token.lastgroup == "end" or len(words) > _MOST_WORDS:
            if len(words) > 1:
                yield Written((*words, END), (*spans, token.span()))
            words, spans = [START], [token.span()]
            continue
        if token.lastgroup == "number":
            words.append("one" if token[0] == "1" else "two")
        elif token.lastgroup == "symbol":
            words.append(SYMBOL)
        else:
            words.append(token[0].lower().replace("’", "'").replace("ʼ", "'"))
        spans.append(token.span())


def english_phrasing(sentences: Iterable[Sentence]) -> Phrasing:
    """That of a deck, and of rules in general."""
    usual = (
        each.words for row in wordlists.rows("en-rules") for each in sentences_in(" ".join(row))
    )
    return Phrasing(Counter((*sentences, *usual)))


def gains(words: Sentence, at: int, new: Sentence, phrasing: Phrasing) -> tuple[float, float]:
    """The cost that is saved if `new` replaces the word `at`: to the deck, and to English."""
    before, after = words[max(at - 2, 0) : at], words[at + 1 : at + 3]
    totals = []
    for version in ((*before, words[at], *after), (*before, *new, *after)):
        general = {i: _general_cost(version, i) for i in range(len(before), len(version))}
        in_deck = sum(phrasing.cost(version, i, cost) for i, cost in general.items())
        totals.append((in_deck, sum(general.values())))
    return totals[0][0] - totals[1][0], totals[0][1] - totals[1][1]


def _general_cost(words: Sentence, at: int) -> float:
    """Of the word `at`, in English at large."""
    if not (words[at][0].isalpha() or words[at] == END):
        # A comma or a bracket is likely where a sentence might end.
        ending = english_model().cost(words[at - 2] if at > 1 else "", words[at - 1], END)
        return _MARK_COST if words[at] in (SYMBOL, "-") else min(ending + 1, 2 * _MARK_COST)
    return english_model().cost(words[at - 2] if at > 1 else "", words[at - 1], words[at])
