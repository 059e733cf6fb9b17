"""Writes the proofreader's models of how games phrase English, in words and in word classes.

    python tools/english/count_games.py FOLDER

FOLDER has a .txt file for each game, with one text on each line. A word, a pair or a triple is kept
only if three games share it, so that no game's sentences are carried. This script needs numpy.
gunbai/proof/words/english_model.py describes what is written.
"""

import lzma
import math
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from gunbai.proof.source.reading import read_aloud
from gunbai.proof.words import wordlists
from gunbai.proof.words.english_model import MODELS, stand_in
from gunbai.proof.words.english_sentences import sentences_in
from gunbai.proof.words.phrasing import Sentence

SHARED_BY = 3
CLASSES, ROUNDS = 160, 4
DISCOUNT = 0.9

Game = set[Sentence]
Counts = dict[Sentence, float]


def read_game(path: Path) -> Game:
    texts = (read_aloud(line)[0] for line in path.read_text("utf-8").splitlines())
    return {written.words for text in texts for written in sentences_in(text)}


def count(games: Sequence[Game], named: Callable[[str], str]) -> tuple[Counts, set[Sentence]]:
    """How often each triple is used, and the pairs and triples that enough games share."""
    counts: Counts = defaultdict(float)
    sharing: Counter[Sentence] = Counter()
    for game in games:
        own: Counter[Sentence] = Counter()
        for sentence in game:
            words = ("", *map(named, sentence))
            own.update(zip(words, words[1:], words[2:], strict=False))
        for triple, uses in own.items():
            counts[triple] += math.sqrt(uses)  # so that no game's formulas drown the others'
        sharing.update({*own, *(triple[1:] for triple in own)})
    return counts, {words for words, games in sharing.items() if games >= SHARED_BY}


def shortened(counts: Counts, keep: slice) -> Counts:
    totals: Counts = defaultdict(float)
    for words, uses in counts.items():
        totals[words[keep]] += uses
    return totals


def model(triples: Counts, shared: set[Sentence], groups: Sequence[Sequence[str]] = ()) -> str:
    """A trigram model with absolute discounting. What is not shared goes to the shorter context."""
    pairs = shortened(triples, slice(1, None))
    singles = shortened(pairs, slice(1, None))
    singles |= dict.fromkeys(shortened(pairs, slice(1)).keys() - singles.keys(), 1)
    total = sum(singles.values())
    chances = {words: uses / total for words, uses in singles.items()}
    ranked = sorted(singles, key=lambda words: (-round(singles[words], 6), words))
    code = {word: chr(32 + number) for number, (word,) in enumerate(ranked)}
    lines = [" ".join(code), cost_codes([chances[words] for words in ranked])]
    lines.append(" ".join("|".join(group) for group in groups))
    for counts in (pairs, triples):
        totals, followers = shortened(counts, slice(-1)), defaultdict(list)
        for words in sorted(words for words in shared & counts.keys() if words[0]):
            followers[words[:-1]].append(words)
        for context, kept in followers.items():
            kept.sort(key=lambda words: code[words[-1]])
            own = {words: (counts[words] - DISCOUNT) / totals[context] for words in kept}
            left = 1 - sum(own.values())
            chances |= {words: own[words] + left * chances[words[1:]] for words in kept}
            columns = (map(code.__getitem__, context), (code[words[-1]] for words in kept))
            costs = cost_codes([left, *(chances[words] for words in kept)])
            lines.append("\t".join((*map("".join, columns), costs)))
    return "\n".join(lines)


def cost_codes(chances: Sequence[float]) -> str:
    return "".join(chr(32 + round(-2 * math.log(chance))) for chance in chances)


def word_classes(pairs: Counts) -> list[list[str]]:
    """Exchange clustering: each word moves to the class that makes the text's pairs likeliest."""
    uses: Counter[str] = Counter()
    for pair, number in pairs.items():
        uses.update(dict.fromkeys(pair, number))
    words = sorted(uses, key=lambda word: (-round(uses[word], 6), word))
    rank = {word: number for number, word in enumerate(words)}
    sides: list[tuple[list[tuple[int, float]], ...]] = [([], []) for _ in words]
    classes = np.minimum(np.arange(len(words)), CLASSES - 1)
    table = np.zeros((CLASSES, CLASSES))
    for (first, second), number in sorted(pairs.items()):
        if first != second:
            sides[rank[first]][0].append((rank[second], number))
            sides[rank[second]][1].append((rank[first], number))
            table[classes[rank[first]], classes[rank[second]]] += number
    neighbours = [[np.array(side).reshape(-1, 2).T for side in both] for both in sides]
    for word in (word for _ in range(ROUNDS) for word in range(len(words))):
        after, before = (
            np.bincount(classes[others.astype(int)], numbers, CLASSES)
            for others, numbers in neighbours[word]
        )
        table[classes[word]] -= after
        table[:, classes[word]] -= before
        classes[word] = np.argmax(gain_of_joining(table, after) + gain_of_joining(table.T, before))
        table[classes[word]] += after
        table[:, classes[word]] += before
    return [[words[n] for n in np.flatnonzero(classes == each)] for each in np.unique(classes)]


def gain_of_joining(table: np.ndarray, added: np.ndarray) -> np.ndarray:
    """For each row, how much the log likelihood grows if `added` is added to it."""

    def growth(counts: np.ndarray, more: np.ndarray) -> np.ndarray:
        counts = np.maximum(counts, 1e-9)
        return (counts + more) * np.log(counts + more) - counts * np.log(counts)

    used = np.flatnonzero(added)
    return growth(table[:, used], added[used]).sum(1) - growth(table.sum(1), added.sum())


def models(games: Sequence[Game]) -> tuple[str, str]:
    """The model of words, and that of word classes."""
    sharing = Counter(word for game in games for word in {w for words in game for w in words})
    misspelled = wordlists.pairs("en-misspellings")
    named = {
        word: word if games >= SHARED_BY and word not in misspelled else stand_in(word)
        for word, games in sharing.items()
    }
    triples, shared = count(games, named.__getitem__)
    groups = word_classes(shortened(triples, slice(1, None)))
    class_of = {word: group[0] for group in groups for word in group}
    return model(triples, shared, groups), model(*count(games, lambda word: class_of[named[word]]))


def main() -> None:
    games = [read_game(path) for path in sorted(Path(sys.argv[1]).glob("*.txt"))]
    for name, content in zip(("games", "classes"), models(games), strict=True):
        (MODELS / f"english-{name}.xz").write_bytes(lzma.compress(content.encode(), preset=9))


if __name__ == "__main__":
    main()
