"""Slips planted in correct Japanese, of the kinds that typing and editing leave behind."""

import math
import random
import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from gunbai.proof.words import katakana
from gunbai.proof.words.japanese_model import COMMON, japanese_model
from gunbai.proof.words.scripts import HIRAGANA, KANJI, KATAKANA


class Slip(NamedTuple):
    """What was typed in the place of the characters from `start` to `end`."""

    start: int
    end: int
    typed: str


Mistake = Callable[[str, int], Slip | None]

_PARTICLES = "ををににががののははででとともへな"
_STRAYS = "いいいししるるたたててななっっんすれらりかうきくあえおさまだこ" + _PARTICLES
_OKURIGANA = "いうえきくけしすちっみめりるれんかわ"
_ENDINGS = (
    "する",
    "した",
    "して",
    "され",
    "る",
    "た",
    "て",
    "ます",
    "です",
    "から",
    "こと",
    "れる",
)
# Kana that are a key apart: rows share a consonant, and columns a vowel.
_KEYS = (
    *("あいうえお", "かきくけこ", "さしすせそ", "たちつてと", "なにぬねの", "はひふへほ"),
    *("まみむめも", "やいゆえよ", "らりるれろ", "がぎぐげご", "ざじずぜぞ", "だぢづでど"),
    *("ばびぶべぼ", "ぱぴぷぺぽ", "わいうえを", "ゃぃゅぇょ"),
)
_MISTAKEN = (
    "っつ ゃや ゅゆ ょよ ぁあ ぃい ぇえ ぉお ずづ じぢ をお はわ うお んな んの っい っん っり "
    "ーい ーっ"
)
_MISTAKEN_KATAKANA = "ンソ シツ ジヅ ルレ ルリ ンー ーッ ッン ース ンス"
_AS_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


@cache
def _confusions() -> dict[str, list[str]]:
    """For each kana, what is typed for it by mistake, the likelier ones several times."""
    columns = ["".join(column) for column in zip(*_KEYS[:-1], strict=True)]
    groups = [*_KEYS * 3, *columns, *_MISTAKEN.split() * 5]
    groups += [group.translate(_AS_KATAKANA) for group in groups] + _MISTAKEN_KATAKANA.split() * 5
    confusions: dict[str, list[str]] = {}
    for group in groups:
        for kana in group:
            confusions.setdefault(kana, list(katakana.voicings(kana)) * 10)
            confusions[kana] += group.replace(kana, "")
    return confusions


def _omit(text: str, at: int) -> Slip:
    return Slip(at, at + 1, "")


def _double(text: str, at: int) -> Slip:
    return Slip(at + 1, at + 1, text[at])


def _swap(text: str, at: int) -> Slip:
    return Slip(at, at + 2, text[at : at + 2][::-1])


def _mistype(text: str, at: int) -> Slip:
    return Slip(at, at + 1, random.choice(_confusions().get(text[at], [text[at]])))


def _add_near_key(text: str, at: int) -> Slip:
    return _mistype(text, at)._replace(start=at + 1)


def _double_phrase(text: str, at: int) -> Slip:
    return Slip(at + 1, at + 1, text[max(at - random.randint(1, 3), 0) : at + 1])


def _add(choices: str | tuple[str, ...]) -> Mistake:
    def add(text: str, at: int) -> Slip:
        place = at + random.randint(0, 1)
        return Slip(place, place, random.choice(choices))

    return add


def _replace(choices: str) -> Mistake:
    return lambda text, at: Slip(at, at + 1, random.choice(choices))


def _convert(text: str, at: int) -> Slip | None:
    """Another word with the same reading. An input method offers the common ones first."""
    model = japanese_model()
    words = (text[at : at + length] for length in (4, 3, 2, 1))
    word = next((word for word in words if model.readings(word)), "")
    if random.random() < 0.2:  # a word that was converted kanji by kanji: 無属正
        word = text[at]
    others, chances = _homophones(word)
    return Slip(at, at + len(word), random.choices(others, chances)[0]) if others else None


def _convert_kana(text: str, at: int) -> Slip | None:
    """Kana that were converted though they should have stayed."""
    kana = text[at : at + random.randint(1, 3)]
    words = _common_spellings(kana)
    return Slip(at, at + len(kana), random.choice(words)) if words else None


