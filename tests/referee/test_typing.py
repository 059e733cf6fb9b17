"""What may be typed, and what the record then holds."""

import pytest

from referee.games import GAME_NAMES
from referee.table.completion import completions
from referee.table.table import Table
from tests.referee.sittings import ARMY, BEGUN, DRAWN, FACING, FORMED, SURROUNDED, flat

PICKING = f"{FACING}; set b3 south archer; attack"
FULL = f"{FACING}; set a4 north archer; set c4 north archer; set c5 north infantry"
WOUNDED = f"{SURROUNDED}; set d4 north medic; attack b3"


@pytest.mark.parametrize(
    ("game", "position", "typed", "recorded"),
    [
        ("hoisen", DRAWN, "DEPLOY Infantry B", "deploy infantry b"),
        ("hoisen", DRAWN, "ＤＥＰＬＯＹ　ｉｎｆ　Ｂ", "deploy infantry b"),
        ("hoisen", DRAWN, "d i b", "deploy infantry b"),
        ("hoisen", DRAWN, "配置 歩兵 b", "deploy infantry b"),
        ("hoisen", DRAWN, "配置歩兵ｂ", "deploy infantry b"),
        ("hoisen", DRAWN, "弓 a", "deploy archer a"),
        ("hoisen", DRAWN, "c b", "deploy cavalry b"),
        ("hoisen", DRAWN, "r a  # no room", "return action;# no room"),
        ("hoisen", "", "wise", "general south wise"),
        ("hoisen", "", "Fierce  General", "general south fierce"),
        ("hoisen", "", "north 猛将", "general north fierce"),
        ("hoisen", "general south wise", "general vet", "general north veteran"),
        ("hoisen", BEGUN, "a", "draw action"),
        ("hoisen", BEGUN, "u；i b；終了", "draw unit;deploy infantry b;end"),
        ("hoisen", FACING, "c b", "charge b"),
        ("hoisen", DRAWN, "play archer b; End turn", "deploy archer b;end"),
        ("hoisen", FACING, "play charge b; pass", "charge b;end"),
        ("hoisen", FACING, "パス", "end"),
        ("senjo", FORMED, "play weave b2 b3; end turn", "weave b2 b3;pass"),
        ("hoisen", FACING, "補給", "supply"),
        ("hoisen", FACING, "補給基地 b4", "raid b4"),
        ("hoisen", FACING, "supply; action, unit", "supply;draw unit action"),
        ("hoisen", FACING, "mes b4 b3", "messenger b3 b4"),
        ("hoisen", FULL, "陣形 ｂ４ーａ４ a4−b4", "formation a4-b4 b4-a4"),
        ("hoisen", PICKING, "u", "lose north unit"),
        ("hoisen", PICKING, "lose action", "lose north action"),
        ("hoisen", FACING, "訂正 手札 北 部隊 ０３", "set hand north unit 3"),
        ("senjo", "", "sh ar m p g c i as", f"setup south {ARMY}"),
        ("senjo", f"setup south {ARMY}", "盾弓医糧将騎歩刺", f"setup north {ARMY}"),
        ("senjo", FORMED, "e d b", "enter daredevil b"),
        ("senjo", FORMED, "w b3 b2", "weave b2 b3"),
        ("senjo", FORMED, "織込ｂ２ｂ３", "weave b2 b3"),
        ("senjo", FORMED, "wh a1cw", "wheel a1 cw"),
        ("senjo", FORMED, "入場 補給兵 b", "enter provisions b"),
        ("senjo", FORMED, "変陣 a1 左回り", "wheel a1 ccw"),
        ("senjo", SURROUNDED, "攻撃Ｂ３", "attack b3"),
        ("senjo", WOUNDED, "d4", "rescue d4"),
        ("senjo", WOUNDED, "n", "rescue none"),
    ],
)
def test_loose_typing_is_recorded_in_canonical_form(record, game, position, typed, recorded):
    for enter in ("do", "play"):
        table = record(game, position)
        assert getattr(table, enter)(typed).stderr == ""
        assert table.added() == recorded.split(";")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_entry_can_be_typed_in_the_japanese_that_help_shows(record, game):
    table = Table(record(game).path, "ja")
    for example in table.voice.phrases.examples:
        japanese = table.lexicon.split(table.voice.entry(tuple(example.split())))
        for typed, word in zip(japanese, example.split(), strict=True):
            assert table.lexicon.is_exact(typed, word)
            assert not (word.isalpha() and len(word) > 1 and typed.isascii())


