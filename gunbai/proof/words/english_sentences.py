"""English text as sentences of words, in the form in which they are counted and weighed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gunbai.proof.words.english_model import END, START
from gunbai.proof.words.phrasing import Sentence

SYMBOL = "*"  # an icon or a code
_TOKEN = re.compile(
    r"(?P<symbol>\[+[^\[\]\n]{1,30}\]+|\ufffc|\w*_\w*|[+\-−]\d+|\d*[^\W\d]+\d\w*|\d+[^\W\d]+)"
    r"|(?P<number>\d+(?:[.,\-–/]\d+)*)|(?P<word>[^\W\d_]+(?:['’ʼ][^\W\d_]+)*)"
    r"|(?P<end>[.!?…:;|]+|\n|\s[-–—]\s)|(?P<mark>[^\s\"“”])"
)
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
