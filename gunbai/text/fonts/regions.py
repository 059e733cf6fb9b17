"""Whether a text is Japanese, Korean, or Simplified or Traditional Chinese.

The four share most ideographs, but draw many of them differently and break lines differently.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice
from typing import Literal

Region = Literal["", "ja", "ko", "zh-Hans", "zh-Hant"]

# Kana, ideographs, Hangul and their punctuation; not full-width letters and digits, which make
# up words.
EAST_ASIAN = re.compile(
    "[\u2e80-\u9fff\uac00-\ud7a3\uf900-\ufaff！-／：-＠［-｀｛-ﾟ\U00020000-\U0003ffff]"
)
_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ]")
_SAMPLE_CELLS = 200
# Each national standard, and the codes in it of the ideographs that are in everyday use.
_STANDARDS: dict[Region, tuple[str, bytes, bytes]] = {
    "ja": ("shift_jis_2004", b"\x88\x9f", b"\x98\x72"),
    "zh-Hans": ("gb2312", b"\xb0\xa1", b"\xd7\xf9"),
    "zh-Hant": ("cp950", b"\xa4\x40", b"\xc6\x7e"),
}


class Regions:
    """Tells each text's region from its own letters, the game's language and the other cards."""

    def __init__(self, language: str, texts: Iterable[str]) -> None:
        self._declared = _declared(language)
        cells = (text for text in texts if not text.isascii() and EAST_ASIAN.search(text))
        self._sample = "" if len(self._declared) == 1 else "".join(islice(cells, _SAMPLE_CELLS))

    def of(self, text: str) -> Region:
        if text.isascii() or not EAST_ASIAN.search(text):
            return ""
        usual = self._usual
        if usual == "ja" and _KANA.search(text):
            return usual
        if by_letters := _by_letters(text):
            return by_letters
        if usual and (len(self._declared) == 1 or usual == "ko" or _holds(usual, text)):
            return usual
        guess = _by_ideographs(text, self._declared or list(_STANDARDS))
        return guess if not usual or _holds(guess, text) else usual

    @cached_property
    def _usual(self) -> Region:
        """That of the deck as a whole, which settles a name written in ideographs alone."""
        if len(self._declared) == 1:
            return self._declared[0]
        if not self._sample:
            return ""
        by_letters = "" if self._declared else _by_letters(self._sample)
        return by_letters or _by_ideographs(self._sample, self._declared or list(_STANDARDS))


def is_hangul(character: str) -> bool:
    return "\uac00" <= character <= "\ud7a3" or "\u3131" <= character <= "\u318e"


def _declared(language: str) -> Sequence[Region]:
    """The regions that a language's code allows."""
    first, *rest = language.lower().replace("_", "-").split("-")
    if first in ("ja", "jp", "jpn"):
        return ["ja"]
    if first in ("ko", "kr", "kor"):
        return ["ko"]
    if first not in ("zh", "zho", "cn", "tw", "yue"):
        return []
    if {first, *rest} & {"hans", "cn", "sg"}:
        return ["zh-Hans"]
    return ["zh-Hant"] if {first, *rest} & {"hant", "tw", "hk", "mo"} else ["zh-Hans", "zh-Hant"]


def _ideographs(text: str) -> list[str]:
    return [letter for letter in text if "\u3400" <= letter <= "\u9fff" or letter >= "\U00020000"]


def _by_letters(text: str) -> Region:
    """Kana mean Japanese and Hangul Korean, unless a Chinese text only quotes a few."""
    kana, hangul = len(_KANA.findall(text)), sum(map(is_hangul, text))
    if max(kana, hangul) * 6 <= len(_ideographs(text)):
        return ""
    return "ko" if hangul > kana else "ja"


def _by_ideographs(text: str, regions: Sequence[Region]) -> Region:
    """The region in which the fewest of the text's ideographs are unusual; the first, in a tie."""
    ideographs = _ideographs("".join(set(text)))

    def strangeness(region: Region) -> int:
        encoding, first, last = _STANDARDS[region]
        codes = [ideograph.encode(encoding, "ignore") for ideograph in ideographs]
        return sum(0 if first <= code <= last else 1 if code else 3 for code in codes)

    return min(regions, key=strangeness)


def _holds(region: Region, text: str) -> bool:
    encodings = {"ja": ("shift_jis_2004", "cp932")}.get(region, _STANDARDS[region][:1])
    return all(any(each.encode(code, "ignore") for code in encodings) for each in _ideographs(text))
