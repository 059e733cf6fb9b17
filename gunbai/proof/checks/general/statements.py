"""Sentences and list items that say how many cards there are.

"Draw 2 unit cards" and 部隊カード1枚を引く have a number of cards too, but state no total.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gunbai.proof.findings import Passage
from gunbai.proof.words.scripts import KANJI, KATAKANA

_COUNT = r"(?P<count>\d{1,5})"
_THING = f"(?P<label>[{KANJI}{KATAKANA}]{{1,20}})"
_OPENING = r"(?:^|(?<=[\s【●■・•、。（(|])|(?<=ゲームの)|(?<=ゲームには))"
_CLOSING = r"(?=[\s（()）:：|。、]|$|です|あ[るり](?![とな場])|入[っり]|で構成)"
_THINGS = r"(?P<label>(?:[A-Za-z'-]+ ){0,3}?[A-Za-z'-]+)"
_KIND = r"(?P<label>(?:[A-Za-z]+ ){1,2}cards)"
_LINE = r"^[-*+•#| \t]{0,20}"
_END = r"(?= ?(?:[.,:;(|]|$)| in (?:all|total|the (?:deck|game|box|set))\b)"


def _compiled(*patterns: str) -> tuple[re.Pattern[str], ...]:
    return tuple(re.compile(pattern, re.MULTILINE) for pattern in patterns)


# On a card, a number that stands alone is an effect, so there only these count.
_SENTENCES = _compiled(
    f"{_OPENING}{_THING}】?[はが]、?(?:全部で|合わせて|全|合?計){_COUNT}枚{_CLOSING}",
    f"(?P<label>)(?:(?<![はがを、{KANJI}])|(?<=[ぁ-ん]カードは))(?:全部で|全){_COUNT}枚(?!を|まで|に)",
    r"(?:^|(?<=[.!?] ))(?:There are|(?:The|This|Each) (?:\w+ )?(?:game|deck|box|set) "
    r"(?:has|holds|contains|includes|uses|consists of|comes with|is played with)) "
    f"(?:a total of )?{_COUNT} {_THINGS}{_END}",
)
_IN_RULES = _compiled(
    rf"{_OPENING}{_THING}】?[\s:：（(…|はが]{{0,4}}、?(?:全部で|全|合?計)?{_COUNT}枚{_CLOSING}",
    f"{_COUNT}枚の{_THING}(?=で構成|から[な成]|が入って|があります|を使(?:って遊|うゲーム|用するゲーム))",
    rf"{_THING}(?<=カード)(?=\d\d){_COUNT}枚を(?=(?:すべて|全て)?(?:よく)?(?:混ぜ|切[りっ]|シャッフル))",
    f"(?:この|本)ゲーム(?:では|には|は)、?{_THING}(?<=カード)を?{_COUNT}枚を?(?=使[ういっ]|使用|用い)",
    # The game's own name may be the subject, but not "Each player" or "The final round".
    r"(?:^|(?<=[.!?] ))(?:(?:The|This) game|(?!Each|Every|An? )(?:[A-Z][\w'’]+ ){0,3}[A-Z][\w'’]+)"
    r" (?:is played with|comes with) a (?:single )?(?:deck|pack) of "
    f"{_COUNT} (?P<label>cards){_END}",
    f"{_LINE}{_COUNT} (?:[x×] )?{_THINGS}{_END}",
    rf"{_LINE}{_THINGS}(?::| \(| [x×]| \|) ?{_COUNT}(?: cards)?(?=[).|]| \||$)",
    rf"\b(?:[Tt]he|[Aa]ll) {_COUNT} {_KIND}\b",
    rf"(?:(?<=cards[:,] )|(?<=cards and )|(?<=cards, and )){_COUNT} {_KIND}(?=[,.]| and \d)",
)
_TOPIC = re.compile(r"[はが]、?\d+枚$")
_EXIST = re.compile("あ[るり]|入[っり]")
_ALL = ("", "total", "deck", "合計", "計", "総数", "総枚数", "枚数", "デッキ", "内容物")
_IN_PLAY = re.compile(
    "手札|山札|捨|場|残|上限|最[大低]|以[上下]|初期|hand|draw|player|limit"
    r"|\b(?:top|bottom|next|last|first|other|remaining|revealed|chosen|face|dealt)\b"
)


class Statement(NamedTuple):
    passage: Passage
    position: int  # of the passage
    span: tuple[int, int]  # of the number
    thing: str  # "" for all the cards
    stated: int
    of_cards: bool  # whether it says "cards", and not just a name


def statements_in(passages: Sequence[Passage]) -> Iterator[Statement]:
    for position, passage in enumerate(passages):
        if not re.search(r"\d", passage.text):
            continue
        found: dict[tuple[int, int], re.Match[str]] = {}
        for pattern in _SENTENCES if passage.card else (*_IN_RULES, *_SENTENCES):
            for match in pattern.finditer(passage.text):
                found.setdefault(match.span("count"), match)
        for span, match in sorted(found.items()):
            thing = thing_of(match["label"])
            of_cards = not thing or bool(re.search("(?i)カード$|cards$", match["label"]))
            # "補給は3枚" may tell what the card does, unless it says that there are that many.
            as_effect = _TOPIC.search(match[0]) and not _EXIST.match(passage.text, match.end())
            if (of_cards or not as_effect) and not _IN_PLAY.search(thing):
                yield Statement(passage, position, span, thing, int(match["count"]), of_cards)


def thing_of(label: str) -> str:
    """What `Unit cards`, `units` and `unit` have in common."""
    thing = re.sub("^全|カード$| ?cards?$", "", label.strip().lower()).removesuffix("s")
    return "" if thing in _ALL else thing
