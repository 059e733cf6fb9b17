"""`--cards`: a designer's edited copy of a game."""

import csv
import json
import shutil

import pytest

from gunbai.inputs.files import BUNDLED_CARDS
from referee.games import GAME_NAMES
from tests.referee.sittings import SURROUNDED, flat


@pytest.fixture
def edited(tmp_path):
    """Copy a game, and give some of its rows new cells. A row with None goes."""

    def edit(game, **changes):
        folder = tmp_path / "mine" / game
        shutil.copytree(BUNDLED_CARDS / game, folder, dirs_exist_ok=True)
        with (folder / "cards.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = {row["id"]: row for row in csv.DictReader(file)}
        first = next(iter(rows.values()))
        for card, cells in changes.items():
            rows[card] = cells and {**rows.get(card, {**first, "id": card}), **cells}
        with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, first)
            writer.writeheader()
            writer.writerows(filter(None, rows.values()))
        return folder

    return edit


def settings(folder):
    return (folder / "game.txt").read_text(encoding="utf-8").splitlines()[2:]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_printed_game_is_the_standard_one(referee, tmp_path, game):
    assert referee("new", game, "game.txt").exit_code == 0
    assert settings(tmp_path) == []


def test_a_record_keeps_its_numbers_and_names_whatever_becomes_of_the_list(
    referee, edited, tmp_path
):
    folder = edited(
        "senjo",
        infantry={"value": "6", "name_en": "Pike Man"},
        shield={"copies": "5", "strength": "4.0"},
    )
    referee("new", "senjo", "game.txt", "--cards", folder)
    shutil.rmtree(folder)
    assert settings(tmp_path) == [
        "card shield copies 5",
        "card infantry value 6",
        "name infantry en Pike Man",
    ]
    said = referee("do", "game.txt", f"{SURROUNDED.replace('infantry', 'pike')}; attack b3").stdout
    assert "Pike man 6 + assassin 3 = 9, and a shield needs 8." in said
    assert json.loads(referee("replay", "--json", "game.txt").stdout)["south"]["deck"] == 18


@pytest.mark.parametrize(
    "named", ["mine", "mine/senjo", "mine/senjo/game.yaml", "mine/senjo/cards.csv"]
)
def test_the_copy_may_be_named_in_any_natural_way(referee, edited, named):
    edited("senjo", shield={"strength": "5"})
    result = referee(
        "judge", "senjo", "shield", "--by", "infantry", "--by", "assassin", "--cards", named
    )
    assert "= 8, but a shield needs 10." in result.stdout


def test_a_house_rule_s_edited_default_is_recorded_unless_overridden(referee, edited, tmp_path):
    rules = edited("hoisen") / "rules.yaml"
    text = rules.read_text(encoding="utf-8").replace("default: 6", "default: 9")
    rules.write_text(text.replace("default: open", "default: blind"), encoding="utf-8")
    referee("new", "hoisen", "game.txt", "--cards", "mine", "--rule", "raid=open")
    assert settings(tmp_path) == ["rule margin 9", "rule raid open"]


def test_a_card_that_is_left_out_cannot_be_played(referee, edited, tmp_path):
    edited("hoisen", showdown=None, scout=None, raid={"copies": "0"}, dragon={"copies": "0"})
    referee("new", "hoisen", "game.txt", "--cards", "mine")
    assert settings(tmp_path) == [f"card {card} copies 0" for card in ("raid", "scout", "showdown")]
    assert "not among this game's cards" in flat(
        referee("do", "game.txt", "f; w; s; u; i b; showdown").stderr
    )


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        (
            {"dragon": {"kind": "action"}},
            'line 26: The referee does not know how the new card "dragon" behaves',
        ),
        ({"cavalry": {"id": "infantry"}}, 'line 3: The id "infantry" is already used on line 2'),
        (
            {"attack": {"draw": "1"}},
            'line 6: The referee does not know what "draw" does on the card attack',
        ),
        ({"attack": {"kind": "unit"}}, '"attack" only with the kind action'),
        ({"cavalry": {"points": "two"}}, 'line 3: "two" is not a whole number'),
        ({"cavalry": {"beats": ""}}, 'needs something in the column "beats"'),
        ({"cavalry": {"beats": "navy"}}, "Choose from: infantry, cavalry, archer"),
        ({"cavalry": {"copies": "0"}, "archer": {"copies": "0"}}, "at least 8 unit cards"),
    ],
)
def test_what_the_referee_does_not_know_is_refused_by_name(
    referee, edited, tmp_path, changes, said
):
    result = referee("new", "hoisen", "game.txt", "--cards", edited("hoisen", **changes))
    assert result.exit_code == 1
    assert said in result.stderr
    assert not (tmp_path / "game.txt").exists()


def test_resuming_with_other_cards_keeps_the_record_s_and_says_so(record, referee, edited):
    table = record("senjo", SURROUNDED)
    folder = edited("senjo", shield={"strength": "9"})
    result = referee("play", table.path, "--cards", folder, typing="attack b3\n")
    assert "keeps the numbers" in result.stderr
    assert table.added() == ["attack b3"]


def test_play_asks_which_game_only_if_the_cards_leave_it_open(referee, edited):
    folder = edited("senjo", shield={"strength": "9"})
    said = referee("play", "--cards", folder).stdout
    assert "The record is senjo-" in said
    assert "Which game" not in said
    edited("hoisen")
    assert "Which game" in referee("play", "--cards", folder.parent).stdout
