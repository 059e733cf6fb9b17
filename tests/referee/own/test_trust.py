"""A designer's file is code, and runs only where the user has said that it may."""

import json
import shutil
from pathlib import Path

import pytest

from referee.own.trust import trust_list

MARK = Path("it-ran")
RECORD = "gunbai 2\ngame stranger\n"


@pytest.fixture
def stranger(gunbai, referee, write):
    """A game that is not trusted, and leaves a mark when it runs."""
    gunbai("init", "stranger", "--referee")
    with Path("stranger/play.py").open("a", encoding="utf-8") as script:
        script.write(f"open({str(MARK.resolve())!r}, 'w').close()\n")
    write("g.txt", RECORD)
    return Path("stranger")


COMMANDS = [
    "check stranger --games 1",
    "check g.txt",
    "simulate stranger --games 1",
    "new stranger h.txt",
    "play --game stranger",
    "play g.txt",
    "rule stranger sailing",
    "show g.txt",
    "do g.txt load ox junk",
    "undo g.txt",
    "replay g.txt",
]


@pytest.mark.parametrize("line", [*COMMANDS, "replay --json g.txt", "judge stranger ox child"])
def test_no_command_runs_a_game_that_is_not_trusted(referee, stranger, line):
    result = referee(*line.split(), typing="")
    assert (result.exit_code, "--trust" in result.output, MARK.exists()) == (1, True, False)


@pytest.mark.parametrize("line", COMMANDS)
def test_trust_is_remembered_outside_the_folder(referee, stranger, line):
    before = {path.name: path.read_bytes() for path in stranger.iterdir()}
    referee(*line.split(), "--trust", typing="")
    assert referee("show", "g.txt").exit_code == 0
    assert MARK.exists()
    assert {path.name: path.read_bytes() for path in stranger.iterdir()} == before


@pytest.mark.parametrize("line", ["build", "list", "proof", "export png"])
def test_the_generator_never_runs_it(gunbai, referee, stranger, line):
    referee("new", "stranger", "h.txt", "--trust")
    MARK.unlink()
    Path("stranger/cards.csv").write_text("id,name,type,weight,fare,kanji,text\nox,Ox,,1,1,,\n")
    assert gunbai(*line.split(), "stranger").exit_code == 0
    assert not MARK.exists()


@pytest.mark.parametrize("line", ["trust", "trust stranger", "--trust", "rule trust yes"])
def test_a_record_cannot_grant_trust(referee, stranger, write, line):
    result = referee("replay", write("g.txt", f"{RECORD}{line}\n"))
    assert (result.exit_code, MARK.exists(), trust_list().exists()) == (1, False, False)


@pytest.mark.parametrize("copy", ["copy", "ferry/inner", "ferry-2"])
def test_trust_is_for_one_folder(referee, ferry, stranger, copy):
    shutil.copytree(stranger, copy)
    assert "--trust" in referee("check", copy).stderr
    assert not MARK.exists()


def test_other_cards_are_read_but_their_rules_are_not_run(referee, ferry, stranger):
    options = ("--games", 1, "--json", "--trust")
    result = referee("simulate", ferry, "--versus-cards", stranger, *options)
    assert "versus" in json.loads(result.stdout)
    assert "--versus-game" in result.stderr
    assert not MARK.exists()
    assert "--trust" in referee("simulate", ferry, "--versus-game", stranger).stderr
    assert referee("simulate", ferry, "--versus-game", stranger, *options).exit_code == 0
    assert MARK.exists()


def test_the_rules_must_lie_in_the_trusted_folder(referee, ferry, stranger):
    settings = ferry / "game.yaml"
    settings.write_text(settings.read_text().replace(": play.py", ": ../stranger/play.py"))
    result = referee("check", ferry)
    assert (result.exit_code, "outside" in result.stderr, MARK.exists()) == (1, True, False)


def test_deleting_its_line_takes_trust_back(referee, ferry):
    assert referee("new", ferry, "h.txt").exit_code == 0
    trust_list().write_text("")
    assert "--trust" in referee("show", "h.txt").stderr
