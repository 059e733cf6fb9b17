"""Text cut into the words that are shaped one by one.

A word is a row of letters that may kern or join, or one character with its marks. A space, a kana,
an ideograph or a Hangul syllable is a word by itself.
"""

import re
from collections.abc import Callable
from functools import cache

_MARK = "[\u0300-\u036f\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef]"
_LETTER = "[!-\u2e7f\ue000-\uf8ff\ufb00-\ufe0f\U00010000-\U0001ffff\U000e0020-\U000e007f]"
_JOINED_LETTERS = re.compile(f"({_LETTER}{_LETTER}+)")
_has_marks = re.compile(_MARK).search


def words(text: str, vertical: bool) -> list[str]:
    """In a column, upright letters do not join."""
    found: list[str] = []
    for index, part in enumerate(_parted(text, vertical)):
        found += [part] if index % 2 and not _is_serial(part) else part
    return found


class WordTable(dict[int, str]):
    """Gives a string for a text by joining those of its words, each of which is made only once.

    This is the hot path of a build, so it leaves the looping to `split`, `translate` and `join`.
    As a dict, it is the table that `translate` takes.
    """

    def __init__(self, make: Callable[[str], str], vertical: bool) -> None:
        self._make, self._vertical = make, vertical
        self._word = cache(lambda word: word.translate(self) if _is_serial(word) else make(word))

    def __missing__(self, character: int) -> str:
        return self.setdefault(character, self._make(chr(character)))

    def of(self, text: str) -> str:
        if text.isascii() and not self._vertical:
            spaced = text.split(" ")
            return (self[32] if len(spaced) > 1 else "").join(map(self._word, spaced))
        parts = _parted(text, self._vertical)
        if len(parts) == 1:
            return text.translate(self)
        parts[::2] = [part.translate(self) for part in parts[::2]]
        parts[1::2] = map(self._word, parts[1::2])
        return "".join(parts)


def _parted(text: str, vertical: bool) -> list[str]:
    """By turns, characters that are each a word, and one longer word."""
    if vertical:
        return re.split(f"(.{_MARK}+)", text)
    if _has_marks(text):
        return re.split(f"({_LETTER}{_LETTER}+|.{_MARK}+)", text)
    return _JOINED_LETTERS.split(text)


def _is_serial(word: str) -> bool:
    """A long number is set digit by digit: it would hardly kern, and each card has another."""
    return len(word) > 2 and word.isdecimal()
