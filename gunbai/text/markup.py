"""The little markup that card and rule text may hold. Anything else is text, as typed.

**bold**    {icon:rock}    {漢字|かんじ}    \\* and \\{ for the characters themselves
"""

import re
from typing import Literal, NamedTuple

_TOKEN = re.compile(
    r"""\\(?P<escaped>[*{])
    | (?P<literal>\{\{.*?\}\}|(?<!\S)\*{2,}(?!\S)|\*{5,})
    | (?P<bold>\*\*)
    | \{icon:(?P<icon>[^{}\n]*)\}
    | \{(?P<base>[^{}|\n]*[^\x00-\u2e7f][^{}|\n]*)\|(?P<reading>[^{}|\n]+)\}""",
    re.VERBOSE,
)


class Span(NamedTuple):
    kind: Literal["text", "icon", "ruby"]
    text: str  # for an icon, its name
    bold: bool = False
    reading: str = ""


def parse_markup(source: str) -> list[Span]:
    """The spans of `source`. A `**` that nothing closes is ordinary text."""
    if "*" not in source and "{" not in source:
        return [Span("text", source)] if source else []
    tokens = list(_TOKEN.finditer(source))
    if unclosed := _unclosed(tokens):
        tokens.remove(unclosed)
    spans: list[Span] = []
    bold, position = False, 0
    for token in tokens:
        _add_text(spans, source[position : token.start()], bold)
        position = token.end()
        if token["bold"]:
            bold = not bold
        elif token["icon"] is not None:
            spans.append(Span("icon", token["icon"].strip(), bold))
        elif token["base"]:
            spans.append(Span("ruby", token["base"], bold, token["reading"]))
        else:
            _add_text(spans, token["escaped"] or token["literal"], bold)
    _add_text(spans, source[position:], bold)
    return spans


def unclosed_bold(source: str) -> int | None:
    """The position of a `**` that nothing closes."""
    token = _unclosed(list(_TOKEN.finditer(source))) if "**" in source else None
    return token.start() if token else None


def plain_text(source: str) -> str:
    """`source` without its markup, for a terminal or a file's metadata."""
    spans = parse_markup(source)
    return "".join(f"[{span.text}]" if span.kind == "icon" else span.text for span in spans)


def as_typed(text: str) -> str:
    """Markup that prints `text` just as it is."""
    return re.sub(r"([*{])", r"\\\1", text)


def _unclosed(tokens: list[re.Match[str]]) -> re.Match[str] | None:
    markers = [token for token in tokens if token["bold"]]
    return markers[-1] if len(markers) % 2 else None


def _add_text(spans: list[Span], text: str, bold: bool) -> None:
    if text and spans and spans[-1].kind == "text" and spans[-1].bold == bold:
        spans[-1] = Span("text", spans[-1].text + text, bold)
    elif text:
        spans.append(Span("text", text, bold))
