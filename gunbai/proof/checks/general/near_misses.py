"""Words that are one slip away from a card's name, a glossary's term or a word in much use."""

import re
from collections.abc import Iterator
from functools import cache

from gunbai.inputs.faults import Severity
from gunbai.phrases import say
from gunbai.proof.checks.japanese.katakana_slips import KatakanaSlips
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words import katakana, wordlists
from gunbai.proof.words.english import WORD, is_english
from gunbai.proof.words.nearness import NearWords, difference
from gunbai.proof.words.scripts import HIRAGANA, KANJI, KATAKANA

_SCRIPT_RUN = re.compile(f"[{KANJI}]+|[{KATAKANA}]+|の|[{HIRAGANA}]")
_KANJI = re.compile(f"[{KANJI}]+")
# Kanji that attach to any noun, so that 攻撃時 is no slip for 攻撃力.
_AFFIXES = set("時後前中側上下内外数値的用化力者権済可不未無非各全再両同他自毎別目間枚回点体個分")
_MOST_WORDS = 6


def near_misses(manuscript: Manuscript) -> Iterator[Finding]:
    in_katakana = KatakanaSlips(manuscript)
    searches: tuple[tuple[_Slips, Severity], ...] = (
        (_katakana_slips(manuscript, in_katakana), "warning"),
        (_kanji_slips(manuscript), "warning"),
        (_english_slips(manuscript), "warning"),
        (_resemblances(manuscript, in_katakana), "note"),
    )
    for slips, severity in searches:
        for passage, span, meant in slips:
            message = say(
                'this is nearly "{meant}". If it is another word, add it to the glossary.',
                meant=meant,
            )
            yield passage.at(span, message, meant, severity)


_Slips = Iterator[tuple[Passage, tuple[int, int], str]]


def _resemblances(manuscript: Manuscript, slips: KatakanaSlips) -> _Slips:
    for passage, match in manuscript.find(katakana.RUN, "ja"):
        around = passage.text[max(match.start() - 1, 0) : match.end() + 1]
        in_a_name = passage.kind == "title" or re.search("[・＝=『「《]", around)
        if not in_a_name and (meant := slips.resembled_by(match[0])):
            yield passage, match.span(), meant


def _katakana_slips(manuscript: Manuscript, slips: KatakanaSlips) -> _Slips:
    slip_in = cache(slips.slip_in)
    for passage, match in manuscript.find(katakana.RUN, "ja"):
        if slip := slip_in(match[0]):
            word, meant = slip
            start = match.start() + match[0].index(word)
            around = passage.text[max(start - 1, 0) : start + len(word) + 1]
            in_a_name = "・" in around and meant not in manuscript.katakana_terms
            if not (in_a_name or _is_root_of_a_name(word, meant, passage, manuscript)):
                yield passage, (start, start + len(word)), meant


def _is_root_of_a_name(word: str, meant: str, passage: Passage, manuscript: Manuscript) -> bool:
    """A final ー makes one short word of another, as -er does: サウナ and サウナー.

    One use inside a longer name is too little to go by, unless that name is quoted.
    """
    if len(word) > 3 or meant != word + "ー" or manuscript.katakana_uses[meant] != 1:
        return False
    names = [name for name in manuscript.names if meant in name]
    quoted = any(name.replace(meant, word) in passage.text for name in names)
    listed = any(meant in term.term for term in manuscript.lexicon.terms)
    return bool(names) and not (quoted or listed or meant in katakana.common_words())


def _kanji_slips(manuscript: Manuscript) -> _Slips:
    terms = [term for term in manuscript.terms if _KANJI.search(term)]
    if not terms:
        return
    near, longest = NearWords(term for term in terms if len(term) >= 2), max(map(len, terms))
    parts = {run for term in terms for run in _KANJI.findall(term)}

    @cache
    def meant(words: str) -> str | None:
        if words in manuscript.terms or words in parts:
            return None
        return next((term for term in near.near(words) if _is_kanji_slip(words, term)), None)

    for passage in manuscript.written_in("ja"):
        runs = [] if passage.kind == "title" else list(_SCRIPT_RUN.finditer(passage.text))
        for index, first in enumerate(runs):
            for last in runs[index : index + _MOST_WORDS] if first[0] > "ゖ" else ():
                words = passage.text[first.start() : last.end()]
                if len(words) > longest + 1:
                    break
                if term := meant(words):
                    yield passage, (first.start(), last.end()), term


def _is_kanji_slip(words: str, term: str) -> bool:
    typed, wanted = difference(words, term)
    if (typed, wanted) in _confusable():
        return True
    if re.fullmatch(f"(?![をがにはとでもの])[{HIRAGANA}]", typed + wanted):  # okurigana
        return len(term) >= 4 and words[-1] == term[-1] and words[-2:] != 2 * words[-1]
    in_the_middle = len(words) == 3 and words[::2] == term[::2] and _KANJI.fullmatch(term)
    if (
        (len(term) < 4 and not in_the_middle)
        or not _KANJI.fullmatch(typed + wanted)
        or {typed, wanted} & _AFFIXES
    ):
        return False
    # A kanji that is a word by itself makes another name: 炎の剣 is no slip for 氷の剣.
    position = next(
        (i for i, pair in enumerate(zip(words, term, strict=False)) if len(set(pair)) > 1), None
    )
    if position is None or (position == 0 and len(typed) < 2):
        return False
    return (
        bool(_KANJI.search(term[position - 1 : position] + term[position + 1 : position + 2]))
        or len(typed) == 2
    )


@cache
def _confusable() -> set[tuple[str, str]]:
    groups = wordlists.words("ja-confusable-kanji")
    return {(one, other) for group in groups for one in group for other in group}


def _english_slips(manuscript: Manuscript) -> _Slips:
    terms = {term.lower(): term for term in manuscript.terms if term.isascii() and len(term) >= 4}
    lengths = sorted({len(WORD.findall(term)) for term in terms} & {*range(1, _MOST_WORDS + 1)})
    own = {word for term in terms for word in WORD.findall(term)}
    near = NearWords(terms)

    @cache
    def meant(words: str) -> str | None:
        lower = words.lower().replace("’", "'")
        if lower in terms:
            return None
        parts = WORD.findall(lower)
        strange = any(not is_english(word) and word not in own for word in parts)
        # Real words are a slip only where their capitals show them to be a name.
        if not strange and (len(parts) < 2 or not (words[0] + words.split()[-1][0]).isupper()):
            return None
        return next((terms[t] for t in near.near(lower) if _is_english_slip(lower, t)), None)

    for passage in manuscript.written_in("en", "ja") if terms else ():
        words = [] if passage.kind == "title" else list(WORD.finditer(passage.text))
        for length in reversed(lengths):
            for first, last in zip(words, words[length - 1 :], strict=False):
                if term := meant(passage.text[first.start() : last.end()]):
                    yield passage, (first.start(), last.end()), term


def _is_english_slip(words: str, term: str) -> bool:
    typed, wanted = difference(words, term)
    inflected = words.rstrip("sd") == term.rstrip("sd") or words in (term + "r", term + "n")
    numbered = min(len(words.split()[-1]), len(term.split()[-1])) < 3  # Plan A and Plan B
    return not inflected and not numbered and bool(re.fullmatch("[a-z']+", typed + wanted))
