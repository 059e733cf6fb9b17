"""Hoisen's words in Japanese, and the order in which players say things."""

from referee.engine.grammar import Entry
from referee.games.hoisen.rules.cards import ACTIONS
from referee.record.match import Match
from referee.table.view import Reading

JAPANESE = {
    "south": ("南",),
    "north": ("北",),
    "general": ("将帥",),
    "first": ("先手",),
    "draw": ("引く", "ドロー"),
    "unit": ("部隊",),
    "action": ("行動", "行動カード"),
    "swap": ("交換",),
    "relieve": ("交代",),
    "deploy": ("配置", "編成"),
    "return": ("戻す",),
    "take": ("取る",),
    "silence": ("封じる",),
    "lose": ("失う",),
    "end": ("終了", "終わり", "ターン終了"),
    "resign": ("投了",),
    "set": ("訂正",),
    "empty": ("空き",),
    "hand": ("手札",),
    "deck": ("山札",),
    "silenced": ("封じ",),
    "played": ("使用済み",),
    "turn": ("ターン",),
    "tactics": ("軍略",),
    "yes": ("はい",),
    "no": ("いいえ",),
}
IDIOMS: dict[Entry, Entry] = {
    ("play",): (),
    ("pass",): ("end",),
    ("パス",): ("end",),
    ("end", "turn"): ("end",),
}


def as_spoken(match: Match, words: Entry) -> Reading | None:
    """Nobody announces the end of a turn, and a counter comes after the card that it cancels."""
    state = match.state
    if words[0] == "draw" and state.phase == "tactics" and not state.result:
        return Reading((("end",), words))
    last = match.entries[-1][0] if match.entries else ""
    if last in ACTIONS and last != "counter" and words in (("counter",), ("counter", last)):
        return Reading((("counter", last),), replaces=True)
    return None
