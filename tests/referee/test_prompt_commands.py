"""The prompt's commands: mending the history, names, comments, rematches, judging and searching."""

import re

import pytest

from tests.referee.sittings import BEGUN, FACING, FORMED, SURROUNDED, flat


def test_fix_replaces_one_entry_and_keeps_the_rest_with_its_comments(record):
    table = record("hoisen", FACING.replace("infantry b", "infantry b  # slip") + "; # later")
    before = table.path.read_text()
    assert "Entry 5 is now deploy archer b" in table.play("fix 5 archer b3").stdout
    assert table.path.read_text() == before.replace("deploy infantry b", "deploy archer b")
    assert table.json()["board"] == {"b3": "south archer", "b4": "north cavalry"}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("fix 5 deploy archer a", 'entry 9, "scout b", would no longer hold. Scout needs a lane'),
        ("fix 5 attack", "must now deploy"),
        ("fix 10 end", "The history runs from 1 to 9."),
        ("fix 0 end", "no entry 0"),
        ("fix 5", "fix N ENTRY"),
        ("fix deploy archer b", "fix N ENTRY"),
        ("undo 10", "from 1 to 9"),
        ("undo 0", "from 1 to 9"),
        ("undo all", "undo [N]"),
        ("rematch", "not over yet"),
        ("name Ann", "Give 2 names"),
        ("name Ann, ann", "already called"),
        ("name south North", "already called"),
        ("name south A\x1b[2J", "cannot be a player's name"),
        ("# " + "x" * 1001, "1 to 1000 characters"),
    ],
)
def test_a_command_that_is_refused_says_why_and_changes_nothing(record, typed, said):
    table = record("hoisen", f"{FACING}; scout b")
    before = table.path.read_bytes()
    assert said in flat(table.play(typed).stderr)
    result = table.do(typed)
    assert (result.exit_code, table.path.read_bytes()) == (1, before)


def test_a_fix_can_be_undone_and_redone(record):
    table = record("hoisen", FACING)
    assert "Undone: deploy archer b." in table.play("修正5 弓兵 b", "undo").stdout
    assert table.json()["board"]["b3"] == "south infantry"
    table.play("fix 5 archer b", "undo", "redo")
    assert table.json()["board"]["b3"] == "south archer"


@pytest.mark.parametrize(
    ("lines", "left"),
    [("undo 4", 4), ("取り消し４", 4), ("undo 8", 0), ("u|undo 2", 7), ("undo 4|redo", 8)],
)
def test_undo_takes_back_several(record, lines, left):
    table = record("hoisen", FACING)
    table.play(*lines.split("|"))
    assert table.path.read_text().splitlines()[2:] == FACING.split("; ")[:left]


def test_the_undo_command_takes_a_count(record, referee):
    table = record("hoisen", FACING)
    referee("undo", table.path, 5)
    assert table.path.read_text().splitlines()[2:] == BEGUN.split("; ")


def test_comments_are_kept_as_typed_and_shown_in_the_history_and_the_story(record, referee):
    table = record("hoisen", BEGUN)
    said = table.play("u # Risky; or {not}?", "＃ 勝負どころ", "attack # never", "history").stdout
    assert table.added() == ["draw unit", "# Risky; or {not}?", "# 勝負どころ"]
    assert "4. draw unit # Risky; or {not}? # 勝負どころ" in flat(said)
    assert "# 勝負どころ" in referee("replay", table.path).stdout


def test_names_are_used_in_play_and_seats_in_the_json(record):
    table = record("hoisen", BEGUN)
    said = table.play("name deVries {0}, Bob", "name north Zoë", "u").stdout
    assert "[draw unit] deVries {0} draws 1 unit." in said
    assert "player south deVries {0}\nplayer north Zoë\n" in table.path.read_text("utf-8")
    assert table.json()["active"] == "south"
    table.play("name Ann Bob", "name south")
    assert re.findall("player.*", table.path.read_text("utf-8")) == ["player north Bob"]


def test_a_rematch_keeps_the_rules_the_names_the_score_and_the_old_record(record, tmp_path):
    table = record("hoisen", f"rule margin 8; player south Ann; {BEGUN}; resign north")
    before = table.path.read_bytes()
    said = table.play("rematch", "f; w; n", "resign south", "再戦").stdout
    assert table.path.read_bytes() == before
    assert "Game 3: Ann 1, North 1" in said
    assert (tmp_path / "game-game3.txt").read_text().splitlines()[2:] == [
        "rule margin 8",
        "player south Ann",
        "series 3 south 1 north 1",
    ]


def test_a_rematch_never_overwrites(record, tmp_path):
    (tmp_path / "game-game2.txt").write_text("shopping list")
    result = record("hoisen", f"{BEGUN}; resign north").play("rematch")
    assert "another file" in result.stderr
    assert (tmp_path / "game-game2.txt").read_text() == "shopping list"


