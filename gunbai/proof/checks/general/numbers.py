"""The numbers in a text, whether in digits or in words."""

import re
import unicodedata
from typing import NamedTuple

from gunbai.proof.findings import Passage
from gunbai.proof.words import wordlists

_DIGITS = re.compile(r"(?P<sign>(?<![\d０-９])[-+−－＋])?(?P<digits>\d{1,3}(?:,\d{3})+|\d{1,9})")
_KANJI_NUMBER = re.compile(
    "[一二三四五六七八九十百]+(?P<counter>[枚回体個点つ倍]|マス|ターン|ダメージ)?"
)
_KANJI_DIGITS = "〇一二三四五六七八九"


class Number(NamedTuple):
    value: int
    span: tuple[int, int]
    firm: bool  # whether a translation must have it: "two" but not "both"
    sign: int = 0


def numbers_in(passage: Passage) -> list[Number]:
    text = passage.text
    found = [
        Number(int(match["digits"].replace(",", "")), match.span(), True, _sign(match["sign"]))
        for match in _DIGITS.finditer(text)
    ]
    found += [
        Number(_kanji_value(match[0]), match.span(), bool(match["counter"]) and match[0][0] != "一")
        for match in _KANJI_NUMBER.finditer(text)
    ]
    words = wordlists.pairs("number-words")
    for match in re.finditer("[a-z]+|両|倍|半|ふた|ひと|ずつ|ゼロ|ペア|どちら|互い", text.lower()):
        if value := words.get(match[0]):
            firm = passage.language == "en" and not value.endswith("?")
            found.append(Number(int(value.rstrip("?")), match.span(), firm))
    return found


def _sign(mark: str | None) -> int:
    return 0 if not mark else 1 if unicodedata.normalize("NFKC", mark) == "+" else -1


def _kanji_value(kanji: str) -> int:
    total = digit = 0
    for character in kanji:
        if character in "十百":
            total, digit = total + (digit or 1) * (10 if character == "十" else 100), 0
        elif character in _KANJI_DIGITS:
            digit = _KANJI_DIGITS.index(character)
    return total + digit
