"""A workbook's format codes, such as `#,##0;(#,##0)`, split into sections and tokens."""

import re
from functools import cache
from typing import NamedTuple

_TOKEN = re.compile(
    r"""
      "(?P<quoted>[^"]*)" | [\\!](?P<escaped>.) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
    | \[(?P<elapsed>h+|m+|s+)\] | \[(?P<condition>[<>=]+\ *-?\d+\.?\d*)\] | \[[^\]]*\] | [_*].
    | (?P<general>general|standard|g/標準|g/표준|g/通用格式) | (?P<text>@)
    | (?P<fraction>(?:[#0?,]+(?:\\?\ |"\ "))?[#0?]+\\?/(?:[#?]+|[1-9]\d*))
    | (?P<scientific>[#0]*\.?[#0]+e[-+]0+)
    | (?P<digit>[#0?]) | (?P<point>\.) | (?P<comma>,) | (?P<percent>%) | (?P<end>;)
    | (?P<unit>am/pm|a/p|y+|m+|d+|h+|s+|a{3,4}|g+e+) | (?P<sign>.)
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Token(NamedTuple):
    kind: str  # the name of its group in the pattern above
    text: str


Section = tuple[Token, ...]


@cache
def sections(code: str) -> tuple[Section, ...]:
    """The parts of a format: for positive numbers, for negative ones, for zero and for text."""
    parts: list[list[Token]] = [[]]
    for token in _TOKEN.finditer(code[:255] or "General"):
        if token.lastgroup == "end":
            parts.append([])
        elif token.lastgroup:
            parts[-1].append(Token(token.lastgroup, token[token.lastgroup]))
    return tuple(map(tuple, parts))


def has(section: Section, *kinds: str) -> bool:
    return any(token.kind in kinds for token in section)
