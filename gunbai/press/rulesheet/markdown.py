"""Markdown as blocks. Values from the game's data pass through it as placeholders.

A card called `# 1 | 2` therefore makes no heading and splits no table cell.
"""

import re
import textwrap
from collections.abc import Callable, Iterator

from markdown_it.tree import SyntaxTreeNode

from gunbai.layout.limits import spend
from gunbai.press.rulesheet.blocks import (
    Aside,
    Block,
    Divider,
    Figure,
    FigureRow,
    Heading,
    Listing,
    Panel,
    Table,
    Text,
)
from gunbai.press.rulesheet.inline import Image, as_markup
from gunbai.press.rulesheet.parser import new_parser
from gunbai.text.markup import Span, parse_markup, plain_text

# Unicode sets U+FDD0 and U+FDD1 aside for a program's own use. The rare letter on either side lets
# stars and underscores take the placeholder for a word.
_OPENING, _CLOSING = "\ua015\ufdd0", "\ufdd1\ua015"
_PLACEHOLDER = re.compile(f"{_OPENING}([0-9]{{1,9}}){_CLOSING}")
_SOFT_BREAK = re.compile(r" *\n *")
# Japanese and Chinese put no space where a line of the source happens to end.
_UNSPACED = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")
_UNSEEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<(style|script)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE
)
_FRONT_MATTER = re.compile(r"\A---\n[a-z_-]+: ?.*\n(?:(?:[\w-]+:| |- ).*\n)*---\n")
_TEXT_STEPS = 5
_LONGEST_BOX = 30  # lines of code; a box cannot be parted between pages

Held = str | Aside | Figure | Block


class Markdown:
    """`draw` gives what stands for an image: a picture, a block, or markup."""

    def __init__(self, draw: Callable[[Image], Held]) -> None:
        self._draw = draw
        self._held: list[Held] = []
        self._parser = new_parser()
        self._links: dict[str, object] = {}  # the parser's definitions, such as [map]: map.png

    def hold(self, value: Held) -> str:
        """A placeholder that `parse` will turn back into `value`."""
        self._held.append(value)
        return f"{_OPENING}{len(self._held) - 1}{_CLOSING}"

    def parse(self, source: str) -> list[Block]:
        body = _FRONT_MATTER.sub("", textwrap.dedent(source))
        return self._blocks(SyntaxTreeNode(self._parser.parse(body, self._links)))

    def _blocks(self, parent: SyntaxTreeNode) -> list[Block]:
        return [block for node in parent.children for block in self._block(node)]

    def _block(self, node: SyntaxTreeNode) -> list[Block]:
        match node.type:
            case "heading":
                return self._heading(int(node.tag[1]), self._markup(node))
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return [Listing([self._blocks(item) for item in node.children], first)]
            case "blockquote":
                return [Panel(self._blocks(node))]
            case "table":
                return [self._table(node)]
            case "hr":
                return [Divider()]
            case "fence":
                code = Text([Span("text", self._as_code(node.content))])
                return [Panel([code]) if node.content.count("\n") <= _LONGEST_BOX else code]
            case "html_block":  # a comment, and whatever follows it on its last line
                return self.parse(_UNSEEN.sub("", node.content).strip())
            case _:
                return list(self._paragraph(self._markup(node)))

    def _markup(self, node: SyntaxTreeNode) -> str:
        """The words of a paragraph, a heading or a cell, in the markup of the cards."""
        token = node.children[0].token
        return as_markup(token.children or () if token else (), self._image)

    def _image(self, image: Image) -> str:
        source, description = self._typed(image.source), self._typed(image.description)
        return self.hold(self._draw(image._replace(source=source, description=description)))

    def _as_code(self, source: str) -> str:
        """With blanks that keep their width."""
        lines = self._typed(source).rstrip("\n").expandtabs(4)
        return re.sub(r"(?m)^ +|  +|^$", lambda blanks: "\xa0" * (len(blanks[0]) or 1), lines)

    def _heading(self, level: int, source: str) -> list[Block]:
        asides = [part.text for part in self._parts(source) if isinstance(part, Aside)]
        title = Heading(level, self._spans(source), parse_markup(" ".join(asides).strip()))
        return [title, *(block for block in self._paragraph(source) if not isinstance(block, Text))]

    def _table(self, node: SyntaxTreeNode) -> Table:
        rows = [row.children for part in node.children for row in part.children]
        aligns = [str(cell.attrs.get("style", "left")).rpartition(":")[2] for cell in rows[0]]
        head, *body = [[list(self._paragraph(self._markup(cell))) for cell in row] for row in rows]
        return Table(head if any(head) else None, body, aligns)

    def _paragraph(self, source: str) -> Iterator[Block]:
        """The text, parted at each block that stands in it. Neighbouring pictures form a row."""
        row: list[Figure] = []
        for part in self._parts(source):
            if isinstance(part, Figure):
                row.append(part)
                continue
            block = Text(self._spans(part)) if isinstance(part, str) else part
            if isinstance(block, Aside) or (isinstance(block, Text) and not block.spans):
                continue
            if row:
                yield FigureRow(row)
                row = []
            yield block
        if row:
            yield FigureRow(row)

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
        spend(_TEXT_STEPS + len(self._typed(source)) // 2)
        lines = _SOFT_BREAK.split(source)
        joined = lines[0]
        for line in lines[1:]:
            before, after = plain_text(self._typed(joined[-200:])), plain_text(self._typed(line))
            ends = before.rstrip("*")[-1:] + after.lstrip("*")[:1]
            joined += line if _UNSPACED.search(ends) else f" {line}"
        return _stripped([filled for span in parse_markup(joined) for filled in self._filled(span)])

    def _filled(self, span: Span) -> Iterator[Span]:
        """Each value's markup is read by itself, so that a stray `**` in one affects no other."""
        if span.kind != "text":
            yield span._replace(text=self._typed(span.text), reading=self._typed(span.reading))
            return
        position = 0
        for found in _PLACEHOLDER.finditer(span.text):
            yield span._replace(text=span.text[position : found.start()])
            for inner in parse_markup(self._typed(found[0])):
                yield inner.inside(span)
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
