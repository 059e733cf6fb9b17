"""Which word a katakana word that nobody knows was meant to be."""

import math
import re
from collections.abc import Iterator

from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words import katakana
from gunbai.proof.words.japanese_model import japanese_model
from gunbai.proof.words.nearness import NearWords, difference

_ALIKE = tuple(map(set, ("ンソ", "シツ", "ジヅ", "クケ", "ワウ", "スヌ", "ユコ", "チテ", "アマ")))
_EVERYDAY, _REAL_WORD = 11, 11.5  # rarities in the model of Japanese
_KANA = "".join(map(chr, range(ord("ァ"), ord("ヴ") + 1))) + "ー"
_SOUND_EFFECT = re.compile(r"ーッ$|(.)\1\1")
_OWN_WORD = 3  # a spelling with this many uses is meant


class KatakanaSlips:
    def __init__(self, manuscript: Manuscript) -> None:
        uses, common = manuscript.katakana_uses, katakana.common_words()
        terms = manuscript.lexicon.terms
        self._uses, self._known = uses, manuscript.katakana_words
        self._listed = {run for term in terms for run in katakana.RUN.findall(term.term)}
        used = {word for run in uses for word in katakana.split(run, common) if word in common}
        own = (self._known - common.keys()) | {word for word in uses if uses[word] >= _OWN_WORD}
        trusted = [*sorted(self._listed), *sorted(own | used)]  # the earlier, the likelier
        self._trusted = set(trusted)
        self._in_terms = manuscript.katakana_terms
        self._near_any = NearWords(word for word in (*trusted, *common) if len(word) >= 3)
        self._near = NearWords(word for word in trusted if len(word) >= 4)
        self._outlines = {katakana.outline(word): word for word in common if len(word) >= 4}
        self._outlines |= {katakana.outline(w): w for w in reversed(trusted) if len(w) >= 3}
        self._enlarged = {katakana.with_large_kana(word): word for word in sorted(self._known)}
        # Of a word's accepted spellings, the glossary's or else the set's commonest.
        by_favour = sorted(used | self._listed, key=lambda w: (w in self._listed, uses[w], w))
        self._preferred = {common[word]: word for word in by_favour if word in common}

    def slip_in(self, run: str) -> tuple[str, str] | None:
        """The word at fault in a run of katakana, and the word that was meant."""
        if _SOUND_EFFECT.search(run):
            return None
        parts = katakana.split(run, self._known)
        if all(part in self._known for part in parts):
            # Two real words may still be a slip for one of the game's own.
            other = self._meant(run) if len(run) >= 4 and self._uses[run] < _OWN_WORD else None
            return (run, other) if other and other in self._in_terms else None
        # What is left over beside a known word is often no word at all, unless it is long.
        words = (run, *(part for part in parts if len(part) >= 4))
        for word in words:
            other = self._meant(word)
            # A word of the dictionary is a slip only for one of the game's own.
            if other and (japanese_model().rarity(word) > _REAL_WORD or other in self._in_terms):
                return word, other
        return self._from_dictionary(run)

    def resembled_by(self, run: str) -> str | None:
        """A word that a run used only once is one kana from. It may as well be a name."""
        model = japanese_model()
        is_known = run in self._known or model.rarity(run) <= _REAL_WORD
        if is_known or self._uses[run] > 1 or not 3 <= len(run) <= 12 or _SOUND_EFFECT.search(run):
            return None
        for other in self._near_any.near(run):
            # Among short words, one kana for another is too common to mean anything.
            replaced = len(other) == len(run) and sorted(other) != sorted(run)
            is_likely = len(other) > 4 or (not replaced and self._uses[other] > 0)
            if other not in run and (is_likely or sorted(other) == sorted(run)):
                return other
        if len(run) < 6 or _is_compound(run):
            return None
        near = (word for word in _edits(run) if model.rarity(word) < _EVERYDAY - 1)
        return min(near, key=model.rarity, default=None)

    def _from_dictionary(self, run: str) -> tuple[str, str] | None:
        """A run that is hardly a word, and is one small slip from an everyday word."""
        model = japanese_model()
        if not 4 <= len(run) <= 10 or self._uses[run] > 1:
            return None
        if _is_compound(run) and not re.search(r"(.)\1", run):
            return None
        # Names are often near some word, and the shorter the oftener.
        rarity, other = min(
            ((model.rarity(word) + doubt, word) for word, doubt in _slips(run) if word in model),
            default=(math.inf, run),
        )
        if rarity + 3 >= model.rarity(run):
            return None
        return (run, other) if rarity <= _EVERYDAY + 0.75 * min(len(run) - 4, 3) else None

    def _meant(self, word: str) -> str | None:
        if word in self._known or len(word) < 2:
            return None
        common = katakana.common_words()
        slips = (o for o in self._near.near(word) if _is_slip(word, o, o in self._in_terms))
        plain = (other for other in self._near_any.near(word) if _is_plain_slip(word, other))
        other = self._sounding_like(word) or next(slips, None) or next(plain, None)
        if other and (
            other in self._listed or self._uses[word] < max(_OWN_WORD, self._uses[other])
        ):
            return self._preferred.get(common.get(other, ""), other)
        return None

    def _sounding_like(self, word: str) -> str | None:
        if other := self._enlarged.get(katakana.with_large_kana(word)):
            return other
        other = self._outlines.get(katakana.outline(word), word)
        # Voicing and length may each slip, but not both at once: ヘッダ is not ベータ.
        typed, _ = difference(*(re.sub("[ーッ]", "", each) for each in (word, other)))
        if typed and (len(typed) > 1 or len(word) != len(other)):
            return None
        # Many short words share an outline, so one that the set does not use must be very close.
        close = len(other) > 4 or (len(word) == len(other) and word[0] == other[0])
        return other if other != word and (close or other in self._trusted) else None


