"""Hoisen's battles and action cards."""

import pytest

from referee.games.hoisen.rules.events import Lost
from tests.referee.games.tables import hoisen

FOUR = "a3 infantry, a2 archer, b3 cavalry, c3 archer"
FULL = (
    "a3 archer, a2 archer, a1 archer, b3 archer, b2 archer, b1 archer,"
    "c3 cavalry, c2 cavalry, c1 cavalry"
)


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        ("infantry", "archer", ["a3"]),
        ("archer", "cavalry", ["a3"]),
        ("cavalry", "infantry", ["a3"]),
        ("archer", "infantry", ["a4"]),
        ("cavalry", "archer", ["a4"]),
        ("infantry", "cavalry", ["a4"]),
        ("cavalry", "cavalry", ["a3"]),
        ("infantry", "infantry", ["a3", "a4"]),
        ("archer", "archer", ["a3", "a4"]),
    ],
)
def test_battle(attacker, defender, left):
    table = hoisen(f"a3 {attacker}", f"a4 {defender}").do("attack")
    assert sorted(table.state.units()) == left
    assert table.state.decks[0] == 15 - 4 - len(left)


def test_scout_fights_once_in_one_lane_and_draws_one():
    table = hoisen("a3 infantry, b3 infantry", "a4 archer, a5 archer, b4 archer").do("scout a")
    assert table.north == "a4 archer, b4 archer"
    assert table.refuses("end") == "draw-choice"
    assert table.do("draw unit").state.hands[0] == (3, 2)


def test_attack_fights_once_in_every_contested_lane_of_a_rank_that_is_not_full():
    table = hoisen("a3 infantry, c3 cavalry", "a4 archer, a5 archer, b4 archer, c4 infantry")
    assert table.do("attack").north == "a4 archer, b4 archer"


def test_charge_goes_on_until_the_lane_is_not_contested():
    table = hoisen("a3 infantry, a2 cavalry, b3 cavalry", "a4 archer, a5 cavalry, b4 infantry")
    table.do("charge a")
    assert (table.south, table.north) == ("a3 cavalry, b3 cavalry", "b4 infantry")


def test_charge_tie_ends_only_that_lane_of_a_showdown():
    north = "a4 archer, a5 infantry, a6 archer, b4 infantry, b5 cavalry"
    table = hoisen("a3 infantry, b3 cavalry", north).do("showdown")
    assert table.north == "a4 infantry, a5 archer"


@pytest.mark.parametrize("action", ["scout a", "attack", "charge b", "showdown"])
def test_needs_target_a_battle_needs_a_contested_lane(action):
    assert hoisen("a3 archer", "b4 archer").refuses(action) == "needs-target"


@pytest.mark.parametrize(
    ("south", "hands", "action"),
    [
        ("", "8 9 7 8", "supply"),
        ("", "0 3 2 3", "muster archer a"),
        (FULL, "2 3 2 3", "muster infantry a"),
        ("", "2 3 2 3", "raid a3"),
        ("", "2 3 2 3", "messenger a4"),
        ("a3 archer", "2 3 2 3", "messenger a2"),
        ("a3 archer", "2 3 2 3", "stratagem take a4"),
        ("a3 archer", "2 3 2 3", "stratagem swap b3 archer"),
    ],
)
def test_needs_target(south, hands, action):
    assert hoisen(south, hands=hands).refuses(action) == "needs-target"


def test_a_played_card_is_in_no_deck_until_its_effect_is_complete():
    table = hoisen(hands="2 9 2 8").do("supply")
    assert (table.state.hands[0], table.state.decks) == ((2, 8), (11, 0))
    assert table.refuses("draw action") == "draw-choice"
    assert table.do("draw unit unit").state.decks == (9, 1)


def test_supply_draws_one_or_two_from_either_deck():
    assert hoisen().do("supply; draw unit").state.hands[0] == (3, 2)
    assert hoisen().do("supply; draw unit action").state.hands[0] == (3, 3)


def test_archer_takes_a_card_for_each_unit_after_all_the_battles():
    table = hoisen("a3 archer", "a4 cavalry, a5 cavalry").do("charge a")
    assert table.north == ""
    assert table.refuses("end") == table.refuses("lose south unit") == "archer"
    table.do("lose north unit; lose north action")
    assert table.refuses("lose north unit") == "turn"
    assert (table.state.hands[1], table.state.decks) == ((1, 2), (11, 13))


def test_archer_works_in_defence_and_picks_before_the_scout_draws():
    table = hoisen("a3 cavalry", "a4 archer").do("scout a")
    assert table.refuses("draw unit") == "archer"
    assert table.do("lose south unit; draw action").state.hands[0] == (1, 3)


@pytest.mark.parametrize("picks", ["south unit; lose north unit", "north unit; lose south unit"])
def test_archer_picks_of_both_sides_come_in_any_order(picks):
    table = hoisen("a3 archer, b3 cavalry", "a4 cavalry, b4 archer").do(f"attack; lose {picks}")
    assert table.state.hands == ((1, 2), (1, 3))


def test_archer_picks_beyond_an_empty_hand_lapse():
    table = hoisen("a3 archer", "a4 cavalry, a5 cavalry", hands="2 3 0 1").do("charge a")
    assert table.refuses("lose north unit") == "archer"
    assert table.do("lose north action").result == ("south", "starvation")


def test_a_scout_played_as_the_last_card_survives_an_archer():
    table = hoisen("a3 cavalry", "a4 archer", hands="0 1 2 3").do("scout a; draw unit")
    assert (table.state.hands[0], table.result) == ((1, 0), None)


