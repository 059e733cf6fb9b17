"""A Reply as lines of text."""

import sys
from collections.abc import Iterable, Iterator

from referee.engine.voice import Voice
from referee.table.reply import Account, Block, News, Reply
from referee.terminal.board import pile_text, scene_lines
from referee.terminal.screen import bold, height, padded, room, show, width, wrapped

_INDENT = "  "


def show_reply(voice: Voice, reply: Reply, spaced: bool = False) -> None:
    """With `spaced`, a blank line sets a board apart from what was typed."""
    show(position_lines(voice, reply, spaced))
    show(line for block in reply.text for line in block_lines(block))
    show(wrapped(reply.refusal, hanging=_INDENT), err=True)


def position_lines(voice: Voice, reply: Reply, spaced: bool = False) -> list[str]:
    """The board, what has just happened and what is expected, on one screen if that can be."""
    scene, news = reply.scene, reply.news
    hand = [pile_text(voice, scene.hand)] if scene and scene.hand else []
    asking = [*wrapped(hand, hanging=_INDENT), *question_lines(reply)]
    if scene is None:
        return [*news_lines(news), *asking]
    roomy = [*[""] * spaced, *scene_lines(voice, scene, reply.series), *news_lines(news), *asking]
    if len(roomy) < height():
        return roomy
    board = scene_lines(voice, scene, reply.series, tight=True)
    layouts = [
        (list(news_lines(above)), [*board, *news_lines(below), *asking])
        for above, below in (_splits(news) if sys.stdout.isatty() else [((), news)])
    ]
    above, below = next((one for one in layouts if len(one[1]) < height()), layouts[-1])
    return above + below


def _splits(news: News) -> Iterator[tuple[News, News]]:
    """More and more of the news goes above the board, but never what is left to do."""
    yield (), news
    yield from ((news[:at], news[at:]) for at in range(1, len(news)))
    if news and news[-1].chores:
        last = news[-1]
        yield (*news[:-1], Account(last.entry, last.said)), (last._replace(entry="", said=()),)


def question_lines(reply: Reply) -> Iterator[str]:
    return map(bold, wrapped((*reply.question, *reply.how), hanging=_INDENT))


def news_lines(news: News, indent: str = "") -> Iterator[str]:
    """Each entry as it is recorded, and what came of it."""
    unremarked: list[str] = []  # An entry of which there is nothing to say shares the next line.
    for account in news:
        unremarked += [f"[{account.entry}]"] if account.entry else []
        if paragraphs := _paragraphs(account):
            yield from wrapped((*unremarked, *paragraphs[0]), indent, _INDENT)
            unremarked.clear()
            for paragraph in paragraphs[1:]:
                yield from wrapped(paragraph, indent + _INDENT)
    yield from wrapped(unremarked, indent)


def _paragraphs(account: Account) -> list[tuple[str, ...]]:
    story = [account.said] if len(account.said) < 2 else [(said,) for said in account.said]
    return [paragraph for paragraph in (*story, account.chores, account.ending) if paragraph]


def block_lines(block: Block) -> Iterator[str]:
    yield from map(bold, wrapped([block.title], hanging=_INDENT))
    yield from _rows(block.rows)
    yield from _in_columns(block.items)
    for paragraph in block.paragraphs:
        yield from (
            wrapped([paragraph], _INDENT) if block.title else wrapped([paragraph], "", _INDENT)
        )


def _rows(rows: tuple[tuple[str, str], ...]) -> Iterator[str]:
    """The meanings stand in a column. What is too long for its own has a line to itself."""
    widths = (width(typed) for typed, _ in rows if width(typed) < room() * 2 // 5)
    column = max(widths, default=0) + len(_INDENT)
    for typed, meaning in rows:
        if width(typed) + len(_INDENT) > column:
            yield from map(bold, wrapped([typed], _INDENT, _INDENT))
            typed = ""
        yield from wrapped([meaning], _INDENT + bold(padded(typed, column)))


def _in_columns(items: Iterable[str]) -> Iterator[str]:
    """Two to a line, where they fit."""
    column, line = room() // 2, ""
    for item in items:
        if line and (width(line) >= column or width(item) > column):
            yield from wrapped([line], hanging=_INDENT)
            line = ""
        line = padded(line, column + 1) + item if line else item
    yield from wrapped([line], hanging=_INDENT)
