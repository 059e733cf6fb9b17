"""Where a line may end: between English words, and Japanese phrases by the kinsoku rules."""

import re
from collections.abc import Mapping
from functools import cache

ICON = "\ufffc"  # stands in the text for an inline icon

NEVER_FIRST = frozenset(
    "、。，．・：；？！‼⁇⁈⁉゛゜ヽヾゝゞ々〻ー〜～゠‐–…‥’”»›）〕］｝〉》」』】〙〗〟｠％℃°"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ"
    "｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ,.:;?!)]}% \u3000\u00a0\u202f\u2060"
)
NEVER_LAST = frozenset("‘“«‹（〔［｛〈《「『【〘〖〝｟｢([{￥＄£$#\u00a0\u202f\u2060")

# Kana, kanji and their punctuation; not full-width letters and digits, which make up words.
JAPANESE = re.compile(
    "[\u2e80-\u30ff\u31f0-\u9fff\uf900-\ufaff！-／：-＠［-｀｛-ﾟ\U00020000-\U0003ffff]"
)
_AFTER_WORD = re.compile(
    r"(?<=[ \u3000\u200b])(?!\u200b)|(?<=[^\W\d]{2}[-/])(?=[^\W\d]{2})|(?<=[—―])(?![—―])"
)
# The stretches of text around a position that BudouX's model weighs: name, start and end.
_FEATURES = (
    *((f"UW{n + 1}", n - 3, n - 2) for n in range(6)),
    *((f"BW{n + 1}", n - 2, n) for n in range(3)),
    *((f"TW{n + 1}", n - 3, n) for n in range(4)),
)


def may_break(text: str, at: int, by_phrase: bool) -> bool:
    """Whether a line may begin at `at`, inside `text`. Unless `by_phrase`, it may split one."""
    before, after = text[at - 1], text[at]
    if after in NEVER_FIRST or (text[max(at - 2, 0)] if before == " " else before) in NEVER_LAST:
        return False
    if _AFTER_WORD.match(text, at):
        return True
    # A number keeps its counter, as in 2枚.
    if not (_is_wide(before) or (_is_wide(after) and not before.isdecimal())):
        return False
    return not by_phrase or starts_phrase(text, at)


def starts_phrase(text: str, at: int) -> bool:
    """BudouX's verdict on one position. Its parser would judge them all, and few are needed."""
    features, threshold = _phrase_model()
    score = 0
    for weights, start, end in features:
        if at + start >= 0:
            score += weights.get(text[at + start : at + end], 0)
    return score > threshold


@cache
def _is_wide(character: str) -> bool:
    return character == ICON or bool(JAPANESE.match(character))


@cache
def _phrase_model() -> tuple[list[tuple[Mapping[str, int], int, int]], float]:
    import budoux

    model = budoux.load_default_japanese_parser().model
    threshold = sum(sum(weights.values()) for weights in model.values()) / 2
    return [(model.get(name, {}), start, end) for name, start, end in _FEATURES], threshold
