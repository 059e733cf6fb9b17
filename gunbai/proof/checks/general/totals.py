"""Stated numbers of cards, held against each other, against their parts and against the list."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from gunbai.cardset.game import Game
from gunbai.cardset.headings import means
from gunbai.phrases import say
from gunbai.proof.checks.general.pieces import piece_totals
from gunbai.proof.checks.general.statements import Statement, statements_in, thing_of
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.language import split_column
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.source.paragraphs import BULLET

_PART = re.compile(r"(\d{1,5})枚|[x×](\d{1,5})\b|(?<![\w.+-])(\d{1,5})(?![\w.]|-)")
_BRACKETED = re.compile(r"[(（](\d{1,5})枚[)）]")
_BREAKDOWN = re.compile(r"枚?(?:[A-Za-z ]{0,40}|です|ある)(?:[:：(（]|。内訳は)([^.。)）\n]+)")
_COUNTED_ITEM = re.compile(r"\s*\d|[^.。]{1,30}(?:\d枚?[)）]?\s*\|?$|[(（]\d+枚?[)）]|\d枚[\s:：])")
_NOT_CARDS = re.compile(r"(?i)dice|die\b|token|board|rule|pawn|個|説明書|ボード|チップ|トークン")


def totals(manuscript: Manuscript) -> Iterator[Finding]:
    yield from _card_totals(manuscript)
    yield from piece_totals(manuscript)


def _card_totals(manuscript: Manuscript) -> Iterator[Finding]:
    passages = [p for p in manuscript.passages if p.kind in ("text", "prose", "heading")]
    counted = _counts(manuscript.game or manuscript.lexicon.game)
    statements = [s for s in statements_in(passages) if s.of_cards or s.thing in counted]
    confirmed: dict[str, Statement] = {}
    unsettled = []
    # A kind of card is broken down as far as the next kind; a single card is not broken down.
    kinds = [statement for statement in statements if statement.of_cards]
    following = dict(pairwise(kinds))
    for statement in statements:
        parts = _parts(statement, following.get(statement), passages) if statement.of_cards else []
        real = counted.get(statement.thing)
        if len(parts) > 1 and sum(parts) != statement.stated:
            sum_up = " + ".join(map(str, parts))
            yield _finding(
                statement,
                say("Its parts add up to {sum} ({parts}).", sum=sum(parts), parts=sum_up),
                sum(parts),
            )
        elif real and statement.stated not in real:
            yield _finding(statement, say("The card list has {count}.", count=real[0]), real[0])
        elif real or len(parts) > 1:
            confirmed.setdefault(statement.thing, statement)
        else:
            unsettled.append(statement)
    for statement in unsettled:
        first = confirmed.setdefault(statement.thing, statement)
        if first.stated != statement.stated:
            where = first.passage.seen_from(statement.passage, first.span[0])
            yield _finding(
                statement,
                say("In {where} it is {count}.", where=where, count=first.stated),
                first.stated,
            )


def _finding(statement: Statement, disagreement: str, right: int) -> Finding:
    if statement.thing:
        said = say(
            'the total of "{thing}" is {count} here.', thing=statement.thing, count=statement.stated
        )
    else:
        said = say("the total of all cards is {count} here.", count=statement.stated)
    message = f"{said} {disagreement}"
    return statement.passage.at(statement.span, message, str(right), "error")


def _counts(game: Game | None) -> dict[str, list[int]]:
    """How many cards there are of each name and type: in all and, given sets, in each set."""
    if not game:
        return {}
    counts: dict[str, Counter[object]] = {}
    stems = {
        name: split_column(name.lower(), game.languages)[0]
        for name in {n for c in game.cards for n in c.fields}
    }
    naming = {name for name, stem in stems.items() if means(stem, "title") or means(stem, "type")}
    for card in game.cards:
        for thing in {
            "",
            *(thing_of(cell) for name, cell in card.fields.items() if name in naming),
        }:
            counts.setdefault(thing, Counter())[card.set and card.set.line] += card.quantity
    totals = {thing: [each.total(), *each.values()] for thing, each in counts.items()}
    # "There are 40 cards" need not count the tokens.
    for component in game.components if len(game.components) > 1 else ():
        for thing in {"", thing_of(component.name)}:
            totals.setdefault(thing, []).insert(
                0 if component is game.components[0] else 1, component.total
            )
    return totals


def _parts(statement: Statement, following: Statement | None, passages: list[Passage]) -> list[int]:
    """The numbers that a statement is broken down into: after it, or in the list below it."""
    text, end = statement.passage.text, statement.span[1]
    if (inline := _BREAKDOWN.match(text, end)) and not re.search(
        "each|各|ずつ|種|[-〜～]|including|うち|含", inline[1]
    ):
        return _counts_in(inline[1])
    same_passage = following and following.passage is statement.passage
    if bracketed := _BRACKETED.findall(
        text, end, following.span[0] if following and same_passage else len(text)
    ):
        return list(map(int, bracketed))
    return _listed_below(statement, passages)


def _listed_below(statement: Statement, passages: list[Passage]) -> list[int]:
    def depth(passage: Passage) -> int:
        bullet = BULLET.match(passage.text)
        return -1 if not bullet or bullet[0][-1] in "●■◆" else bullet.end()

    parts: list[int] = []
    below = passages[statement.position + 1 : statement.position + 200]
    for passage in below if not statement.passage.card else ():
        if depth(passage) <= depth(statement.passage):
            break
        if depth(passage) > depth(below[0]) or not re.search(r"\d", passage.text):
            continue
        item = passage.text[depth(passage) :]
        counts = [int(count) for count in re.findall(r"(\d{1,5})枚", item)] or _counts_in(item)
        if not (counts and _COUNTED_ITEM.match(item)) or re.search("each|各|ずつ", item):
            return []
        if re.search("(?i)total|合計", item):
            break
        if not _NOT_CARDS.search(item):
            parts.append(counts[0])
    return parts


def _counts_in(text: str) -> list[int]:
    return [int("".join(groups)) for groups in _PART.findall(text)]
