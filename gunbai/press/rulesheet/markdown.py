"""Markdown as blocks. Values from the game's data pass through it as placeholders.

A card called `# 1 | 2` therefore makes no heading and splits no table cell.
"""

import html
import re
import textwrap
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from gunbai.press.rulesheet.blocks import (
    Aside,
    Block,
    Divider,
    Heading,
    Listing,
    Panel,
    Picture,
    Pictures,
    Table,
    Text,
)
from gunbai.text.markup import Span, parse_markup

# Unicode sets these two characters aside for a program's internal use.
_PLACEHOLDER = re.compile("\ufdd0([0-9]{1,9})\ufdd1")
_HARD_BREAK = re.compile(r"(?:\\|  +)\n *| *<br */?>\s*")
_SOFT_BREAK = re.compile(r" *\n *")
_ESCAPE = re.compile(r"\\([\\`_}\[\]()#+\-.!<>|])")
_ENTITY = re.compile(r"&#?\w+;")
# Japanese and Chinese put no space where a line of the source happens to end.
_UNSPACED = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")
_NEW_LINE = "\u2028"

Held = str | Aside | Picture | Block


class Markdown:
    def __init__(self) -> None:
        self._held: list[Held] = []
        # Within a line, the markup is that of the cards. Templates indent freely: no code blocks.
        self._parser = MarkdownIt("commonmark", {"html": False}).enable("table")
        self._parser.disable(["inline", "code", "fence", "reference"])

    def hold(self, value: Held) -> str:
        """A placeholder that `parse` will turn back into `value`."""
        self._held.append(value)
        return f"\ufdd0{len(self._held) - 1}\ufdd1"

    def parse(self, source: str) -> list[Block]:
        tree = SyntaxTreeNode(self._parser.parse(textwrap.dedent(source)))
        return self._blocks(tree)

    def _blocks(self, parent: SyntaxTreeNode) -> list[Block]:
        return [block for node in parent.children for block in self._block(node)]

    def _block(self, node: SyntaxTreeNode) -> list[Block]:
        match node.type:
            case "heading":
                return self._heading(int(node.tag[1]), node.children[0].content)
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return [Listing([self._blocks(item) for item in node.children], first)]
            case "blockquote":
                return [Panel(self._blocks(node))]
            case "table":
                return [self._table(node)]
            case "hr":
                return [Divider()]
            case _:
                return list(self._paragraph(node.children[0].content))

    def _heading(self, level: int, source: str) -> list[Block]:
        asides = [part.text for part in self._parts(source) if isinstance(part, Aside)]
        title = Heading(level, self._spans(source), parse_markup(" ".join(asides).strip()))
        return [title, *(block for block in self._paragraph(source) if not isinstance(block, Text))]

    def _table(self, node: SyntaxTreeNode) -> Table:
        rows = [row.children for part in node.children for row in part.children]
        aligns = [str(cell.attrs.get("style", "left")).rpartition(":")[2] for cell in rows[0]]
        head, *body = [
            [list(self._paragraph(cell.children[0].content)) for cell in row] for row in rows
        ]
        return Table(head if any(head) else None, body, aligns)

    def _paragraph(self, source: str) -> Iterator[Block]:
        """The text, parted at each block that stands in it. Neighbouring pictures form a row."""
        row: list[Picture] = []
        for part in self._parts(source):
            if isinstance(part, Picture):
                row.append(part)
                continue
            block = Text(self._spans(part)) if isinstance(part, str) else part
            if isinstance(block, Aside) or (isinstance(block, Text) and not block.spans):
                continue
            if row:
                yield Pictures(row)
                row = []
            yield block
        if row:
            yield Pictures(row)

    def _parts(self, source: str) -> Iterator[Held]:
        """`source` cut at the placeholders that stand for anything but text."""
        position = 0
        for found in _PLACEHOLDER.finditer(source):
            if not isinstance(value := self._value(found), str):
                yield source[position : found.start()]
                yield value
                position = found.end()
        yield source[position:]

    def _spans(self, source: str) -> list[Span]:
        lines = _SOFT_BREAK.split(_HARD_BREAK.sub(_NEW_LINE, source))
        joined = lines[0]
        for line in lines[1:]:
            ends = self._typed(joined)[-1:] + self._typed(line)[:1]
            joined += line if _UNSPACED.search(ends) else f" {line}"
        typed = _ESCAPE.sub(r"\1", joined).replace(_NEW_LINE, "\n")
        typed = _ENTITY.sub(lambda entity: html.unescape(entity[0]), typed)
        return _stripped([filled for span in parse_markup(typed) for filled in self._filled(span)])

    def _filled(self, span: Span) -> Iterator[Span]:
        """Each value's markup is read by itself, so that a stray `**` in one affects no other."""
        if span.kind != "text":
            yield span._replace(text=self._typed(span.text), reading=self._typed(span.reading))
            return
        position = 0
        for found in _PLACEHOLDER.finditer(span.text):
            yield span._replace(text=span.text[position : found.start()])
            for inner in parse_markup(self._typed(found[0])):
                yield inner._replace(bold=inner.bold or span.bold)
            position = found.end()
        yield span._replace(text=span.text[position:])

    def _typed(self, source: str) -> str:
        def text(found: re.Match[str]) -> str:
            value = self._value(found)
            return value if isinstance(value, str) else ""

        return _PLACEHOLDER.sub(text, source)

    def _value(self, found: re.Match[str]) -> Held:
        index = int(found[1])
        return self._held[index] if index < len(self._held) else found[0]


def _stripped(spans: list[Span]) -> list[Span]:
    """`spans` without empty ones, and without blanks at either end."""
    shown = [i for i, span in enumerate(spans) if span.kind != "text" or span.text.strip()]
    if not shown:
        return []
    kept = spans[shown[0] : shown[-1] + 1]
    kept[0] = kept[0]._replace(text=kept[0].text.lstrip(" \n"))
    kept[-1] = kept[-1]._replace(text=kept[-1].text.rstrip(" \n"))
    return [span for span in kept if span.text or span.kind == "icon"]
