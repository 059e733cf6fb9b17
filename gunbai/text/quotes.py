"""Straight quotes and apostrophes made curly, as the text's language writes them."""

import re
from itertools import accumulate

from gunbai.text.markup import Span

# The opening and closing double quotes, then the single ones.
_ENGLISH = "“”‘’"
_BY_LANGUAGE = {
    **dict.fromkeys(("de", "cs", "sk"), "„“‚‘"),
    **dict.fromkeys(("pl", "hu", "ro"), "„”‚’"),
    **dict.fromkeys(("sv", "fi"), "””’’"),
    **dict.fromkeys(("ru", "uk"), "«»„“"),
}
_BEFORE_OPENING = "([{<—–-/:\"'“‘„«「（"
# An apostrophe that stands for letters left out at the start of a word.
_ELISION = r"(?i)'(?:\d0s|tis|twas|twill|em|til|n)\b|'(?:\d\d|cause|bout|round|s|t)\b(?![^']*')"


def curled(spans: list[Span], language: str) -> list[Span]:
    """`spans` with curly quotes. Feet and inches, as in 6' 2", stay straight."""
    parts = ["\ufffc" if span.kind == "icon" else span.text for span in spans]
    text = "".join(parts)
    if "'" not in text and '"' not in text:
        return spans
    text = _curled(text, _BY_LANGUAGE.get(language.lower().partition("-")[0], _ENGLISH))
    return [
        span if span.kind == "icon" else span._replace(text=text[end - len(part) : end])
        for span, part, end in zip(spans, parts, accumulate(map(len, parts)), strict=True)
    ]


def _curled(text: str, quotes: str) -> str:
    marks = {'"': quotes[:2], "'": quotes[2:]}
    is_open = {'"': False, "'": False}

    def curl(found: re.Match[str]) -> str:
        quote, at = found[0], found.start()
        before, after = text[at - 1 : at] or " ", text[at + 1 : at + 2] or " "
        unspaced = before >= "\u2e80"  # Chinese and Japanese give no other clue than taking turns
        if (
            quote == "'"
            and before.isalpha()
            and not unspaced
            and (after.isalpha() or not is_open[quote])
        ):
            return "’"
        if before.isdecimal() and not is_open[quote]:
            return "’" if quote == "'" and after == "s" else quote
        if before.isspace() and after.isspace():
            return quote
        if before.isspace() and re.match(_ELISION, text[at : at + 200]):
            return "’"
        may_open = not is_open[quote] and (unspaced or before in _BEFORE_OPENING)
        opens = not after.isspace() and (before.isspace() or may_open)
        is_open[quote] = opens
        return marks[quote][0 if opens else 1]

    return re.sub("['\"]", curl, text)
