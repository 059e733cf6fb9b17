"""CommonMark with tables and ~~strikes~~, as a rule sheet needs it read."""

import re

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from gunbai.layout.limits import spend

# "[Attack](twice)" and "[Attack]: twice" are a game's own notation, unless an address follows.
# U+A015 U+FDD0 begins a value that a template has inserted.
_ADDRESS = re.compile(
    r"https?:|mailto:|www\.|data:|#|\ua015\ufdd0|.*[/\\]\S*\w$|.*\.[A-Za-z]{2,5}(?:[#?]\S*)?$"
)
_UNSEEN = re.compile(r"<!--|<(?:style|script)\b", re.IGNORECASE)
_SIGN_STEPS, _BLOCK_STEPS = 2, 50


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802 (the library's name)
        return bool(_ADDRESS.match(url))

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url


def new_parser() -> MarkdownIt:
    parser = _Parser("commonmark").enable(["table", "strikethrough"])
    # Templates indent freely, so indenting makes no code. Escapes must stay apart from the text.
    parser.disable(["code", "text_join"])
    parser.inline.ruler.before("emphasis", "stars", _stars)
    parser.block.ruler.at("html_block", _unseen_block, {"alt": ["paragraph", "blockquote"]})
    return parser


def _stars(state: StateInline, silent: bool) -> bool:
    """Stars are left to the cards' markup, which also pairs them in Japanese and spares 2*3*4."""
    spend(_SIGN_STEPS)  # the parser asks this rule at most signs, so here its work is counted
    if state.src[state.pos] != "*":
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _unseen_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Only comments, styles and scripts are blocks of HTML. Markdown goes on inside other tags."""
    spend(1 if silent else _BLOCK_STEPS)
    first = state.bMarks[start] + state.tShift[start]
    return bool(_UNSEEN.match(state.src, first)) and rules_block.html_block(
        state, start, end, silent
    )
