"""Where a line may end: between words, and in Japanese and Chinese by the kinsoku rules."""

import re
from functools import cache, lru_cache

from gunbai.text.fonts.regions import EAST_ASIAN, Region, is_hangul
from gunbai.text.phrasing import AFTER, BEFORE, phrase_starts

ICON = "\ufffc"  # stands in the text for an inline icon

_NEVER_FIRST = (
    "、。，．・：；？！‼⁇⁈⁉゛゜ヽヾゝゞ々〻ー〜～゠‐–…‥’”»›）〕］｝〉》」』】〙〗〟｠"
    "％℃℉°′″‰‱¢￠·‧︰﹐﹑﹒﹔﹕﹖﹗﹚﹜﹞〞"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ"
    "｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ,.:;?!)]}% \u3000\u00a0\u202f\u2060"
)
_OPENING = "‘“„‚«‹（〔［｛〈《「『【〘〖〝｟｢﹙﹛﹝([{\u00a0\u202f\u2060"
_BEFORE_NUMBERS = "¥￥$＄£￡€₩￦№#＃"
# Accents, variation selectors, skin tones and joiners belong to the character before them.
_JOINED = "\u0300-\u036f\u200d\u20e3\u3099\u309a\ufe00-\ufe0f🏻-🏿\U000e0020-\U000e01ef"

# Matches, with no width, at each position that no rule forbids.
_ALLOWED = rf"""(?![{re.escape(_NEVER_FIRST)}{_JOINED}])
    (?<![{re.escape(_OPENING + _BEFORE_NUMBERS)}\u200d])
    (?<![‘«‹(\[{{][ ])
    (?!(?<=(?<!\d)[{_BEFORE_NUMBERS}][ ])\d)
    (?!(?<=\d[，．：／])\d)
    (?!(?<=[—―])[—―])
    (?!(?<=[ ][—―])\w)(?!(?<=^[—―])\w)"""
_WORD_END = r"""[ \u3000\u200b—―/・･゠＝-]
    (?: (?<=[ \u3000\u200b—―])(?!\u200b)
      | (?<=[^\W\d]{2}[-/])(?=[^\W\d]{2})
      | (?<=[ァ-ヺーｦ-ﾟ][・･゠＝])(?=[^\W\d]) | (?<=[^\W\d][・･])(?=[ァ-ヺｦ-ﾟ]) )"""
_is_allowed = re.compile(_ALLOWED, re.VERBOSE).match
_WORD_ENDS = re.compile(_WORD_END + "(?=.)", re.VERBOSE)
_CLAUSE = re.compile("[^、。，]+[、。，]?|.")
_MOST_FLAGS = 100  # in a row that are told apart
_PHRASED = ("ja", "zh-Hans", "zh-Hant")


def good_breaks(text: str, region: Region) -> list[int]:
    """The positions, in order, at which a line can begin without splitting a word or phrase."""
    if region not in _PHRASED:
        return _allowed(text, [found.end() for found in _WORD_ENDS.finditer(text)])
    breaks: list[int] = []
    start = 0
    for clause in _CLAUSE.findall(text):
        first, end = max(start - BEFORE, 0), start + len(clause)
        around = text[first : end + AFTER - 1]
        breaks += map(first.__add__, _clause_breaks(around, start - first, end - first, region))
        start = end
    return breaks


def may_break(text: str, at: int) -> bool:
    """Whether a line can begin at `at` if it has to, even inside a phrase."""
    if not _is_allowed(text, at) or _splits_flag(text, at):
        return False
    return _parts(text[at - 1 : at + 1]) or bool(_WORD_ENDS.match(text, at - 1))


def splits_word(text: str, at: int) -> bool:
    """Whether `at` lies inside a katakana or Korean word, where a break is hardest to read."""
    pair = text[at - 1 : at + 1]
    return all(map(is_hangul, pair)) or all("ァ" <= each <= "ー" and each != "・" for each in pair)


@lru_cache(maxsize=1 << 14)
def _clause_breaks(text: str, start: int, end: int, region: Region) -> list[int]:
    """Those of one clause, given with its surroundings. Cards repeat their clauses."""
    phrases = (at for at in phrase_starts(text, region) if _parts(text[at - 1 : at + 1]))
    breaks = {*phrases, *(found.end() for found in _WORD_ENDS.finditer(text))}
    return _allowed(text, [at for at in sorted(breaks) if start <= at < end])


def _allowed(text: str, positions: list[int]) -> list[int]:
    return [at for at in positions if _is_allowed(text, at)]


@cache
def _parts(pair: str) -> bool:
    """Whether two characters come apart with no space between. 2枚 keeps its counter."""
    before, after = pair[0], pair[1]
    return _is_wide(before) or (_is_wide(after) and not before.isdecimal())


def _is_wide(character: str) -> bool:
    return character == ICON or character >= "🀀" or bool(EAST_ASIAN.match(character))


def _splits_flag(text: str, at: int) -> bool:
    """A flag is a pair of letters from 🇦 to 🇿."""
    first = at
    while first > max(at - 2 * _MOST_FLAGS, 0) and "🇦" <= text[first - 1] <= "🇿":
        first -= 1
    return (at - first) % 2 == 1