def _is_compound(run: str) -> bool:
    model = japanese_model()
    return any(run[:cut] in model and run[cut:] in model for cut in range(3, len(run) - 1))


def _slips(run: str) -> Iterator[tuple[str, float]]:
    """What a run may have been, and how much less likely that slip is than the likeliest."""
    for at, kana in enumerate(run):
        before, after = run[:at], run[at + 1 :]
        alike = (other for pair in _ALIKE[:3] if kana in pair for other in pair - {kana})
        yield from ((before + other + after, 0) for other in (*katakana.voicings(kana), *alike))
        yield before + after[:1] + kana + after[1:], 1
        yield before + after, 0 if kana == after[:1] else 6
        yield from ((before + new + kana + after, 3) for new in "ーッンルリレイスクト" if at)


def _edits(run: str) -> Iterator[str]:
    """The words of the dictionary with one kana more, less or different, after the first."""
    known = japanese_model().known
    for at in range(1, len(run)):
        before, rests = run[:at], (run[at:], run[at + 1 :])
        tried = [before + new + rest for new in _KANA for rest in rests]
        yield from sorted(known & {*tried, before + rests[1]} - {run, run[:-1]})


def _is_plain_slip(word: str, other: str) -> bool:
    """One that is likely even where the set does not use the other word."""
    typed, wanted = difference(word, other)
    if {typed, wanted} in _ALIKE[:3]:
        return len(other) >= 4 or typed in "ソヅ"
    if len(typed) == 2:
        return len(other) >= 5
    return len(other) >= 6 and word[0] == other[0] and word[-1] == other[-1]


def _is_slip(word: str, other: str, is_term: bool) -> bool:
    """Short words are often one letter apart, so there only the likeliest slips count."""
    typed, wanted = difference(word, other)
    replaced = len(typed) == len(wanted) == 1 and {typed, wanted} not in _ALIKE
    if replaced and len(other) < 6 and not is_term:  # イベリア is no slip for イタリア
        return False
    if len(other) >= 5 or len(typed) == 2 or {typed, wanted} in _ALIKE:
        return word[0] == other[0] or len(other) >= 6 or len(typed) == 2
    return word[0] == other[0] and word[-1] == other[-1]
