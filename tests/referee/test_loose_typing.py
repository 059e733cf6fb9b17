"""What players type when they read from the mat or speak Japanese."""

import pytest

from tests.referee.sittings import BEGUN, DRAWN, FACING, FORMED, SURROUNDED, flat

NORTH_DRAWN = f"{DRAWN}; deploy infantry b; end; draw action"
RAIDED = f"{FACING}; raid b4"
SHOT_TWICE = f"{FACING}; set b3 south archer; set b5 north cavalry; charge b"
WOUNDED = f"{SURROUNDED}; set d4 north medic; attack b3"
NORTH_TO_MOVE = f"{FORMED}; pass"


@pytest.mark.parametrize(
    ("game", "position", "typed", "recorded"),
    [
        ("hoisen", DRAWN, "infantry b3", "deploy infantry b"),
        ("hoisen", DRAWN, "deploy infantry to b3", "deploy infantry b"),
        ("hoisen", DRAWN, "archer in lane c", "deploy archer c"),
        ("hoisen", DRAWN, "b3 infantry", "deploy infantry b"),
        ("hoisen", DRAWN, "b列に歩兵を配置する", "deploy infantry b"),
        ("hoisen", DRAWN, "ほへいをb3にはいち", "deploy infantry b"),
        ("hoisen", DRAWN, "return scout", "return action"),
        ("hoisen", NORTH_DRAWN, "歩兵 b4", "deploy infantry b"),
        ("hoisen", BEGUN, "部隊を1枚引く", "draw unit"),
        ("hoisen", "general south wise; general north fierce", "北が先手", "first north"),
        ("hoisen", FACING, "scout b3", "scout b"),
        ("hoisen", FACING, "b列で突撃", "charge b"),
        ("hoisen", FACING, "コウゲキ", "attack"),
        ("hoisen", FACING, "supply; 2 units", "supply;draw unit unit"),
        ("hoisen", FACING, "muster archer b6 infantry b5", "muster infantry b archer b"),
        ("hoisen", FACING, "歩兵をaに弓兵をcに急編成", "muster infantry a archer c"),
        ("hoisen", RAIDED, "archer", "lose south unit"),
        ("hoisen", RAIDED, "supply", "lose south action"),
        ("hoisen", RAIDED, "attack", "lose south action"),
        ("hoisen", RAIDED, "斥候", "lose south action"),
        ("hoisen", RAIDED, "a", "lose south action"),
        ("hoisen", SHOT_TWICE, "u a", "lose north unit;lose north action"),
        ("senjo", FORMED, "enter cavalry b1", "enter cavalry b"),
        ("senjo", FORMED, "歩兵をd1に入場", "enter infantry d"),
        ("senjo", FORMED, "d1に歩兵を入場します", "enter infantry d"),
        ("senjo", FORMED, "cavalry a2", "flank a2"),
        ("senjo", FORMED, "騎兵をa2に横から入場", "flank a2"),
        ("senjo", NORTH_TO_MOVE, "歩兵 b4", "enter infantry b"),
        ("senjo", SURROUNDED, "b3を攻撃", "attack b3"),
        ("senjo", SURROUNDED, "こうげき b3", "attack b3"),
        ("senjo", FORMED, "ram b2 forward", "ram b2 b3"),
        ("senjo", FORMED, "ram b2 left", "ram b2 a2"),
        ("senjo", NORTH_TO_MOVE, "ram b3 forward", "ram b3 b2"),
        ("senjo", NORTH_TO_MOVE, "b3を左に衝突", "ram b3 c3"),
        ("senjo", FORMED, "c2へb2を衝突", "ram b2 c2"),
        ("senjo", FORMED, "b2とb3を織込", "weave b2 b3"),
        ("senjo", FORMED, "wheel c3 b2 c2 b3 ccw", "wheel b2 ccw"),
        ("senjo", FORMED, "wheel b3 c3 c2 b2", "wheel b2 cw"),
        ("senjo", FORMED, "wheel b2c2c3b3", "wheel b2 ccw"),
        ("senjo", FORMED, "wheel b3 c2 clockwise", "wheel b2 cw"),
        ("senjo", WOUNDED, "yes", "rescue d4"),
        ("senjo", WOUNDED, "はい", "rescue d4"),
        ("senjo", WOUNDED, "いいえ", "rescue none"),
        ("senjo", WOUNDED, "no", "rescue none"),
        ("senjo", WOUNDED, "Yes.", "rescue d4"),
        ("senjo", WOUNDED, "身代わりにしない", "rescue none"),
        ("hoisen", DRAWN, "put an archer on b3", "deploy archer b"),
        ("hoisen", DRAWN, "歩兵をb3に置きます", "deploy infantry b"),
        ("senjo", FORMED, "歩兵をd1に入場させる", "enter infantry d"),
        ("senjo", FORMED, "歩兵をd1に出す", "enter infantry d"),
        ("senjo", FORMED, "weave b2-b3", "weave b2 b3"),
        ("senjo", FORMED, "d1の糧秣を犠牲にする", "sacrifice d1"),
        ("senjo", SURROUNDED, "attack the shield on b3", "attack b3"),
        ("senjo", SURROUNDED, "b3の盾兵を攻撃", "attack b3"),
    ],
)
def test_what_players_say_is_recorded_in_the_notation(record, game, position, typed, recorded):
    for enter in ("do", "play"):
        table = record(game, position)
        assert getattr(table, enter)(typed).stderr == ""
        assert table.added() == recorded.split(";")


