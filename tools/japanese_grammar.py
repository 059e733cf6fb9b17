"""Writes how often each three word classes follow one another in the Japanese of games.

    python tools/japanese_grammar.py TEXT_FILE...

Only the numbers of classes are kept. gunbai/proof/words/japanese_grammar.py reads them.
"""

import lzma
import sys
from collections import Counter
from pathlib import Path

from gunbai.proof.words.japanese_clauses import CLAUSE
from gunbai.proof.words.japanese_grammar import COUNTS, ZERO, class_triples
from gunbai.proof.words.japanese_model import japanese_model

MOST = 50000  # a count is written as one character


def counted(text):
    clauses = set(CLAUSE.findall(text))
    return Counter(each for c in clauses for each in class_triples(japanese_model().words(c)))


def write(counts):
    rows = sorted((*triple, min(count, MOST)) for triple, count in counts.items())
    columns = ("".join(chr(ZERO + number) for number in each) for each in zip(*rows, strict=True))
    COUNTS.write_bytes(lzma.compress("\n".join(columns).encode(), preset=9))


if __name__ == "__main__":
    write(counted("\n".join(Path(name).read_text(encoding="utf-8") for name in sys.argv[1:])))
