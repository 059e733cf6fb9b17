"""A stored game folder and its records. They are never edited: they must keep their meaning."""

import json

from tests.referee.sittings import RECORDS

GAME = RECORDS / "format-2" / "high-card"


def position(referee, name):
    return json.loads(referee("replay", "--json", "--trust", GAME / name).stdout)


def test_a_game_at_a_real_table(referee):
    now = position(referee, "table.txt")
    assert [now[seat]["score"] for seat in ("south", "west", "north")] == [0, 5, 2]
    assert (now["turn"], now["table"]["table"]["cards"]) == (4, ["sparrow", "hawk", "crow"])


def test_a_seed_always_deals_the_same_cards(referee):
    # With three players the whole deck is dealt, so any other deal would refuse one of the plays.
    now = position(referee, "dealt.txt")
    assert [now[seat]["score"] for seat in ("south", "west", "north")] == [2 + 3, 3, 0]
    assert now["result"] == {"winner": "south", "by": "points"}