def _convert_mistyped(text: str, at: int) -> Slip | None:
    """A key slipped before the conversion: 開設 for 改善."""
    model, word = japanese_model(), text[at : at + 2]
    for reading in model.readings(word):
        slip = random.choice((_omit, _mistype))(reading, random.randrange(len(reading)))
        if others := _common_spellings(with_slip(reading, slip)):
            return Slip(at, at + len(word), min(others, key=model.rarity))
    return None


@cache
def _common_spellings(reading: str) -> list[str]:
    model = japanese_model()
    return [word for word in model.spellings(reading) if model.rarity(word) < COMMON]


@cache
def _homophones(word: str) -> tuple[list[str], list[float]]:
    model = japanese_model()
    same_sound = {other for sound in model.readings(word)[:2] for other in _common_spellings(sound)}
    others = sorted(other for other in same_sound if set(re.findall(_KANJI, other)) - set(word))
    # What survives proofreading looks much like the right word: 開放 for 解放, 帰る for 返る.
    likeness = [6 if set(other) & set(word) else 1 for other in others]
    chances = (math.exp(-0.6 * max(model.rarity(other), 5)) for other in others)
    return others, [alike * chance for alike, chance in zip(likeness, chances, strict=True)]


_KANJI, _HIRAGANA, _KATAKANA = f"[{KANJI}]", f"[{HIRAGANA}]", f"[{KATAKANA}]"
_PARTICLE = f"を|(?<=[^{HIRAGANA}、。])[にがのはでとも]|(?<={_HIRAGANA})[にがはの](?=[^{HIRAGANA}])"
_WORD_START = f"(?<!{_KANJI}){_KANJI}|(?<={_KANJI}{{2}}){_KANJI}(?={_KANJI})"

# Where each mistake can be made, and how often it is, beside the others.
_MISTAKES: tuple[tuple[str, Mistake, float], ...] = (
    (_HIRAGANA, _omit, 17),
    (_PARTICLE, _omit, 6),
    (_KATAKANA, _omit, 4),
    (f"(?<={_KANJI}){_KANJI}|{_KANJI}(?={_KANJI})", _omit, 2.5),
    (_HIRAGANA, _double, 3),
    (f"{_KATAKANA}|{_KANJI}", _double, 1),
    (_HIRAGANA, _add(_STRAYS), 6),
    (_PARTICLE, _double, 1),
    (_PARTICLE, _add(_PARTICLES), 3),
    (f"{_KANJI}|{_KATAKANA}", _add(_STRAYS), 2),
    (_HIRAGANA, _add(_ENDINGS), 1.5),
    (_KATAKANA, _add("ーーッンルスイリトラ"), 1.5),
    (f"{_HIRAGANA}|{_KATAKANA}", _add_near_key, 1.5),
    (r"\w", _double_phrase, 2),
    (_PARTICLE, _replace(_PARTICLES), 12),
    (_HIRAGANA, _mistype, 7),
    (f"(?<={_KANJI})[{_OKURIGANA}]", _replace(_OKURIGANA), 2),
    (f"(?<={_KANJI})[{_OKURIGANA}]", _omit, 2),
    (_HIRAGANA, _replace(_STRAYS), 2),
    (_KATAKANA, _mistype, 5),
    (f"{_HIRAGANA}(?={_HIRAGANA})", _swap, 3),
    (f"{_KATAKANA}(?={_KATAKANA})", _swap, 2),
    (r"\w(?=\w)", _swap, 1),
    (_WORD_START, _convert, 36),
    (f"{_KANJI}(?={_KANJI})", _convert, 12),
    (_WORD_START, _convert_mistyped, 5),
    (_HIRAGANA, _convert_kana, 1.5),
)
_SHARES = [share for _, _, share in _MISTAKES]


def random_slip(text: str) -> Slip | None:
    """None if the mistake that was drawn cannot be made in this text."""
    where, mistake, _ = random.choices(_MISTAKES, _SHARES)[0]
    places = [match.start() for match in re.finditer(where, text)]
    slip = mistake(text, random.choice(places)) if places else None
    return slip if slip and with_slip(text, slip) != text else None


def with_slip(text: str, slip: Slip) -> str:
    return text[: slip.start] + slip.typed + text[slip.end :]
