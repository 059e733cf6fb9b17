"""Rows with new ids in a copy of Hoisen or Senjo."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from tests.referee.sittings import flat

HOISEN = {
    "militia": {"kind": "unit", "copies": 2, "points": 1},
    "lancer": {"kind": "unit", "copies": 2, "points": 3, "like": "cavalry"},
    "sniper": {"kind": "unit", "copies": 2, "like": "archer", "value": 2},
    "convoy": {"kind": "action", "copies": 1, "like": "supply", "draw": 3},
    "parry": {"kind": "action", "copies": 1, "like": "counter", "draw": 0},
    "steward": {"kind": "general", "copies": 1, "like": "chancellor", "draw": 2},
}
SENJO = {
    "militia": {"kind": "unit", "copies": 3, "strength": 1, "name_ja": "民兵"},
    "lancer": {"kind": "unit", "copies": 1, "strength": 3, "like": "cavalry"},
    "wall": {"kind": "unit", "copies": 1, "strength": 2, "like": "shield"},
    "slinger": {"kind": "unit", "copies": 1, "like": "archer", "value": 2},
    "monk": {"kind": "unit", "copies": 1, "strength": 1, "like": "Medic"},
    "feint": {"kind": "stratagem", "copies": 1, "like": "weave"},
}
NEW = {"hoisen": HOISEN, "senjo": SENJO}
TACTICS = "general south steward; general north wise; set turn 3 south tactics"


@pytest.fixture
def copy(gunbai, referee):
    """Make the folder "mine": a bundled game with these rows added or changed."""

    def make(game, changes):
        gunbai("init", "mine", "--from", game)
        with Path("mine/cards.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = {row["id"]: row for row in csv.DictReader(file)}
        columns = dict.fromkeys([*next(iter(rows.values())), "like"])
        for card, cells in changes.items():
            rows[card] = rows.get(card, {"id": card, "name_en": card.title()}) | cells
        with Path("mine/cards.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, columns)
            writer.writeheader()
            writer.writerows(rows.values())
        return "mine"

    return make


@pytest.fixture
def played(copy, referee):
    """The JSON of a record with the new cards and these lines. Its folder is gone by then."""

    def play(game, lines):
        assert referee("new", copy(game, NEW[game]), "g.txt").exit_code == 0
        shutil.rmtree("mine")
        with Path("g.txt").open("a", encoding="utf-8") as record:
            record.write(lines.replace(";", "\n"))
        return json.loads(referee("replay", "--json", "g.txt").stdout)

    return play


@pytest.mark.parametrize(
    ("ours", "theirs", "left"),
    [
        ("militia", "infantry", ["b3", "b4"]),
        ("lancer", "infantry", ["b3"]),
        ("archer", "lancer", ["b3"]),
        ("cavalry", "lancer", ["b3"]),
        ("sniper", "infantry", ["b4"]),
    ],
)
def test_a_unit_counts_as_its_original_in_a_battle(played, ours, theirs, left):
    lines = f"{TACTICS}; set b3 south {ours}; set b4 north {theirs}; attack"
    assert sorted(played("hoisen", lines)["board"]) == left


def test_a_unit_has_its_own_numbers(played):
    lines = f"{TACTICS}; set b3 south sniper; set b4 north cavalry; set a3 south lancer; attack"
    now = played("hoisen", f"{lines}; lose north unit; lose north unit")
    assert (now["south"]["points"], now["north"]["hand"]["unit"]) == (1 + 3, 2)
    assert now["board"]["a3"] == "south lancer"


def test_an_action_has_its_own_name_and_numbers(played):
    five = "draw unit unit unit action action"  # Convoy's 3 and the Steward's 2
    lines = (
        f"{TACTICS}; supply; draw unit; convoy; {five}; end; draw unit; return unit; parry convoy"
    )
    now = played("hoisen", lines)
    assert now["south"]["hand"] == {"unit": 4 + 1 + 3, "action": 4 - 2 + 2 - 1}


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ("convoy; draw unit; convoy", "hoisen.tactics"),
        ("convoy; draw" + " unit" * 6, "hoisen.chancellor"),
        ("counter parry", "hoisen.counter"),
        ("set a3 south lancer; set b3 south lancer; set c3 south lancer", "hoisen.components"),
    ],
)
def test_a_new_card_counts_as_itself(played, lines, rule):
    assert played("hoisen", f"{TACTICS}; {lines}")["error"]["rule"] == rule


def test_senjo_s_abilities_know_the_new_cards(played):
    board = "set b3 north lancer; set a3 south assassin; set b2 south militia; set b1 south slinger"
    # The assassin's 4 against cavalry, the militia's 1 and its support of 2 make 7, of 6.
    lines = f"{board}; set d4 north monk; set turn 3 south; attack b3; rescue d4; feint b1 b2"
    now = played("senjo", lines)
    assert now["board"] == {"a3": "south assassin", "b1": "south militia", "b2": "south slinger"}
    assert (now["south"]["points"], "feint" in now["south"]["stratagems"]) == (1, False)
    assert "weave" in now["south"]["stratagems"]


@pytest.mark.parametrize(
    ("lines", "entered"),
    [
        ("flank a2", None),
        ("flank lancer a2", "south lancer"),
        ("flank a2 cavalry", "south cavalry"),
        ("set d1 south lancer; flank a2", "south cavalry"),
        ("set pile north cavalry 3; flank a2", "south lancer"),
        ("set a2 north wall; flank lancer a2", None),
    ],
)
def test_flank_names_the_unit_only_if_two_could_be_meant(played, lines, entered):
    now = played("senjo", f"set b2 south militia; set turn 3 south; {lines}")
    assert now.get("board", {}).get("a2") == entered


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ({"spy": {"kind": "stratagem"}}, "name one of weave, ambush, ram, wheel"),
        ({"spy": {"like": "wave"}}, '"wave" is not one'),
        ({"spy": {"kind": "unit", "like": "weave"}}, "only with the kind stratagem"),
        ({"spy": {"kind": "unit"}}, 'needs something in the column "strength"'),
        ({"pass": {"like": "weave"}}, "already means something"),
        ({"b2": {"strength": 1}}, "already means something"),
        ({"a spy": {"strength": 1}}, "one word"),
        ({"ram": {"like": "weave"}}, "is a standard card"),
    ],
)
def test_a_row_that_cannot_be_played_is_refused_at_its_line(copy, referee, row, said):
    result = referee("new", copy("senjo", row), "g.txt")
    assert (result.exit_code, "cards.csv, line 1" in result.stderr) == (1, True)
    assert said in result.stderr


@pytest.mark.parametrize("game", NEW)
def test_the_bots_play_every_new_card(copy, referee, game):
    line = f"simulate {game} --games 12 --bot random --workers 1 --versus-cards"
    answer = json.loads(referee(*line.split(), copy(game, NEW[game]), "--json").stdout)
    figures = answer["versus"]["figures"]
    used = {card for card, figure in figures["cards"].items() if figure["value"]}
    used |= {card for card, figure in figures.get("generals", {}).items() if figure["games"]}
    assert set(NEW[game]) <= used
    report = referee("simulate", game, "--games", 1, "--versus-cards", "mine").stdout
    assert "lancer (like cavalry)" in flat(report)


@pytest.mark.parametrize("game", NEW)
def test_new_cards_print(copy, gunbai, game):
    result = gunbai("build", copy(game, NEW[game]), "--lang", "en")
    assert result.exit_code == 0, result.stderr


@pytest.mark.parametrize("game", NEW)
def test_the_printed_examples_hold_with_new_cards_too(copy, referee, game):
    assert referee("check", game, "--games", 3).exit_code == 0
    assert referee("check", copy(game, NEW[game]), "--games", 3).exit_code == 0


@pytest.mark.parametrize(
    ("game", "changes", "said"),
    [
        (
            "hoisen",
            {"infantry": {"points": 1}},
            '"scout": It gives "south points" as "3", but the rules make that "2"',
        ),
        ("hoisen", {"archer": {"beats": "infantry"}}, '"attack": It gives "c3" as "none"'),
        ("senjo", {"assassin": {"value": 3}}, '"attack": The referee refuses "attack b3". '),
        ("senjo", {"medic": {"strength": 3}}, '"shield": It gives "refused" as "senjo.force"'),
        (
            "senjo",
            {"medic": {"name_en": "Monk"}},
            'still says "Medic" for the card that is now called "Monk"',
        ),
        ("senjo", {"wheel": {"copies": 0}}, '"breakthrough": The referee refuses "wheel b3 cw"'),
    ],
)
def test_a_worked_example_that_has_gone_wrong_is_reported(copy, referee, game, changes, said):
    result = referee("check", copy(game, changes), "--games", 1)
    assert result.exit_code == 1
    assert said in flat(result.stdout)
    assert "rules.yaml, line" in flat(result.stdout)


def test_a_name_may_hold_an_emoji(copy, referee):
    painter = "Painter \U0001f469\u200d\U0001f3a8"
    referee("new", copy("senjo", {"painter": {"strength": 1, "name_en": painter}}), "g.txt")
    assert f"name painter en {painter}\n" in Path("g.txt").read_text("utf-8")
    assert referee("replay", "g.txt").exit_code == 0
