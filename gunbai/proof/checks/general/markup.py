"""Markup that is broken, and so would print as typed or change the wrong words."""

import re
from collections import Counter
from collections.abc import Iterator

from gunbai.phrases import say
from gunbai.proof.findings import OBJECT, Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words.nearness import NearWords, difference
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
_SYMBOL = re.compile(r"\[[a-z][a-z _-]{3,24}\]|\{[a-z][a-z _-]{3,24}\}")
# These print well, but on a card or two alone they were more likely pasted in than meant.
_NOTATIONS = tuple(
    map(re.compile, (r"&#?\w{2,8};", r"\\n", r"<br ?/?>", "<b>", "<i>", "<em>", "<strong>"))
)
_CARDS_FOR_A_HABIT = 20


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
    yield from _symbols(manuscript)
    yield from _foreign(manuscript)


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
    for name, spans in opened.items():
        message = say("this tag is never closed. Add </{name}>.", name=name)
        yield from (passage.at_typed(span, message) for span in spans)
    for match in _BROKEN_TAG.finditer("".join(rest)):
        yield passage.at_typed(match.span(), say("this markup is broken, and would be printed."))


def _foreign(manuscript: Manuscript) -> Iterator[Finding]:
    """A way to write markup that the rest of the deck does without."""
    passages = [passage for passage in manuscript.passages if passage.card]
    for notation in _NOTATIONS if len(passages) >= _CARDS_FOR_A_HABIT else ():
        found = [(p, match) for p in passages if (match := notation.search(p.typed))]
        for passage, match in found if len(found) <= 1 + (len(passages) > 100) else ():
            message = say("hardly any other card has this markup. Check that it is meant.")
            yield passage.at_typed(match.span(), message, severity="note")


def _symbols(manuscript: Manuscript) -> Iterator[Finding]:
    """A game's own sign, such as [auto_fail], that is mistyped on one card."""
    found = [(p, match) for p in manuscript.passages for match in _SYMBOL.finditer(p.typed)]
    uses = Counter(match[0] for _, match in found)
    near = NearWords(symbol for symbol, count in uses.items() if count >= 3)
    for passage, match in found:
        for usual in near.near(match[0])[:1] if uses[match[0]] == 1 else ():
            typed, wanted = difference(match[0], usual)
            # [rune_a] and [rune_b] are two signs.
            if len(typed) != 1 or len(wanted) != 1 or match[0][:-2] != usual[:-2]:
                message = say(
                    'this is "{usual}" in {count} other places.', usual=usual, count=uses[usual]
                )
                yield passage.at_typed(match.span(), message, usual)