@pytest.mark.parametrize(
    ("game", "position", "typed", "said"),
    [
        ("hoisen", FACING, "s", "could be showdown or supply"),
        ("senjo", FORMED, "e a b", "could be assassin or archer"),
        ("senjo", FORMED, "wheel a1 c", "could be cw or ccw"),
        ("senjo", FORMED, "wheel b1 c", "You could enter: wheel b1 cw, wheel b1 ccw"),
        ("hoisen", f"{FACING}; set general north chancellor; supply", "end", "enter: draw unit,"),
        ("hoisen", f"{BEGUN}; set hand south unit 11", "set a3 s i", "counting 15 in the hands"),
        ("hoisen", FACING, "raid b", '"b" does not fit. The form is: raid SQUARE.'),
        ("hoisen", FACING, "scout", "not complete. The form is: scout LANE."),
        ("hoisen", BEGUN, "draw", "The form is: draw unit|action [...]."),
        ("senjo", FORMED, "wheel a1", "The form is: wheel SQUARE cw|ccw."),
        ("hoisen", FACING, "play", 'No entry begins with "play"'),
        ("hoisen", f"{FACING}; resign south", "foo", '"foo". The game is over. To play on'),
        ("hoisen", FACING, "attack b", '"b" is one word too many'),
        ("hoisen", FACING, "atack", 'Did you mean "attack"?'),
        ("hoisen", DRAWN, "deploy infantyr b", 'Did you mean "infantry"?'),
        ("hoisen", FACING, "scout a", "(Rule hoisen.needs-target) You could enter: scout b."),
        ("hoisen", BEGUN, "attack", "(Rule hoisen.draw) You could enter: draw unit, draw action."),
        ("hoisen", FACING, "udno", 'Did you mean "undo"?'),
        ("hoisen", FACING, "h", '"help" or "history"'),
        ("hoisen", FACING, "r n", "Refused"),  # never a resignation
        ("hoisen", FACING, "s b4 e", "Refused"),  # nor a correction
        ("hoisen", f"{FACING}; attack", "c", "Refused"),  # nor a counter
        ("hoisen", DRAWN, "u", "Refused"),  # nor an undo
        ("hoisen", FACING, "redo 3", "takes nothing after it"),
        ("senjo", f"{SURROUNDED}; set a3 south medic", "at b3", "= 7, but a shield needs 8."),
        ("senjo", FORMED, "\x1b[2J", "<U+001B>"),
    ],
)
def test_what_is_unclear_or_illegal_is_refused_with_a_way_out(record, game, position, typed, said):
    table = record(game, position)
    before = table.path.read_bytes()
    assert said in flat(table.play(typed).stderr)
    assert table.path.read_bytes() == before


def test_a_line_stops_at_its_first_refusal(record):
    table = record("hoisen", BEGUN)
    result = table.do("draw unit; attack; deploy infantry b")
    assert (result.exit_code, table.added()) == (1, ["draw unit"])
    assert "South draws 1 unit." in result.stdout
    table = record("hoisen", BEGUN)
    table.play("draw unit; attack; deploy infantry b", "archer c")
    assert table.added() == ["draw unit", "deploy archer c"]


def test_the_next_draw_ends_the_turn_only_at_the_prompt(record):
    table = record("hoisen", FACING)
    assert table.do("draw unit").exit_code == 1
    table.play("d u")
    assert table.added() == ["end", "draw unit"]


def test_a_refused_draw_does_not_end_the_turn(record):
    table = record("hoisen", FACING)
    assert "no more than 1" in table.play("draw unit unit").stderr
    assert table.added() == []


@pytest.mark.parametrize("typed", ["counter", "co", "反計", "counter charge"])
def test_counter_replaces_the_action_before_it_only_at_the_prompt(record, typed):
    table = record("hoisen", FACING)
    table.do("charge b")
    assert table.do(typed).exit_code == 1
    table.play(typed, "a")
    assert table.added() == ["counter charge", "draw action"]
    assert table.json()["board"] == {"b3": "south infantry", "b4": "north cavalry"}


def test_counter_can_cancel_the_winning_action(record):
    table = record("hoisen", f"rule margin 3; {FACING}; set a4 north infantry")
    assert "North wins" in table.play("attack").stdout
    table.play("counter")
    assert (table.added(), table.json()["result"]) == (["counter attack"], None)


def test_counter_of_another_card_replaces_nothing(record):
    table = record("hoisen", FACING)
    table.play("attack", "counter supply")
    assert table.added() == ["attack", "counter supply"]


def test_a_counter_that_cannot_be_played_leaves_the_action(record):
    table = record("hoisen", f"{FACING}; set hand south action 0")
    assert "hoisen.counter" in table.play("attack", "counter").stderr
    assert table.added() == ["attack"]


@pytest.mark.parametrize(
    ("game", "position", "line", "offered"),
    [
        ("hoisen", BEGUN, "", "unit action"),
        ("hoisen", BEGUN, "u; ", "infantry cavalry archer deploy return"),
        ("hoisen", FACING, "sc", "scout"),
        ("hoisen", FACING, "fo", ""),
        ("hoisen", FACING, "scout ", "b"),
        ("hoisen", FACING, "mes b4 ", "b3"),
        ("hoisen", FACING, "d ", "unit action"),
        ("hoisen", FACING, "突", "突撃命令"),
        ("hoisen", FACING, "nonsense; ", ""),
        ("senjo", SURROUNDED, "attack ", "b3"),
        ("senjo", SURROUNDED, "weave b3 ", "b2 a3"),
        ("senjo", "", "shield a", "assassin archer"),
    ],
)
def test_completion_offers_what_is_legal_now(record, game, position, line, offered):
    table = Table(record(game, position).path, "en", spoken=True)
    assert completions(table.offer(), table.lexicon, line) == offered.split()