def test_house_archer_attacking_takes_nothing_in_defence():
    table = hoisen("a3 archer, b3 cavalry", "a4 cavalry, b4 archer", rules={"archer": "attacking"})
    assert table.do("attack").state.picks == (0, 1)


def test_muster_deploys_one_unit_for_the_leader():
    table = hoisen("a3 archer")
    assert table.refuses("muster archer a archer b") == "muster"
    assert table.do("muster archer a; draw unit").south == "a2 archer, a3 archer"


def test_muster_compares_points_once_and_allows_one_or_two():
    assert hoisen().do("muster infantry a cavalry a").south == "a2 cavalry, a3 infantry"
    assert hoisen().do("muster infantry b").south == "b3 infantry"
    assert hoisen(hands="3 3 2 3").refuses("muster archer a archer b archer c") == "muster"
    assert hoisen(hands="1 3 2 3").refuses("muster archer a archer b") == "muster"


def test_formation_rearranges_up_to_four_and_some_may_stay():
    table = hoisen(FOUR).do("formation a3-b3 b3-a2 a2-a3")
    assert table.south == "a2 cavalry, a3 archer, b3 infantry, c3 archer"


@pytest.mark.parametrize(
    "moves",
    [
        "a3-b3",
        "a3-a3",
        "a3-b3 b3-a3 c3-c3",
        "a3-b3 c3-b3",
        "a3-a4 a4-a3",
        "a3-a2 a2-b3 b3-c3 c3-c2 c2-a3",
    ],
)
def test_formation_keeps_to_four_of_its_own_squares(moves):
    table = hoisen(f"{FOUR}, c2 archer", "a4 infantry")
    assert table.refuses(f"formation {moves}") == "formation"


def test_formation_needs_four_units_unless_the_house_says_any():
    three, swap = "a3 infantry, b3 archer, c3 archer", "formation a3-b3 b3-a3"
    assert hoisen(three).refuses(swap) == "formation"
    table = hoisen("a3 infantry, b3 archer", rules={"formation": "any"})
    assert table.do(swap).south == "a3 archer, b3 infantry"


@pytest.mark.parametrize(("rules", "seen"), [({}, True), ({"raid": "blind"}, False)])
def test_raid_trades_an_own_unit_for_an_enemy_card(rules, seen):
    table = hoisen("a3 archer, a2 infantry", "a4 archer", rules=rules)
    assert table.refuses("raid a4") == "raid"
    table.do("raid a3; lose north action")
    assert (table.south, table.state.hands[1]) == ("a3 infantry", (2, 2))
    assert table.told(Lost) == [Lost(1, "action", seen)]


def test_messenger_reaches_either_side_and_any_rank():
    table = hoisen("a3 archer", "b4 archer, b5 infantry").do("messenger b5 a3")
    assert (table.south, table.north) == ("", "b4 archer")


def test_messenger_names_units_by_where_they_stood():
    table = hoisen("", "a4 archer, a5 cavalry, a6 infantry")
    assert table.refuses("messenger a4 a4") == table.refuses("messenger a4 a5 a6") == "messenger"
    assert table.do("messenger a4 a5").north == "a4 infantry"


def test_stratagem_takes_any_unit_into_the_hand():
    table = hoisen("", "a4 archer, a5 cavalry, a6 infantry").do("stratagem take a5")
    assert (table.north, table.state.hands[0]) == ("a4 archer, a5 infantry", (3, 2))


def test_stratagem_exchanges_one_or_two_together():
    table = hoisen("a3 infantry, b3 archer, c3 archer", "a4 infantry, b4 infantry, c4 infantry")
    # The infantry that the first exchange would free is not yet in the hand for the second.
    assert table.refuses("stratagem swap a3 archer b3 infantry") == "components"
    assert table.refuses("stratagem swap a3 archer b3 archer c3 archer") == "exchange"
    assert table.refuses("stratagem swap a4 archer") == "exchange"
    table.do("stratagem swap a3 archer b3 cavalry")
    assert (table.south, table.state.hands[0]) == ("a3 archer, b3 cavalry, c3 archer", (2, 2))


def test_counter_cancels_even_the_cost_and_returns_both_cards_after_its_draw():
    table = hoisen("a3 archer").do("counter raid")
    assert (table.south, table.state.decks) == ("a3 archer", (10, 11))
    table.do("draw unit")
    assert (table.state.hands, table.state.decks) == (((2, 2), (3, 2)), (9, 13))


def test_counter_uses_up_the_name_and_is_played_once_a_turn():
    table = hoisen().do("counter supply; draw action")
    assert table.refuses("supply") == "tactics"
    assert table.refuses("counter muster") == "counter"


def test_counter_needs_a_playable_action_and_an_enemy_action_card():
    assert hoisen().refuses("counter attack") == "needs-target"
    assert hoisen().refuses("counter counter") == "counter"
    assert hoisen(hands="2 3 2 0").refuses("counter supply") == "counter"


def test_a_countered_last_card_starves_its_player():
    table = hoisen(hands="0 1 2 3").do("counter supply; draw unit")
    assert table.result == ("north", "starvation")


def test_edited_numbers_are_the_ones_played():
    cards = {
        "archer": {"points": "3", "value": "2"},
        "supply": {"draw": "3"},
        "raid": {"copies": "0"},
    }
    table = hoisen("a3 archer", "a4 cavalry", cards=cards)
    assert table.refuses("raid a3") == "components"
    table.do("attack; lose north unit; lose north unit; supply; draw unit unit unit")
    assert (table.state.points, table.state.hands) == ((3, 0), ((5, 1), (0, 3)))
