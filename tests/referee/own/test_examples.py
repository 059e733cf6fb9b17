"""The games in docs/examples. Expected values are worked out from their rules.yaml and cards."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from referee.games import find_dealer
from referee.own.dealer import Deal
from referee.own.trust import grant_trust
from referee.record.match import begin
from referee.simulate.greedy import greedy_choice
from referee.table.opening import new_header
from tests.referee.sittings import flat

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"


@pytest.fixture
def example(referee):
    def trusted_copy(name):
        grant_trust(folder := Path(shutil.copytree(EXAMPLES / name, name)))
        return folder

    return trusted_copy


@pytest.fixture
def table(referee, example):
    """Start a record at a real table. What is returned enters a line, and gives the answer."""

    def start(name, options):
        referee("new", example(name), "g.txt", *options.split())

        def enter(line):
            result = referee("do", "g.txt", line)
            assert result.exit_code == 0, result.output
            return flat(result.stdout)

        return enter

    return start


def position(referee):
    return json.loads(referee("replay", "--json", "g.txt").stdout)


def each(now, label):
    return [now[seat][label] for seat in ("south", "west", "north") if seat in now]


@pytest.mark.parametrize(("name", "games"), [("fair-weather", 3), ("moss-garden", 5)])
def test_every_number_of_players_passes_the_check(referee, example, name, games):
    result = referee("check", example(name), "--games", games, "--rule", "hand=3")
    assert result.stdout == f"No problem was found in {games} games.\n"


@pytest.mark.parametrize("name", ["fair-weather", "moss-garden"])
def test_they_print_and_the_proofreader_finds_nothing(gunbai, name):
    assert gunbai("build", EXAMPLES / name).exit_code == 0
    assert json.loads(gunbai("proof", EXAMPLES / name, "--json").stdout)["findings"] == []


@pytest.mark.parametrize(
    ("cards", "tricks"),
    [
        ("5 wind; 9 wind; 7 wind", [0, 1, 0]),
        ("5 wind; 10 snow; 4 wind", [1, 0, 0]),
        ("10 wind; 1 rain; 9 wind", [0, 1, 0]),
        ("10 wind; 1 rain; 3 rain", [0, 0, 1]),
    ],
)
def test_the_highest_trump_or_else_the_highest_of_the_suit_led_wins(referee, table, cards, tricks):
    table("fair-weather", "--players 3")(f"2 rain; predict ?; predict ?; predict ?; {cards}")
    now = position(referee)
    assert each(now, "tricks") == tricks
    assert now["active"] == ("south", "west", "north")[tricks.index(1)]


def test_suit_must_be_followed(referee, table):
    enter = table("fair-weather", "--players 3")
    enter("seed 1")
    enter("set hand south 1-sun 2-sun; set hand west 3-sun 4-sun 5-rain; set hand north 6-rain")
    enter("predict 1-sun; predict 3-sun; predict 6-rain; play 2-sun")
    assert "Follow suit if you can." in flat(referee("do", "g.txt", "5 rain").stderr)
    assert "trick: 2 Sun, 4 Sun" in enter("4 sun")


def test_a_right_forecast_earns_the_bonus(referee, table):
    enter = table("fair-weather", "--players 3 --rule hand=2")
    enter("2 rain; predict ?; predict ?; predict ?; 9 wind; 3 wind; 4 wind")
    # The 6 forecasts one trick, the 5 none and the 7 two.
    said = enter("6 sun; 5 sun; 7 sun")
    assert "2 cards each: deck → every player's hand." in said
    enter("8 snow")
    now = position(referee)
    assert (each(now, "score"), now["active"]) == ([1 + 4, 0 + 4, 0], "west")


def test_equal_scores_draw_after_the_last_deal(referee, table):
    enter = table("fair-weather", "--players 3 --rule hand=2 --name Ann")
    enter("2 rain; set deal 3; set score west 1; predict 6-sun; predict 5-sun; predict 7-sun")
    assert "Ann forecast 1, took 1 and scores 5." in enter("9 wind; 3 wind; 4 wind")
    assert position(referee)["result"]["draw"] == ["south", "west"]


def test_an_illegal_first_choice_against_the_computer(referee, example):
    line = f"play g.txt --game {example('fair-weather')} --against random"
    result = referee(*line.split(), typing="play 9-sun")
    assert "do not offer that" in result.stderr
    assert "predict ?" not in flat(result.stdout)


@pytest.mark.parametrize(
    ("garden", "points"),
    [
        ("stone stone", 0),
        ("stone stone stone stone", 11 + 2),
        ("maple maple maple", 8),
        ("carp carp", 0),
        ("carp carp pond", 4 + 4 + 1),
        ("lantern", 7 // 2),
        ("lantern lantern", 7),
        ("bridge pine pine", 2 + 1 + 1),
    ],
)
def test_a_garden_scores_as_its_cards_say(referee, table, garden, points):
    enter = table("moss-garden", "--players 2 --rule hand=1 --rule seasons=1")
    enter(f"set garden south {garden}; pick moss; pick lantern")
    now = position(referee)
    assert (now["south"]["score"], now["turn"]) == (points + 2, 2)


def test_picks_are_turned_up_together_and_only_pines_stay(referee, table):
    enter = table("moss-garden", "--players 2 --rule hand=1")
    assert "pick ?" in enter("show")
    enter("pick ?; pick ?; pine; moss")
    assert [one["cards"] for one in each(position(referee), "garden")] == [["pine"], []]


@pytest.mark.parametrize(("season", "taker"), [(1, "West"), (2, "North")])
def test_hands_change_direction_with_the_season(table, season, taker):
    enter = table("moss-garden", "--players 3")
    enter("seed 1")
    enter("set hand south moss pine; set hand west moss carp; set hand north moss pond")
    said = enter(f"set season {season}; moss; moss; moss")
    assert f"South's goes to {taker}." in said
    assert f"hand: {'Pond' if season == 1 else 'Carp'}" in said


def test_a_card_without_an_id_is_looked_up_with_its_text(referee, example):
    assert "3 Stones score 2/0/11" in referee("rule", example("moss-garden"), "stone").stdout


def test_greedy_picks_with_care_though_its_pick_is_not_yet_turned_up(example):
    header = new_header(example("moss-garden"))
    lines = ("seed 1", "set garden south stone stone", "set hand south moss pond pine stone carp")
    match, _ = begin(header).play([tuple(line.split()) for line in lines])
    dealer = find_dealer(header.rules())
    view = dealer.view(Deal(match.state, []), 0)
    assert {greedy_choice(dealer, view, Random(seed)) for seed in range(8)} == {("pick", "stone")}
