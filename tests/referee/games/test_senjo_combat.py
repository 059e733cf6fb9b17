"""Senjo's attacks, sacrifices and wins."""

import pytest

from referee.engine.core import RefusalError
from referee.games.senjo.rules.events import Attack
from tests.referee.games.tables import senjo

PINCER = "a3 infantry, b2 infantry"  # a force of 6 on b3
ALL_FOUR = ("ambush", "ram", "weave", "wheel")


def reckoning(south, target):
    """The force on b3 and the force needed, whether or not it is enough."""
    try:
        (attack,) = senjo(south, f"b3 {target}").do("attack b3").told(Attack)
    except RefusalError as refusal:
        attack = refusal.details["attack"]
    return attack.total, attack.need


@pytest.mark.parametrize(
    ("south", "target", "force", "need"),
    [
        ("a3 infantry, b2 medic, c3 strategist, b4 provisions", "general", 3 + 2 + 1 + 1, 10),
        ("a3 general, b2 cavalry", "infantry", 5 + 4, 6),
        ("a3 infantry, b2 assassin", "shield", 5 + 3, 8),
        ("a3 infantry, b2 assassin", "general", 3 + 4, 10),
        ("a3 infantry, b2 assassin", "cavalry", 3 + 4, 8),
        ("a3 infantry, b2 assassin", "daredevil", 3 + 4, 8),
        ("a3 infantry, b2 assassin", "assassin", 3 + 3, 6),
        ("a3 shield, b2 cavalry", "archer", 0 + 4, 4),
        ("a3 cavalry, b2 archer, c3 medic", "shield", 0 + 0 + 2, 8),
        ("a3 medic, a2 archer, b2 archer, b1 archer", "medic", 2 + 1 + 2 + 1, 4),
        ("a3 medic, a4 archer, b2 medic, c2 archer", "medic", 2 + 2, 4),
        ("a3 shield, a2 archer, b2 medic", "medic", 0 + 2, 4),
        ("a3 infantry, a2 archer, b2 medic, b1 archer", "shield", 5 + 2, 8),
    ],
)
def test_force_defence_and_support(south, target, force, need):
    assert reckoning(south, target) == (force, need)


def test_support_comes_only_from_a_friend_behind_as_its_owner_sees_it():
    assert senjo("a3 infantry, b2 medic", "b3 infantry, b1 archer").refuses("attack b3") == "force"
    table = senjo("b2 infantry", "a2 infantry, b3 medic, b4 archer").do("pass; attack b2")
    assert table.state.points == (0, 3)


def test_an_attack_scores_the_target_discards_a_card_and_moves_nobody():
    table = senjo(PINCER, "b3 infantry, b4 archer").do("attack b3")
    assert (table.south, table.north) == (PINCER, "b4 archer")
    assert (table.state.points, table.state.hands, table.state.decks) == ((3, 0), (3, 4), (16, 16))


def test_an_attack_needs_a_card_to_discard():
    assert senjo(PINCER, "b3 archer").do("set hand south 0").refuses("attack b3") == "discard"


def test_an_attack_needs_an_enemy_with_two_units_beside_it():
    table = senjo("b2 general, a2 cavalry, c2 cavalry", "b3 strategist")
    assert table.refuses("attack b3") == table.refuses("attack b2") == "surround"
    assert table.refuses("attack b1") == "surround"


def test_a_general_is_worth_seven():
    table = senjo("a3 assassin, b2 assassin, c3 medic", "b3 general").do("attack b3")
    assert table.state.points == (7, 0)


def test_house_surround_opposite():
    house = {"rules": {"surround": "opposite"}}
    assert senjo(PINCER, "b3 archer", **house).refuses("attack b3") == "opposite"
    # The two that are opposite have only 4 of the 6.
    assert senjo("a3 medic, c3 medic, b2 medic", "b3 infantry", **house).do("attack b3").north == ""
    assert senjo("a3 general, b4 cavalry", "a4 archer", **house).refuses("attack a4") == "opposite"
    assert senjo("a3 daredevil", "a4 archer", **house).do("attack a4").north == ""


def test_daredevil_attacks_alone_but_needs_double():
    table = senjo("b2 daredevil", "b3 archer, a2 infantry")
    assert table.refuses("attack a2") == "force"
    assert table.do("attack b3").state.points == (2, 0)


def test_medic_is_scored_from_anywhere_and_the_saved_unit_triggers_nothing():
    table = senjo(PINCER, "b3 strategist, d1 medic").do("set stratagem north ram down; attack b3")
    assert table.refuses("pass") == table.refuses("rescue a3") == "medic"
    table.do("rescue d1")
    assert (table.north, table.state.points, table.state.decks) == ("", (2, 0), (16, 17))
    assert (table.state.actions, table.state.stratagems[1]) == (1, ("ambush", "weave", "wheel"))


def test_medic_may_decline():
    table = senjo(PINCER, "b3 infantry, d1 medic").do("attack b3; rescue none")
    assert (table.north, table.state.points) == ("d1 medic", (3, 0))


def test_medic_saves_another_medic_but_not_itself():
    assert senjo(PINCER, "b3 medic").do("attack b3").refuses("rescue none") == "medic"
    table = senjo(PINCER, "b3 medic, d1 medic").do("attack b3")
    assert table.refuses("rescue b3") == "medic"
    assert table.do("rescue d1").state.decks == (16, 17)


