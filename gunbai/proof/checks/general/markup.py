"""Markup that is broken, and so would print as typed or change the wrong words."""

import re
from collections.abc import Iterator

from gunbai.phrases import say
from gunbai.proof.findings import OBJECT, Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.text.tokens import MAY_BE_MARKUP, tokens, unclosed_bold

_BROKEN_BRACES = re.compile(
    r"(?<![\\{])\{\s*(?:(?i:icons?)\s*[ ：;=]|I(?i:con):|(?:icno|ico|ion|icn):)[^{}\n]*\}"
    r"|\{icon:\s*\}|｛icon[:：][^｝\n]*｝|\{[^{}|\n]+[|｜]\}|\{[^{}\n]+｜[^{}\n]+\}"
)
_TAG = "(?:b|i|u|em|strong|br|sup|sub)"
_BROKEN_TAG = re.compile(
    rf"</?>|<\\{_TAG}>|</? ?{_TAG}\b(?![^<>\n]*>)|(?<![<\w/])/{_TAG}>|< ?/?{_TAG}>"
    r"|\[/?[biu]\](?=\w)|\{(?:colou?r|style):"
    r"|&(?:amp|nbsp|quot|[mn]dash|[lg]t)\b(?!;)|&[A-Za-z]{3,8};"
)
_REACH = re.compile(r"[^\n:]{0,30}:|[^\n]*[^\s]")  # a keyword, or else the rest of the line


def markup(manuscript: Manuscript) -> Iterator[Finding]:
    for passage in manuscript.passages:
        typed = re.sub("`[^`]*`", lambda code: OBJECT * len(code[0]), passage.typed)
        if (start := unclosed_bold(typed)) is not None:
            message = say("nothing closes this **, so it would be printed. Add another.")
            yield passage.at_typed((start, start + 2), message, severity="error")
        for match in _BROKEN_BRACES.finditer(typed):
            message = say(
                "this would be printed as it stands. Write {{icon:name}} or {{漢字|かんじ}}."
            )
            yield passage.at_typed(match.span(), message, severity="error")
        if MAY_BE_MARKUP.search(typed) or ">" in typed:
            yield from _tags(passage, typed)


def _tags(passage: Passage, typed: str) -> Iterator[Finding]:
    opened: dict[str, list[tuple[int, int]]] = {}
    rest = list(typed)
    for token in tokens(typed):
        span = (token.start, token.end)
        rest[token.start : token.end] = OBJECT * (token.end - token.start)
        if token.kind == "open":
            opened.setdefault(token.pair, []).append(span)
        elif token.kind == "close" and opened.get(token.pair):
            opened[token.pair].pop()
        elif token.kind == "text" and typed.startswith("</", token.start):
            yield passage.at_typed(span, say("nothing opens this tag."), "")
    broken = list(_BROKEN_TAG.finditer("".join(rest)))
    for match in broken:
        yield passage.at_typed(match.span(), say("this markup is broken, and would be printed."))
    if not broken:  # which may be the tag that is missing
        yield from (_unclosed(passage, name, spans) for name, spans in opened.items() if spans)


def _unclosed(passage: Passage, name: str, spans: list[tuple[int, int]]) -> Finding:
    """At the place where the closing tag most likely belongs."""
    message = say("<{name}> is never closed. Add </{name}>.", name=name)
    typed, (start, end) = passage.typed, spans[-1]
    if len(spans) > 1 and typed[start - 1].strip():  # the slash was left out
        return passage.at_typed((start, end), message, f"</{name}>")
    if not (reach := _REACH.match(typed, end)):
        return passage.at_typed((start, end), message, "")
    last = reach[0].split()[-1][-20:]
    return passage.at_typed((reach.end() - len(last), reach.end()), message, f"{last}</{name}>")
