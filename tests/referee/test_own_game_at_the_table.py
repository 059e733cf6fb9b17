"""A designer's own game gets the prompt and the one-shot commands."""

import json
import random
from pathlib import Path

import pytest
from click.testing import CliRunner

from gunbai.cli import gunbai
from referee.table.commands import COMMANDS
from referee.table.conversation import Conversation
from referee.table.opening import open_table
from referee.terminal.prompt import answer
from referee.terminal.screen import width
from tests.referee.sittings import flat

RECORD = Path("g.txt")


@pytest.fixture
def folder(referee, tmp_path, monkeypatch):
    """The starter game, trusted."""
    monkeypatch.setenv("GUNBAI_HOME", str(tmp_path / "settings"))
    CliRunner().invoke(gunbai, ["init", "my-game", "--referee"], catch_exceptions=False)
    assert "--trust" in referee("new", "my-game", "first.txt").stderr
    assert referee("new", "my-game", "first.txt", "--trust").exit_code == 0
    return "my-game"


def entries():
    return [" ".join(entry) for entry in open_table(RECORD, "en").match.entries]


def test_a_folder_goes_wherever_a_name_does(referee, folder):
    referee("new", folder, RECORD, "--players", 3, "--name", "Ann")
    assert "Turn 2: West" in referee("do", RECORD, "lo child sk").stdout
    assert "Ann (S)" in referee("show", RECORD).stdout
    referee("play", RECORD, "--game", folder, typing="ox junk\nfix 1 noble barge\nset score n 4\n")
    assert entries() == ["load noble barge", "load ox junk", "set score north 4"]
    referee("undo", RECORD, 2)
    assert entries() == ["load noble barge"]
    assert "weight 6" in referee("rule", folder, "ox").stdout


def test_completion_offers_the_designer_s_moves(referee, folder):
    referee("new", folder, RECORD)
    conversation = Conversation(open_table(RECORD, "en"))
    assert conversation.complete("") == ["load"]
    assert conversation.complete("load ox ") == ["skiff", "barge", "junk"]


def test_a_shared_screen_shows_only_the_hand_of_the_player_to_move(referee, folder):
    referee("play", RECORD, "--game", folder, "--seed", 5, "--players", 3, typing="")
    table = open_table(RECORD, "en")
    for seat in range(3):
        hands = [
            next(p for p in one.piles if p.key == "hand") for one in table.reply().scene.players
        ]
        assert [bool(hand.cards) for hand in hands] == [other == seat for other in range(3)]
        table.tap(table.offer().entries("load")[0])


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_whole_game_against_the_computer(referee, folder, capsys, monkeypatch, lang):
    monkeypatch.setenv("COLUMNS", "45")
    referee("play", RECORD, "--game", folder, "--against", "random", "--seed", 2, typing="")
    chance, conversation = random.Random(0), Conversation(open_table(RECORD, lang))
    table = conversation.table
    asides = [name for name in COMMANDS if name not in ("quit", "hint", "undo", "rematch")]
    while table.chooser() is not None:
        answer(conversation, chance.choice(asides))
        made = len(table.dealt.dealt.choices)
        answer(
            conversation, table.voice.entry(choice := chance.choice(table.offer().entries("load")))
        )
        assert table.dealt.dealt.choices[made] == choice
    shown = capsys.readouterr().out
    assert max(map(width, shown.splitlines())) < 45
    assert "seed 2" not in flat(shown)
    assert json.loads(referee("replay", "--json", RECORD).stdout)["result"]


def test_a_copy_of_a_bundled_game_goes_by_its_folder_too(referee):
    CliRunner().invoke(gunbai, ["init", "mine", "--from", "senjo"], catch_exceptions=False)
    cards = Path("mine/cards.csv")
    cards.write_text(cards.read_text("utf-8").replace("Worth **", "Counts as **"), "utf-8")
    assert "Counts as 7" in referee("rule", "mine", "general").stdout
    assert "Counts as 7" in referee("play", "--game", "mine", typing="rule general\n").stdout
    assert referee("judge", "mine", "medic", "--by", "daredevil").exit_code == 0