def test_review_shows_an_earlier_board_and_changes_nothing(record):
    table = record("hoisen", FACING)
    said = table.play("review 5").stdout.rpartition("Hoisen")[2]
    assert ("S infantry" in said, "N cavalry" in said, table.added()) == (True, False, [])


@pytest.mark.parametrize(
    ("game", "header", "typed", "said"),
    [
        ("hoisen", "", "judge cavalry archer", "The defending archer beats"),
        ("hoisen", "", "judge archer archer fierce", "so the attacking archer wins"),
        ("hoisen", "new militia; card militia beats archer", "判定 militia 弓兵", "militia beats"),
        ("senjo", "", "judge shield --by infantry --by assassin", "= 8, and a shield needs 8"),
        ("senjo", "", "judge cavalry by assassin and infantry + archer", "support 1 = 8"),
        ("senjo", "card shield strength 5", "判定 盾兵 歩兵と刺客", "= 8, but a shield needs 10"),
        ("senjo", "new ronin like daredevil", "judge medic ronin", "Ronin 4, and a medic needs 4"),
    ],
)
def test_judge_uses_the_cards_of_this_game(record, game, header, typed, said):
    assert said in flat(record(game, header).play(typed).stdout)


@pytest.mark.parametrize(
    ("game", "header", "fight", "said"),
    [
        ("senjo", "", "shield general general", "takes 2 of the general, and there is only 1"),
        ("senjo", "", "general infantry infantry infantry infantry", "takes 4 of the infantry"),
        ("senjo", "", "general archer+archer archer+archer", "takes 4 of the archer"),
        ("senjo", "card archer copies 4", "medic" + " cav+arch inf+arch" * 2, "at most 3"),
        ("senjo", "", "medic infantry+archer+archer cavalry", "Only one unit"),
        ("senjo", "card medic copies 0", "medic daredevil", "not among this game's cards"),
        ("hoisen", "card infantry copies 1", "infantry infantry", "there is only 1"),
    ],
)
def test_judge_refuses_an_army_that_cannot_exist(record, game, header, fight, said):
    assert said in flat(record(game, header).play(f"judge {fight}").stderr)


def test_the_judge_command_refuses_it_too(referee):
    result = referee("judge", "senjo", "shield", "--by", "general", "--by", "general")
    assert (result.exit_code, result.stdout) == (1, "")


@pytest.mark.parametrize(
    ("asked", "rule"),
    [
        ("senjo 押し出し", "senjo.off-board"),
        ("senjo オシダシ", "senjo.push"),
        ("senjo 押し出されたらどうなる", "senjo.off-board"),
        ("senjo what happens when a unit is pushed off", "senjo.off-board"),
        ("senjo kill", "senjo.force"),
        ("senjo 山札切れ", "senjo.rout"),
        ("senjo how do I win", "senjo.breakthrough"),
        ("hoisen あいこ", "hoisen.battle"),
        ("hoisen 勝ち方", "hoisen.starvation"),
        ("hoisen shuffling", "hoisen.return"),
    ],
)
def test_rule_finds_what_players_call_it(referee, asked, rule):
    assert f"[{rule}]" in referee("rule", *asked.split()).stdout


def test_rule_knows_a_new_card_from_the_record_alone(record):
    table = record("hoisen", "new convoy like supply; card convoy draw 3; name convoy en Convoy")
    said = flat(table.play("rule convoy").stdout)
    assert "It plays like Supply" in said
    assert "Draw up to 3 cards" in said


@pytest.mark.parametrize(
    ("game", "position", "lines"),
    [
        (
            "hoisen",
            "",
            "ルール 包囲差 3|ルール 包囲差 0|ルール 弓兵 攻め手のみ|猛将|智将|南|"
            "部隊|歩兵 b|行動|弓兵 b4|斥候 a|斥候|"
            "ひく|a|配値|訂正 b|もし 攻撃|攻撃一覧|"
            "判定 歩兵 弓兵|修正 5 弓兵 a|取り消し|"
            "攻撃|反計|部隊|振り返り 3|ルール 反計|投了 南|部隊|再戦",
        ),
        (
            "senjo",
            f"{SURROUNDED}; set d4 north medic",
            "攻撃一覧|攻撃 d4|変陣 a1|判定 盾兵 将軍 将軍|b3を攻撃|はい|ルール押し出し|ルール 死士|"
            "衝突 b2 前|投了 北",
        ),
        ("senjo", FORMED, "歩兵をb1に入場|変陣 a3 左回り|パス|やり直し|ヒント"),
    ],
)
def test_japanese_play_shows_no_english(record, game, position, lines):
    always = ("ヘルプ", "ヘルプ 入力", "ヘルプ 訂正", "履歴", "ルール", "ルール ハウスルール")
    output = record(game, position).play(*lines.split("|"), *always, lang="ja").output
    shown = re.sub(r"referee \w+|\S*\.txt", "", output)  # a command to type, and files' names
    assert re.findall("[A-Za-z]{2,}", shown) == []
