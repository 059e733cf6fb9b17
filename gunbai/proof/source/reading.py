"""Text as a player reads it, with the way back to where each character was typed."""

import re
from collections.abc import Callable, Sequence

from gunbai.proof.findings import OBJECT
from gunbai.text.markup import parse_markup

_NOT_WORDS = r"""\{\{.{0,200}?\}\} | \{%.{0,200}?%\} | (?:https?://|www\.)[!-~]+
    | (?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[\w.]+
    | (?<![\w./\\-])[A-Za-z0-9_./\\-]{1,200}\.(?:png|jpe?g|svg|gif|pdf|csv|html?|ya?ml|txt|md)\b
    | </?[A-Za-z][A-Za-z0-9]*(?:\s[^<>\n]{0,200})?/?> | &\#?[A-Za-z0-9]{2,8}; | \\n"""
_MARKUP = r"""\\(?P<escaped>[*{]) | (?P<reference>\{=[^{}\n]{0,200}\})
    | (?P<braces>\{[^{}\n]{0,200}\}) | (?P<silent>\*\*)"""
_CARD = re.compile(f"{_NOT_WORDS} | {_MARKUP}", re.VERBOSE)
_MARKDOWN = re.compile(
    rf"`[^`\n]+` | <!--.*?--> | !\[[^\[\]\n]*\]\([^()\n]*\) | (?<=\])(?P<target>\([^()\s]*\))"
    f"| {_NOT_WORDS} | {_MARKUP}",
    re.VERBOSE,
)


def read_aloud(
    typed: str, fill: Callable[[str], str] = str, markdown: bool = False
) -> tuple[str, Sequence[int]]:
    """`typed` without its markup, and the position in `typed` of each character left."""
    tokens = list((_MARKDOWN if markdown else _CARD).finditer(typed))
    if not tokens:
        return typed, range(len(typed))
    text, position = "", 0
    origins: list[int] = []
    for token in tokens:
        stands_for = _stands_for(token, fill)
        text += typed[position : token.start()] + stands_for
        origins += range(position, token.start())
        offset = typed.find(stands_for, *token.span())
        origins += range(offset, offset + len(stands_for)) if offset >= 0 else []
        origins += [token.start()] * (len(text) - len(origins))
        position = token.end()
    return text + typed[position:], [*origins, *range(position, len(typed))]


def _stands_for(token: re.Match[str], fill: Callable[[str], str]) -> str:
    if token.lastgroup == "escaped":
        return token["escaped"]
    if token.lastgroup in ("silent", "target"):
        return ""
    if token.lastgroup == "braces" and (span := parse_markup(token[0])[0]).kind == "ruby":
        return span.text
    if token.lastgroup == "reference":
        try:
            value = fill(token[0])
        except ValueError:  # reading the game has reported it
            return OBJECT
        # Words are proofread in the cell where they stand.
        return value if value.isascii() and value.isdigit() else OBJECT
    return OBJECT


def line_breaks(typed: str) -> tuple[int, ...]:
    return tuple(end.end() for end in re.finditer("\n", typed)) if "\n" in typed else ()
