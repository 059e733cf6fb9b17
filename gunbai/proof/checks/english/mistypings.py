"""Which words an English word may have been typed for, and by what kind of slip."""

from collections.abc import Iterator, Sequence
from functools import cache

from gunbai.proof.words import wordlists
from gunbai.proof.words.english_model import english_model
from gunbai.proof.words.nearness import NearWords, difference

_COMMON_WORDS = 6000
_CROWD = 40  # short words have many neighbours, and any may be meant
# Any of a group but the first is often typed for the others.
_NOTORIOUS = (
    *(("its", "it's"), ("your", "you're"), ("their", "there", "they're")),
    *(("effect", "affect"), ("effects", "affects"), ("lose", "loose"), ("loses", "looses")),
)
_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {
    key: (column + row / 3, row)
    for row, keys in enumerate(_ROWS)
    for column, key in enumerate(keys)
}


class Mistypings:
    def __init__(self, own: Sequence[str]) -> None:
        self._model = english_model()
        self._meant = {*own, *self._model.words[:_COMMON_WORDS]}
        self._near = NearWords((word for word in own if word[0].isalpha()), _CROWD)
        groups = [entry.split("/") for entry in wordlists.words("en-confused")]
        self._confused = {
            word: sorted({other for group in groups if word in group for other in group})
            for word in {word for group in groups for word in group}
        }

    def meant_by(self, word: str) -> dict[str, str]:
        """Each word, with the name of the slip."""
        near = (*self._near.near(word), *_common_words().near(word))
        slips = {other: _kind(word, other) for other in near if len(other) > 1}
        slips |= dict.fromkeys(self._model.sounding_like.get(word, ()), "sound")
        slips |= dict(_inflections(word))
        slips |= dict.fromkeys(self._confused.get(word, ()), "confusion")
        slips |= {
            other: "notorious" for group in _NOTORIOUS if word in group[1:] for other in group
        }
        return {
            other: kind for other, kind in slips.items() if other != word and other in self._meant
        }


@cache
def _common_words() -> NearWords:
    words = english_model().words[:_COMMON_WORDS]
    return NearWords((word for word in words if word[0].isalpha()), _CROWD)


def _inflections(word: str) -> Iterator[tuple[str, str]]:
    if len(word) < 3 or word in wordlists.words("en-function-words"):
        return
    for kind, plain, inflected in (
        *(("plural", "", "s"), ("plural", "y", "ies"), ("plural", "s", "ses")),
        *(("plural", "h", "hes"), ("apostrophe", "s", "'s"), ("apostrophe", "ies", "y's")),
        *(("ending", "", "'s"), ("ending", "", "ed"), ("ending", "e", "ed"), ("ending", "s", "d")),
    ):
        for typed, meant in ((plain, inflected), (inflected, plain)):
            # A possessive is rare after any word, and seldom a slip.
            if word.endswith(typed) and (typed, meant) != ("'s", ""):
                yield word.removesuffix(typed) + meant, kind


def _kind(word: str, other: str) -> str:
    typed, wanted = difference(word, other)
    if len(typed) == 2:
        return "swap"
    if not typed:
        return "omission"
    if not wanted:
        return "addition"
    if typed in "aeiou" and wanted in "aeiou":
        return "vowel"
    (x, y), (other_x, other_y) = _KEYS.get(typed, (-9, -9)), _KEYS.get(wanted, (9, 9))
    return "neighbour" if abs(x - other_x) <= 1.1 and abs(y - other_y) <= 1 else "letter"
