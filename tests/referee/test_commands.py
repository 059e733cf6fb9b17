"""The one-shot commands, and the command line around them."""

import subprocess
import sys

import pytest
from click.shell_completion import ShellComplete

from gunbai import __version__
from gunbai.cardset.load import load_game
from gunbai.inputs.files import BUNDLED_CARDS
from referee import cli
from referee.games import GAME_NAMES
from referee.table.table import Table
from tests.referee.sittings import ENVIRONMENT, FACING, flat


@pytest.mark.parametrize(
    ("fight", "said"),
    [
        ("hoisen cavalry infantry", "The attacking cavalry beats the defending infantry."),
        (
            "hoisen 騎兵 弓兵",
            "The attacking cavalry goes back into the unit deck. Its owner also loses 1",
        ),
        ("hoisen c a --rule archer=attacking", "unit deck. (Rule hoisen.battle)"),
        ("hoisen cavalry cavalry", "The attacking cavalry wins"),
        ("hoisen infantry infantry", "tie, and both stay"),
        ("包囲戦 archer archer --fierce", "so the attacking archer wins"),
        (
            "senjo shield --by infantry --by assassin",
            "Infantry 5 + assassin 3 = 8, and a shield needs 8.",
        ),
        ("senjo shield --by inf+archer --by cavalry", "Infantry 5 + cavalry 0 (shielded) = 5, but"),
        (
            "senjo general --by as --by as --by medic",
            "= 10, and a general needs 10. The general is destroyed, and is worth 7.",
        ),
        ("senjo medic --by general", "not surrounded"),
        ("senjo medic --by daredevil", "Daredevil 4, and a medic needs 4."),
        (
            "senjo medic --by shield+archer --by inf+archer",
            "0 (it only surrounds) + infantry 3 + support 1 = 4",
        ),
        (
            "senjo medic --by general --by medic --rule surround=opposite",
            "only if 2 of the attackers",
        ),
    ],
)
def test_judge_settles_one_fight(referee, fight, said):
    result = referee("judge", *fight.split())
    assert result.exit_code == 0
    assert said in flat(result.stdout)


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("judge hoisen cavalry", 2, "attacker and the defender"),
        ("judge senjo shield", 2, "1 to 4 attackers"),
        ("judge hoisen cavalry shield", 1, "infantry, cavalry, archer"),
        ("judge senjo s --by medic", 1, "shield or strategist"),
        ("judge senjo medic --by general+medic", 1, "Choose from: archer"),
        ("rule senjo medick", 1, 'Did you mean "medic"?'),
        ("--lang ja rule senjo zzz", 1, "ルールはありません"),
        ("new chess game.txt", 2, "hoisen"),
        ("simulate .", 2, "nor a folder with a game.yaml"),
        ("build", 2, 'Try "gunbai build".'),
        ("repaly", 2, 'Did you mean "replay"?'),
    ],
)
def test_a_wrong_question_is_explained(referee, arguments, status, said):
    result = referee(*arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert said in result.stderr


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ("senjo 将軍", "Worth 7 points to the enemy"),
        ("senjo general --lang ja", "相手は7点を得る"),
        ("senjo flank", "[senjo.side-entry]"),
        ("senjo 壊走", "[senjo.rout]"),
        ("hoisen margin", "House rule margin=6"),
        ("hoisen STARV", "[hoisen.starvation]"),
        ("hoisen toss a coin", "[hoisen.setup]"),
        ("hoisen house", "raid=open|blind"),
    ],
)
def test_rule_finds_a_card_or_rule_in_either_language(referee, asked, said):
    assert said in flat(referee("rule", *asked.split()).stdout)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_id_that_a_refusal_can_cite_can_be_looked_up(record, game):
    reference = Table(record(game).path, "en").reference()
    for rule in load_game(BUNDLED_CARDS / game).rulebook.rules:
        title, text, *_ = reference.answer(rule)[0]
        assert f"[{rule}]" in title
        assert not set("{}") & set("".join(text))


def test_do_takes_a_house_rule_once(record):
    table = record("hoisen")
    assert table.do("rule margin 8").exit_code == 0
    assert "twice" in table.do("rule margin 9").stderr
    assert table.added() == ["rule margin 8"]


def test_undo_stops_at_the_header(record, referee):
    table = record("hoisen", "rule margin 8; general south wise")
    assert [referee("undo", table.path).exit_code for _ in range(2)] == [0, 1]
    assert table.path.read_text() == "gunbai 1\ngame hoisen\nrule margin 8\n"


def test_version_and_help(referee):
    assert referee("--version").stdout == f"referee, version {__version__}\n"
    for name in cli.COMMANDS:
        assert f"\n    referee {name}" in referee(name, "--help").stdout


def test_the_shell_completes_commands_games_and_legal_entries(record):
    def offered(*words):
        shell = ShellComplete(cli.referee, {}, "referee", "_REFEREE_COMPLETE")
        return [item.value for item in shell.get_completions(list(words[:-1]), words[-1])]

    path = str(record("hoisen", FACING).path)
    assert offered("r") == ["replay", "rule"]
    assert offered("new", "s") == ["senjo"]
    assert offered("do", path, "ch") == ["charge"]
    assert offered("do", path, "charge", "") == ["b"]
    assert offered("do", "absent.txt", "") == []


def test_commands_on_a_record_import_nothing_heavy(record):
    script = """
import sys
from referee.cli import referee
for command in (["do", "attack"], ["undo"], ["show"], ["replay", "--json"]):
    referee([command[0], sys.argv[1], *command[1:]], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""
    arguments = [sys.executable, "-c", script, record("hoisen", FACING).path]
    modules = subprocess.run(arguments, env=ENVIRONMENT, capture_output=True, check=True).stderr
    loaded = set(modules.decode().split())
    heavy = {
        "rich",
        "prompt_toolkit",
        "yaml",
        "jinja2",
        "reportlab",
        "charset_normalizer",
        "asyncio",
    }
    heavy |= {"referee.games.senjo", "referee.simulate.bots", "filelock"}
    assert "referee.games.hoisen" in loaded
    assert loaded & heavy == (
        {"filelock", "asyncio"} & loaded if sys.platform == "win32" else set()
    )
