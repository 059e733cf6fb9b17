"""Stated numbers of cards, held against each other, against their parts and against the list."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gunbai.cardset.game import Game
from gunbai.cardset.headings import means
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.language import split_column
from gunbai.proof.manuscript import Manuscript
from gunbai.proof.paragraphs import BULLET
from gunbai.proof.scripts import KANJI, KATAKANA

_COUNT = r"(?P<count>\d{1,5})"
_THING = f"(?P<label>[{KANJI}{KATAKANA}]{{1,20}})"
_THINGS = r"(?P<label>(?:[A-Za-z'-]+ ){0,3}?[A-Za-z'-]+)"
_LINE = r"^[-*+•#| \t]*"
_SENTENCE = r"(?:^|(?<=[.!?] ))"
_END = r"(?= ?(?:[.,:;(|]|$)| in (?:all|total|the (?:deck|game|box|set))\b)"
# A statement says how many there are. "Draw 2 unit cards" and 部隊カード1枚を引く do not.
_STATEMENTS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"(?:^|(?<=[\s【●■・•、。（(|])|(?<=ゲームの)|(?<=ゲームには))"
        rf"{_THING}】?[\s:：（(…|はが]{{0,4}}、?"
        rf"(?:全部で|合わせて|全|合?計)?{_COUNT}枚"
        r"(?=[\s（()）:：|]|$|です|あ[るり](?![とな場])|入[っり]|で構成|[。、])",
        rf"(?P<label>)(?:全部で|(?<![{KANJI}])全){_COUNT}枚(?!を|まで|に)",
        rf"{_COUNT}枚の{_THING}(?=で構成|からな|から成|が入って|があります|を使(?:って遊|うゲーム|用するゲーム))",
        rf"{_LINE}{_COUNT} (?:[x×] )?{_THINGS}{_END}",
        rf"{_LINE}{_THINGS}(?::| \(| [x×]| \|) ?{_COUNT}(?: cards)?(?=[).|]| \||$)",
        rf"{_SENTENCE}(?:There are|(?:The|This|Each) (?:\w+ )?(?:game|deck|box|set) "
        r"(?:has|holds|contains|includes|uses|consists of|comes with|is played with)) "
        rf"(?:a total of )?{_COUNT} {_THINGS}{_END}",
        rf"\b(?:[Tt]he|[Aa]ll) {_COUNT} (?P<label>(?:[A-Za-z]+ ){{1,2}}cards)\b",
        rf"(?:(?<=cards[:,] )|(?<=cards and )|(?<=cards, and )){_COUNT} "
        r"(?P<label>(?:[A-Za-z]+ ){1,2}cards)(?=[,.]| and \d)",
    )
]
_PART = re.compile(r"(\d{1,5})枚|[x×](\d{1,5})\b|(?<![\w.+-])(\d{1,5})(?![\w.]|-)")
_BRACKETED = re.compile(r"[(（](\d{1,5})枚[)）]")
_BREAKDOWN = re.compile(r"枚?(?:[A-Za-z ]{0,40}|です|ある)(?:[:：(（]|。内訳は)([^.。)）\n]+)")
_TOPIC = re.compile(r"[はが]、?\d+枚$")
_EXIST = re.compile("あ[るり]|入[っり]")
_ALL = ("", "total", "deck", "合計", "計", "総数", "総枚数", "枚数", "デッキ", "内容物")
_IN_PLAY = re.compile("手札|山札|捨|場|残|上限|最[大低]|以[上下]|初期|hand|draw|player|limit")


class _Statement(NamedTuple):
    passage: Passage
    position: int  # of the passage
    span: tuple[int, int]  # of the number
    thing: str  # "" for all the cards
    stated: int
    of_cards: bool


def totals(manuscript: Manuscript) -> Iterator[Finding]:
    passages = [p for p in manuscript.passages if p.kind in ("text", "prose", "heading")]
    counted = _counts(manuscript.game or manuscript.lexicon.game)
    statements = [s for s in _statements(passages) if s.of_cards or s.thing in counted]
    confirmed: dict[str, _Statement] = {}
    unsettled = []
    # A kind of card is broken down as far as the next kind; a single card is not broken down.
    kinds = [statement for statement in statements if statement.of_cards]
    following = dict(pairwise(kinds))
    for statement in statements:
        parts = _parts(statement, following.get(statement), passages) if statement.of_cards else []
        real = counted.get(statement.thing)
        if len(parts) > 1 and sum(parts) != statement.stated:
            sum_up = " + ".join(map(str, parts))
            yield _finding(statement, f"its parts add up to {sum(parts)} ({sum_up}).", sum(parts))
        elif real and statement.stated not in real:
            yield _finding(statement, f"the card list has {real[0]}.", real[0])
        elif real or len(parts) > 1:
            confirmed.setdefault(statement.thing, statement)
        else:
            unsettled.append(statement)
    for statement in unsettled:
        first = confirmed.setdefault(statement.thing, statement)
        if first.stated != statement.stated:
            where = first.passage.seen_from(statement.passage, first.span[0])
            yield _finding(statement, f"{where} says that there are {first.stated}.", first.stated)


def _finding(statement: _Statement, disagreement: str, right: int) -> Finding:
    what = f'"{statement.thing}"' if statement.thing else "all cards"
    message = f"the total of {what} is {statement.stated} here, but {disagreement}"
    return statement.passage.at(statement.span, message, str(right), "error")


def _statements(passages: list[Passage]) -> Iterator[_Statement]:
    for index, passage in enumerate(passages):
        if not re.search(r"\d", passage.text):
            continue
        # On a card, a number that stands alone is an effect: "2 cards." Only sentences state.
        patterns = [_STATEMENTS[1], _STATEMENTS[5]] if passage.card else _STATEMENTS
        found = {m.span("count"): m for p in reversed(patterns) for m in p.finditer(passage.text)}
        for span, match in sorted(found.items()):
            thing = _thing(match["label"])
            of_cards = not thing or re.search("カード$|cards$", match["label"], re.IGNORECASE)
            # "補給は3枚" may tell what the card does, unless it says that there are that many.
            in_effect = (
                not of_cards
                and _TOPIC.search(match[0])
                and not _EXIST.match(passage.text, match.end())
            )
            if not (in_effect or _IN_PLAY.search(thing)):
                yield _Statement(passage, index, span, thing, int(match["count"]), bool(of_cards))


def _thing(label: str) -> str:
    """What `Unit cards`, `units` and `unit` have in common."""
    thing = re.sub("^全|カード$| ?cards?$", "", label.strip().lower()).removesuffix("s")
    return "" if thing in _ALL else thing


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
        for thing in {"", *(_thing(cell) for name, cell in card.fields.items() if name in naming)}:
            counts.setdefault(thing, Counter())[card.set and card.set.line] += card.quantity
    return {thing: [each.total(), *each.values()] for thing, each in counts.items()}


def _parts(
    statement: _Statement, following: _Statement | None, passages: list[Passage]
) -> list[int]:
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


def _listed_below(statement: _Statement, passages: list[Passage]) -> list[int]:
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
        is_count = re.match(
            r"\s*\d|[^.。]{1,30}(?:\d枚?[)）]?\s*\|?$|[(（]\d+枚?[)）]|\d枚[\s:：])", item
        )
        if not counts or not is_count or re.search("each|各|ずつ", item):
            return []
        if re.search("(?i)total|合計", item):
            break
        # Dice and tokens in the same list are not cards.
        parts += (
            counts[:1]
            if not re.search(
                "(?i)dice|die\\b|token|board|rule|個|説明書|ボード|チップ|トークン", item
            )
            else []
        )
    return parts


def _counts_in(text: str) -> list[int]:
    return [int("".join(groups)) for groups in _PART.findall(text)]
