"""`referee play` on piped lines."""

from datetime import date

import pytest

from referee.table.conversation import Conversation
from referee.table.table import Table
from referee.terminal.prompt import answer
from tests.referee.sittings import BEGUN, FACING, FORMED, RECORDS, SURROUNDED, flat


def test_with_no_file_it_asks_the_game_and_never_takes_a_name_in_use(referee, tmp_path):
    referee("play", typing="chess\n1\nrule margin 9\nrule margin=8\nf; w; n\n")
    referee("play", typing="戦場\n")
    referee("play", "--game", "hoisen", typing="")
    texts = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert texts == {
        f"hoisen-{date.today()}.txt": "gunbai 1\ngame hoisen\nrule margin 8\n"
        "general south fierce\ngeneral north wise\nfirst north\n",
        f"hoisen-{date.today()}-2.txt": "gunbai 1\ngame hoisen\n",
        f"senjo-{date.today()}.txt": "gunbai 1\ngame senjo\n",
    }


def test_leaving_before_a_game_is_chosen_makes_no_file(referee, tmp_path):
    assert referee("play", typing="quit\nhoisen\n").exit_code == 0
    assert referee("play", "mistyped.txt", typing="").exit_code == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["hoisen-won-01.txt", "senjo-won-01.txt"])
def test_a_whole_record_can_be_piped_in(referee, name):
    sample = RECORDS / "samples" / name
    result = referee("play", "new.txt", typing=sample.read_bytes())
    assert (result.exit_code, result.stderr) == (0, "")
    assert (
        referee("replay", "--json", "new.txt").stdout == referee("replay", "--json", sample).stdout
    )
    assert "The game is over." in result.stdout


def test_a_pass_says_whose_turn_it_gave_up(record):
    # The first turn has one action, so this pass is already North's.
    assert "[pass] North passes." in record("senjo", FORMED).play("e d b; p").stdout


@pytest.mark.parametrize(("word", "found"), [("補給兵", "糧秣"), ("策略", "[senjo.stratagem]")])
def test_rule_knows_both_published_names(referee, word, found):
    assert found in referee("rule", "senjo", word).stdout


def test_a_question_during_a_game_is_not_taken_for_a_house_rule(record):
    result = record("hoisen", BEGUN).play("rule archer ability")
    assert (result.stderr, "[hoisen.archer]" in result.stdout) == ("", True)


def test_a_house_rule_comes_before_the_first_entry(record):
    table = record("hoisen", BEGUN)
    assert "before the first entry" in table.play("rule margin 8").stderr
    assert table.added() == []


@pytest.mark.parametrize(
    ("lines", "added"),
    [
        ("d u|undo", ""),
        ("d u|undo|redo", "end;draw unit"),
        ("attack|counter|undo", "attack"),
        ("attack|counter|undo|undo|redo|redo", "counter attack"),
        ("attack|待った|supply|redo", "supply"),
        ("attack; undo; undo; redo; redo; end", "attack;end"),
        ("attack|quit|end", "attack"),
    ],
)
def test_undo_and_redo_go_by_what_was_typed(record, lines, added):
    table = record("hoisen", FACING)
    table.play(*lines.split("|"))
    assert ";".join(table.added()) == added


def test_a_correction_is_recorded_and_can_be_undone(record):
    table = record("senjo", SURROUNDED)
    table.play("set points north 9")
    assert (table.added(), table.json()["north"]["points"]) == (["set points north 9"], 9)
    table.play("undo")
    assert (table.added(), table.json()["north"]["points"]) == ([], 0)


def test_a_what_if_shows_the_outcome_and_changes_nothing(record):
    table = record("senjo", SURROUNDED)
    said = flat(table.play("try attack b3; pass", "try attack b3; attack b3", "show").stdout)
    assert "Turn 4: North, 2 actions left" in said
    assert "There is no unit on b3." in said
    assert "South 0 pts" in said.rpartition("what-if")[2]
    assert table.added() == []


def test_senjo_s_attacks_are_listed_with_their_sums(record):
    table = record("senjo", f"{SURROUNDED}; set a2 north general")
    said = flat(table.play("attacks").stdout)
    assert "attack b3: Infantry 5 + assassin 3 = 8, and a shield needs 8. It is worth 4." in said
    assert "Too strong on a2: Infantry 3 + assassin 4 = 7, but a general needs 10." in said


def test_hoisen_s_attacks_include_the_rest_of_a_charge(record):
    said = flat(record("hoisen", f"{FACING}; set b2 south archer").play("attacks").stdout)
    assert (
        "Lane b: North's cavalry beats South's infantry. "
        "A charge would go on: South's archer beats North's cavalry."
    ) in said


def test_without_an_action_card_there_is_no_attack(record):
    table = record("hoisen", f"{FACING}; set hand north action 0")
    assert "North has no attack now." in table.play("attacks").stdout


def test_rules_are_quoted_with_the_numbers_of_this_game(record):
    table = record("hoisen", "rule margin 9; card fierce value 2")
    said = flat(table.play("rule encirclement", "rule fierce general").stdout)
    assert "your total is 9 or more ahead" in said
    assert "If you hold 2 or fewer cards" in said


def test_a_change_made_elsewhere_is_taken_up_and_told(record, capsys):
    table = record("hoisen", BEGUN)
    conversation = Conversation(Table(table.path, "en", spoken=True))
    table.do("draw unit")
    answer(conversation, "infantry b")
    assert "changed elsewhere" in capsys.readouterr().out
    table.do("end")
    answer(conversation, "undo")
    assert "Look at the board" in capsys.readouterr().err
    assert table.added() == ["draw unit", "deploy infantry b", "end"]
