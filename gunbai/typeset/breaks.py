"""Where a line may end: between English words, and Japanese phrases by the kinsoku rules."""

import re
from collections.abc import Callable
from functools import cache
from itertools import accumulate

ICON = "\ufffc"  # stands in the text for an inline icon

NEVER_FIRST = frozenset(
    "、。，．・：；？！‼⁇⁈⁉゛゜ヽヾゝゞ々〻ー〜～゠‐–…‥’”»›）〕］｝〉》」』】〙〗〟｠％℃°"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ"
    "｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ,.:;?!)]}% \u3000\u00a0\u202f\u2060"
)
NEVER_LAST = frozenset("‘“«‹（〔［｛〈《「『【〘〖〝｟｢([{￥＄£$#\u00a0\u202f\u2060")

# Kana, kanji and their punctuation; not full-width letters and digits, which make up words.
_WIDE = "\u2e80-\u30ff\u31f0-\u9fff\uf900-\ufaff！-／：-＠［-｀｛-ﾟ\U00020000-\U0003ffff"
JAPANESE = re.compile(f"[{_WIDE}]")
_AFTER_WORD = re.compile(r"[ \u3000\u200b]+|(?<=[^\W\d]{2})[-/](?=[^\W\d]{2})|[—―](?![—―])")
# A number keeps its counter, as in 2枚.
_BETWEEN_CHARACTERS = re.compile(rf"(?<=[{_WIDE}{ICON}])|(?<!\d)(?=[{_WIDE}{ICON}])")


def phrase_breaks(text: str) -> list[int]:
    """The positions at which a new line may begin, in order."""
    found = {space.end() for space in _AFTER_WORD.finditer(text)}
    if JAPANESE.search(text):
        ends = accumulate(map(len, _phrase_parser()(text)))
        found.update(end for end in ends if _BETWEEN_CHARACTERS.match(text, end))
    return _allowed(text, found)


def character_breaks(text: str) -> list[int]:
    """Also the positions inside Japanese phrases, for when whole phrases do not fit."""
    found = {space.end() for space in _AFTER_WORD.finditer(text)}
    return _allowed(text, found.union(gap.end() for gap in _BETWEEN_CHARACTERS.finditer(text)))


def _allowed(text: str, positions: set[int]) -> list[int]:
    return [
        at
        for at in sorted(positions)
        if 0 < at < len(text)
        and text[at] not in NEVER_FIRST
        and text[at - 1 if text[at - 1] != " " else max(at - 2, 0)] not in NEVER_LAST
    ]


@cache
def _phrase_parser() -> Callable[[str], list[str]]:
    import budoux

    parse: Callable[[str], list[str]] = budoux.load_default_japanese_parser().parse
    return parse
