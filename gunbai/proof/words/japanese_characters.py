"""Japanese text as the statistical models see it: sentences, with few kinds of sign."""

import re
import unicodedata
from functools import cache

from gunbai.proof.words.scripts import JAPANESE

SENTENCE = re.compile(r"[^。!\s][^。!\n]{0,150}[。!]{0,5}」?")  # in plain text

_BRACKETS = {"Ps": "「", "Pi": "「", "Pe": "」", "Pf": "」"}
_STOPS = dict(zip("！？?!．.，,：:", "!!!!。。、、::", strict=True))
_KEPT = re.compile(f"[{JAPANESE}。、・…\n]")
_INNER_POINT = re.compile("(?<=[0A])[。、](?=[0A])")


def plain(text: str) -> str:
    """With one sign for all digits, one for all letters, and so on. The length stays the same."""
    return _INNER_POINT.sub("・", "".join(map(_plain, text)))


@cache
def _plain(character: str) -> str:
    if _KEPT.match(character):
        return character
    if character.isdigit():
        return "0"
    if character.isalpha() or character == "\ufffc":  # an icon stands where a name could
        return "A"
    if character.isspace():
        return " "
    return _STOPS.get(character) or _BRACKETS.get(unicodedata.category(character), "+")