@pytest.mark.parametrize(
    ("house", "destroyed", "sacrificed"),
    [("both", True, True), ("destroyed", True, None), ("sacrificed", False, True)],
)
def test_strategist_restores_the_stratagems(house, destroyed, sacrificed):
    table = senjo(f"{PINCER}, d1 strategist", "b3 strategist", rules={"strategist": house})
    for seat in ("south", "north"):
        table.do(f"set stratagem {seat} ram down; set stratagem {seat} wheel down")
    assert (table.do("attack b3").state.stratagems[1] == ALL_FOUR) == destroyed
    assert table.state.stratagems[0] == ("ambush", "weave")
    if sacrificed:
        assert table.do("sacrifice d1").state.stratagems[0] == ALL_FOUR
    else:
        assert table.refuses("sacrifice d1") == "strategist"


def test_strategist_costs_an_action_and_a_point_even_with_no_stratagem_used():
    table = senjo("a1 strategist").do("sacrifice a1")
    assert (table.south, table.state.actions, table.state.points) == ("", 1, (0, 1))


@pytest.mark.parametrize(("turn", "actions"), [(1, 2), (5, 3)])
def test_provisions_give_one_more_action_once(turn, actions):
    table = senjo("a1 provisions, b1 provisions").do(f"set turn {turn} south; sacrifice a1")
    assert (table.state.actions, table.state.points) == (actions, (0, 1))
    assert table.refuses("sacrifice b1") == "provisions"


def test_provisions_come_before_the_first_action():
    assert senjo("a1 provisions").do("enter medic b").refuses("sacrifice a1") == "provisions"


def test_provisions_that_are_destroyed_do_nothing():
    assert senjo(PINCER, "b3 provisions").do("attack b3; pass").state.actions == 2


def test_from_board_only_an_own_strategist_or_provisions_is_sacrificed():
    table = senjo("a1 medic", "a4 strategist")
    assert table.refuses("sacrifice a1") == "sacrifice"
    assert table.refuses("sacrifice a4") == table.refuses("sacrifice b1") == "from-board"


@pytest.mark.parametrize(("had", "result"), [(16, None), (17, ("south", "points"))])
def test_twenty_points_win(had, result):
    assert senjo(PINCER, "b3 infantry").do(f"set points south {had}; attack b3").result == result


def test_house_target():
    table = senjo(PINCER, "b3 infantry", rules={"target": "3"}).do("attack b3")
    assert table.result == ("south", "points")
    assert table.refuses("pass") == "points"


def test_win_order_waits_for_the_medic():
    table = senjo(PINCER, "b3 infantry, d1 medic").do("set points south 17; attack b3")
    assert table.result is None
    assert table.do("rescue d1").result is None


def test_three_units_on_the_enemy_baseline_break_through():
    assert senjo("a4 medic, d3 medic").do("ram d3 d4").result is None
    assert senjo("a4 medic, b4 medic, d3 medic").do("ram d3 d4").result == ("south", "breakthrough")


def test_win_order_counts_a_breakthrough_handed_to_the_enemy():
    table = senjo("d1 archer", "a1 medic, b1 medic, d2 medic").do("weave d1 d2")
    assert table.result == ("north", "breakthrough")


def test_win_order_is_points_then_own_breakthrough_then_the_enemys():
    both = ("a4 medic, b4 medic, c4 medic", "a1 medic, b1 medic, c1 medic")
    assert senjo(*both).do("enter archer d").result == ("south", "breakthrough")
    assert senjo(*both).do("set points south 20; enter archer d").result == ("south", "points")


@pytest.mark.parametrize("card", ["provisions", "strategist"])
@pytest.mark.parametrize(
    ("then", "result"),
    [
        ("attack b3", ("south", "points")),
        ("ram d3 d4", ("south", "breakthrough")),
        ("pass", ("north", "points")),
    ],
)
def test_last_turn_after_a_sacrifice_takes_the_enemy_to_twenty(card, then, result):
    table = senjo(f"{PINCER}, a1 {card}, a4 medic, c4 medic, d3 medic", "b3 infantry")
    assert table.do("set points south 17; set points north 19; sacrifice a1").result is None
    assert table.do(then).result == result


def test_last_turn_is_lost_before_the_draw():
    table = senjo("a1 strategist").do("set points north 19; set deck south 0")
    table.do("enter medic b; sacrifice a1")
    assert (table.result, table.state.hands[0]) == (("north", "points"), 3)


def test_rout_check_is_at_the_draw_and_the_last_card_is_safe():
    table = senjo().do("set deck south 1; enter medic a; pass; pass")
    assert (table.result, table.state.decks[0]) == (None, 0)
    assert table.do("enter medic b").result is None
    assert table.do("pass").result == ("north", "rout")


def test_resigning_is_allowed_while_a_medic_is_awaited():
    table = senjo(PINCER, "b3 infantry, d1 medic").do("attack b3; resign south")
    assert table.result == ("north", "resignation")


def test_edited_numbers_are_the_ones_played():
    cards = {"general": {"strength": "3", "value": "9"}, "provisions": {"value": "2"}}
    table = senjo(f"{PINCER}, a1 provisions", "b3 general", cards=cards)
    table.do("sacrifice a1; attack b3")
    assert (table.state.points, table.state.actions) == ((9, 1), 3)
