"""Markdown's markup within a line, rewritten as the markup of the cards."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from markdown_it.token import Token

from gunbai.text.markup import as_typed

_AS_MARKUP = {
    "em_open": "<i>",
    "em_close": "</i>",
    "strong_open": "<b>",
    "strong_close": "</b>",
    "s_open": "<s>",
    "s_close": "</s>",
    "link_open": "",
    "link_close": "",
    "softbreak": "\n",
    "hardbreak": "<br>",
}
# HTML that the cards' markup does not know. Any other tag prints as typed: it may be the game's.
_TAGS = {
    **dict.fromkeys(("a", "abbr", "code", "kbd", "mark", "picture", "source"), ("", "")),
    **dict.fromkeys(("table", "thead", "tbody"), ("", "")),
    **dict.fromkeys(("td", "th"), ("", " ")),
    **dict.fromkeys(("article", "section", "header", "footer", "center"), ("<p>", "</p>")),
    **dict.fromkeys(("blockquote", "details", "figure", "figcaption", "tr"), ("<p>", "</p>")),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6", "summary"), ("<p><b>", "</b></p>")),
}
_TAG = re.compile(r"<(/?)(\w+)")
# Stars within a word, as in un*real*ly or *re*roll, which a card would print as typed.
_ITALIC_PART = re.compile(
    r"(?<=[a-zß-ÿ])\*([a-zß-ÿ]{2,})\*(?!\*)|(?<![\w*])\*([^\W\d_][a-zß-ÿ]+)\*(?=[a-zß-ÿ])"
)
_ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")


class Image(NamedTuple):
    source: str
    description: str
    width: str  # as HTML gives it, if it does
    among_words: bool


def as_markup(tokens: Sequence[Token], show: Callable[[Image], str]) -> str:
    """`show` gives what stands for an image. A line's end in the source is kept as "\\n"."""
    pieces = []
    for line in _lines(tokens):
        has_words = any(token.type == "text" and token.content.strip(" *") for token in line)
        for token in line:
            image = _image(token, has_words)
            pieces.append(show(image) if image else _markup(token))
    return "".join(pieces)


def _lines(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    line: list[Token] = []
    for token in tokens:
        line.append(token)
        if token.type in ("softbreak", "hardbreak") or _tag_name(token) == "br":
            yield line
            line = []
    yield line


def _markup(token: Token) -> str:
    if token.type in ("text_special", "code_inline"):  # the first is an escape or an entity
        return as_typed(token.content)
    if token.type == "text":
        return _ITALIC_PART.sub(r"<i>\1\2</i>", token.content)
    if token.type != "html_inline":
        return _AS_MARKUP.get(token.type, token.content)
    if token.content.startswith("<!--"):
        return ""
    opening, closing = _TAGS.get(_tag_name(token), (token.content, token.content))
    return closing if token.content.startswith("</") else opening


def _image(token: Token, among_words: bool) -> Image | None:
    if token.type == "image":
        return Image(str(token.attrs["src"]), token.content, "", among_words)
    if _tag_name(token) != "img":
        return None
    found = _ATTRIBUTE.findall(token.content)
    given = {name.lower(): html.unescape("".join(value)) for name, *value in found}
    return Image(given.get("src", ""), given.get("alt", ""), given.get("width", ""), among_words)


def _tag_name(token: Token) -> str:
    """In lower case only, as Markdown's authors write tags: <A> is a game's own symbol."""
    found = _TAG.match(token.content) if token.type == "html_inline" else None
    return found[2] if found else ""