@pytest.mark.parametrize(
    ("game", "position", "typed", "said"),
    [
        ("hoisen", FACING, "a", "could be attack or draw action"),
        ("hoisen", RAIDED, "counter", "could be counter raid or lose south counter"),
        ("hoisen", DRAWN, "infantry b3 quickly", '"quickly" is one word too many'),
        ("senjo", FORMED, "wheel a1 a2 b1 b2 round", '"round" does not fit'),
        ("senjo", SURROUNDED, "attack archer b3", "is North's shield, not an archer"),
        ("senjo", SURROUNDED, "b2でb3を攻撃", "The form is: attack SQUARE"),
        ("hoisen", SHOT_TWICE, "attack", "sees only the backs"),
        ("hoisen", DRAWN, "infantry b2", "which is b3 and not b2"),
        ("hoisen", DRAWN, "infantry b4", "b4 is not on South's side"),
        ("hoisen", BEGUN, "deploy infantry b1", "South must draw first"),
        ("senjo", FORMED, "enter cavalry b2", "on b1, not on b2"),
        ("senjo", FORMED, "cavalry a1", "could be enter or flank"),
        ("senjo", FORMED, "ram a2 left", "off the field"),
        ("senjo", FORMED, "wheel b2 b3 c2 c3", "which way"),
        ("senjo", FORMED, "wheel a1 a2 a3 a4 cw", "do not make a 2x2 block"),
        ("senjo", FORMED, "wheel b2 b3 cw", "do not make a 2x2 block"),
        ("senjo", FORMED, "e", "not complete"),  # never "end turn"
        ("senjo", f"set c4 north medic; {WOUNDED}", "yes", "which medic: c4 or d4"),
    ],
)
def test_what_could_be_misread_is_asked_about(record, game, position, typed, said):
    table = record(game, position)
    assert said in flat(table.play(typed).stderr)
    assert table.added() == []


@pytest.mark.parametrize(("typed", "deck"), [("u", "unit"), ("ac", "action"), ("行動", "action")])
def test_the_next_player_s_deck_alone_ends_the_turn(record, typed, deck):
    table = record("hoisen", FACING)
    table.play(typed)
    assert table.added() == ["end", f"draw {deck}"]


def test_a_player_s_name_stands_for_the_seat(record):
    table = record("hoisen", "player south José Luis; player north はるか")
    table.play("josé luis wise", "はるかは猛将", "はるかが先手")
    assert table.added() == ["general south wise", "general north fierce", "first north"]


NEW_HOISEN = "new convoy like supply; card convoy draw 3; new parry like counter; new militia"
NEW_SENJO = "new feint like weave; new charge like ram; name feint ja 陽動"


@pytest.mark.parametrize(
    ("game", "position", "typed", "recorded"),
    [
        ("hoisen", f"{NEW_HOISEN}; {DRAWN}", "mil b3", "deploy militia b"),
        (
            "hoisen",
            f"{NEW_HOISEN}; {FACING}",
            "conv; 3 actions",
            "convoy;draw action action action",
        ),
        ("hoisen", f"{NEW_HOISEN}; {FACING}", "convoy; counter", "counter convoy"),
        ("hoisen", f"{NEW_HOISEN}; {FACING}", "attack; parry", "parry attack"),
        ("senjo", f"{NEW_SENJO}; {FORMED}", "b3とb2を陽動", "feint b2 b3"),
        ("senjo", f"{NEW_SENJO}; {FORMED}", "charge b2 forward", "charge b2 b3"),
    ],
)
def test_a_new_card_is_typed_as_the_one_that_it_is_like(record, game, position, typed, recorded):
    table = record(game, position)
    assert table.play(typed).stderr == ""
    assert table.added() == recorded.split(";")


@pytest.mark.parametrize("typed", ["judge cavalry vs archer", "判定 騎兵対弓兵", "判定 騎兵と弓兵"])
def test_a_word_may_stand_between_the_units_that_are_judged(record, typed):
    said = record("hoisen", BEGUN).do(typed).stdout
    assert "The defending archer beats the attacking cavalry." in flat(said)
