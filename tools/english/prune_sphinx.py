"""Writes the proofreader's model of English from CMU Sphinx's trigram model.

    python tools/english/prune_sphinx.py PATH/pocketsphinx/model/en-us

The folder comes with the `pocketsphinx` package (5.0). This script needs numpy,
and the model that tools/english/count_games.py writes.
gunbai/proof/words/english_model.py describes what is written.
"""

import lzma
import struct
import sys
from itertools import groupby
from pathlib import Path

import numpy as np

WORDS = Path(__file__).parents[2] / "gunbai/proof/words"
VOCABULARY, BIGRAMS, TRIGRAMS = 30_000, 800_000, 450_000
FAVOURED = 1000  # of the commonest words in games
NATS = np.log(1.0001)  # Sphinx's unit of probability
BINS = 65536


def read_trie(path):
    """The words, and for each order its n-grams' word numbers and log probabilities."""
    data = path.read_bytes()
    counts = struct.unpack_from("<3I", data, 20)
    tables = np.frombuffer(data, "<f4", 3 * BINS, 36).reshape(3, BINS) * NATS
    start = 36 + 12 * BINS
    unigrams = np.frombuffer(data, "<f4,<f4,<u4", counts[0] + 1, start)
    start += unigrams.nbytes
    word_bits, next_bits = counts[0].bit_length(), counts[2].bit_length()
    raw = np.frombuffer(data, "u1")

    def field(count, width, offset, bits):
        at = np.arange(count, dtype="i8") * width + offset
        value = sum(raw[start + at // 8 + i].astype("i8") << 8 * i for i in range(5))
        return value >> at % 8 & (1 << bits) - 1

    # The trie is filed by the last word, and then by the words before it.
    width, count = word_bits + 32 + next_bits, int(unigrams["f2"][-1])
    last = np.repeat(np.arange(counts[0]), np.diff(unigrams["f2"].astype("i8")))
    pairs = np.stack([field(count, width, 0, word_bits), last], 1)
    pair_logs = tables[0][field(count, width, word_bits + 16, 16)]
    ends = field(count + 1, width, word_bits + 32, next_bits)
    start += ((counts[1] + 1) * width + 7) // 8 + 8
    width, count = word_bits + 16, int(ends[-1])
    tails = np.repeat(np.arange(len(pairs)), np.diff(ends))
    triples = np.column_stack([field(count, width, 0, word_bits), pairs[tails]])
    triple_logs = tables[2][field(count, width, word_bits, 16)]
    start += ((counts[2] + 1) * width + 7) // 8 + 8
    words = data[start + 4 :].decode().split("\0")[: counts[0]]
    return words, unigrams["f0"][:-1] * NATS, pairs, pair_logs, triples, triple_logs, tails


def most_telling(grams, logs, shorter_logs, context_logs, weights, count):
    """Which n-grams to keep: the frequent ones that differ most from the shorter n-gram."""
    worth = np.exp(0.8 * (context_logs + logs)) * np.abs(logs - shorter_logs)
    return np.sort(np.argsort(-worth * weights[grams].prod(1))[:count])


def lines(grams, logs, shorter_logs):
    """A line for each context, with the cost of backing off worked out anew."""
    rows = sorted(
        zip(map(tuple, grams.tolist()), logs.tolist(), shorter_logs.tolist(), strict=True)
    )
    for context, group in groupby(rows, lambda row: row[0][:-1]):
        kept, own, shorter = zip(*group, strict=True)
        left, left_by_shorter = (max(1 - np.exp(each).sum(), 0.005) for each in (own, shorter))
        costs = (np.log(left / left_by_shorter), *own)
        yield "\t".join((codes(context), codes(gram[-1] for gram in kept), cost_codes(costs)))


def codes(numbers):
    return "".join(chr(32 + number) for number in numbers)


def cost_codes(logs):
    return codes(max(round(-2 * log), 0) for log in logs)


def homophones(path, words):
    groups = {}
    for word, sound in (line.split(" ", 1) for line in path.read_text("utf-8").splitlines()):
        if word in words and word.replace("'", "").isalpha() and len(word) > 1:
            groups.setdefault(sound, []).append(word)
    return " ".join("|".join(group) for group in groups.values() if len(group) > 1)


def main():
    folder = Path(sys.argv[1])
    words, logs, pairs, pair_logs, triples, triple_logs, tails = read_trie(folder / "en-us.lm.bin")
    logs[words.index("<s>")] = logs[words.index("</s>")]
    # The source is mostly news and speech, so the words of games are favoured.
    in_games = lzma.decompress((WORDS / "models/english-games.xz").read_bytes()).decode()
    gaming = {*in_games.split()[:FAVOURED], *(WORDS / "data/en-gaming.txt").read_text().split()}
    favoured = np.array([word in gaming for word in words])
    ranked = np.argsort(-logs - 9 * (favoured & (logs < -11)), kind="stable")[:VOCABULARY]
    number = np.zeros(len(words), int)
    number[ranked] = range(VOCABULARY)
    weights = np.zeros(len(words))
    weights[ranked] = np.where(favoured & (logs < -7), 6, 1)[ranked]
    keys = pairs[:, 1] * len(words) + pairs[:, 0]
    order = np.argsort(keys)
    found = np.searchsorted(keys[order], triples[:, 1] * len(words) + triples[:, 0])
    contexts = logs[triples[:, 0]] + pair_logs[order[found.clip(max=len(keys) - 1)]]
    out = [" ".join(words[i] for i in ranked), cost_codes(logs[ranked])]
    out.append(homophones(folder / "cmudict-en-us.dict", {words[i] for i in ranked}))
    for grams, own, shorter, before, count in (
        (pairs, pair_logs, logs[pairs[:, 1]], logs[pairs[:, 0]], BIGRAMS),
        (triples, triple_logs, pair_logs[tails], contexts, TRIGRAMS),
    ):
        kept = most_telling(grams, own, shorter, before, weights, count)
        out += lines(number[grams[kept]], own[kept], shorter[kept])
    (WORDS / "models/english.xz").write_bytes(lzma.compress("\n".join(out).encode(), preset=9))


if __name__ == "__main__":
    main()
