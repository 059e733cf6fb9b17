"""Hoisen's set-up, phases, generals and wins. Numbered rulings are named by their rule ids."""

import pytest

from referee.engine.core import RefusalError
from referee.games.hoisen.rules.events import DrawSkipped
from tests.referee.games.tables import Table, hoisen

TWO_RANKS = "a3 archer, a2 cavalry, b3 archer, b2 cavalry, c3 infantry, c2 cavalry"


def test_fifteen_units_and_seventeen_actions_are_dealt_four_and_four():
    state = Table("hoisen").state
    assert (state.hands, state.decks) == (((4, 4), (4, 4)), (7, 9))


def test_each_seat_picks_one_general_and_they_differ():
    table = Table("hoisen").do("general north wise")
    assert table.refuses("general south wise") == "setup"
    assert table.refuses("general north fierce") == "setup"
    assert table.refuses("first south") == "setup"
    table.do("general south fierce; first north")
    assert (table.state.turn, table.state.active) == (1, 1)
    assert table.refuses("first south") == "setup"


def test_a_set_too_small_to_deal_is_refused():
    with pytest.raises(RefusalError):
        Table("hoisen", cards={"archer": {"copies": "0"}, "cavalry": {"copies": "3"}})


def test_the_phases_come_in_order():
    table = hoisen(at="draw")
    assert table.refuses("deploy archer a") == "draw"
    assert table.refuses("draw unit unit") == "draw"
    table.do("draw action")
    assert table.refuses("supply") == table.refuses("end") == "turn"
    table.do("deploy archer a")
    assert table.refuses("deploy archer b") == table.refuses("return unit") == "turn"
    table.do("end")
    assert (table.state.turn, table.state.active, table.state.hands[0]) == (6, 1, (1, 4))


def test_a_unit_deploys_to_the_foremost_free_square():
    table = hoisen("a3 archer", "a4 archer", at="deploy").do("deploy infantry a")
    table.do("end; draw unit; deploy cavalry a")
    assert (table.south, table.north) == ("a2 infantry, a3 archer", "a4 archer, a5 cavalry")
    assert table.state.points == (3, 2)


def test_a_lane_holds_three():
    table = hoisen("a3 archer, a2 archer, a1 archer", at="deploy")
    assert table.refuses("deploy cavalry a") == "deploy"


def test_there_is_no_fifth_infantry():
    table = hoisen("a3 infantry, b3 infantry", "a4 infantry, b4 infantry", at="deploy")
    assert table.refuses("deploy infantry c") == "components"


def test_a_card_may_be_returned_in_place_of_deploying():
    table = hoisen(hands="0 3 2 3", at="deploy")
    assert table.refuses("return unit") == table.refuses("deploy archer a") == "deploy"
    table.do("return action")
    assert (table.state.hands[0], table.state.decks) == ((0, 2), (13, 12))


def test_no_name_is_played_twice_in_a_turn():
    table = hoisen().do("supply; draw action")
    assert table.refuses("supply") == "tactics"
    table.do("end; draw unit; return unit; supply")


def test_an_action_needs_an_action_card():
    assert hoisen(hands="2 0 2 3").refuses("supply") == "tactics"


def test_margin_a_lead_of_six_or_more_wins():
    five = "a3 infantry, b3 infantry, c3 archer"
    assert hoisen("a3 infantry, b3 infantry", at="deploy").do("deploy archer c").result is None
    assert hoisen(five, at="deploy").do("deploy archer c").result == ("south", "encirclement")
    assert hoisen(five, at="deploy").do("deploy infantry c").result == ("south", "encirclement")


def test_margin_counts_in_the_enemys_turn():
    table = hoisen("a3 archer", "a4 infantry, b4 infantry, c4 infantry").do("attack")
    assert table.result == ("north", "encirclement")


def test_house_margin_counts_from_the_first_turn():
    table = Table("hoisen", {"margin": "2"})
    table.do("general south wise; general north fierce; first south; draw unit; deploy infantry a")
    assert table.result == ("south", "encirclement")


def test_win_check_waits_for_the_end_of_a_showdown():
    # Lane a takes the lead from 4 to 6, and lane b brings it back to 4.
    south = "a3 cavalry, b3 infantry, c3 infantry, c2 archer, c1 archer"
    table = hoisen(south, "a4 infantry, b4 cavalry").do("showdown")
    assert (table.state.points, table.result) == ((5, 1), None)


def test_win_check_lets_supply_be_the_last_card():
    assert hoisen(hands="0 1 2 3").do("supply; draw unit").result is None


def test_win_check_follows_a_generals_ability():
    south = "a3 infantry, b3 infantry, c3 archer"
    table = hoisen(south, generals="wise fierce", hands="3 3 2 3", at="deploy")
    assert table.do("swap c3 infantry").result == ("south", "encirclement")


def test_spending_the_last_card_starves_its_player():
    assert hoisen(hands="1 0 2 3", at="deploy").do("deploy archer a").result == (
        "north",
        "starvation",
    )


def test_win_order_puts_encirclement_before_starvation():
    table = hoisen("a3 infantry, b3 infantry", hands="1 0 2 3", at="deploy")
    assert table.do("deploy infantry c").result == ("south", "encirclement")


def test_win_order_with_both_hands_empty_the_mover_loses():
    table = hoisen("a3 archer", "a4 cavalry", hands="0 1 1 0").do("attack; lose north unit")
    assert table.result == ("north", "starvation")


def test_draw_choice_needs_a_card_in_that_deck():
    table = hoisen(hands="8 3 7 3", at="draw")
    assert table.refuses("draw unit") == "draw-choice"
    assert table.do("draw action").state.hands[0] == (8, 4)


def test_draw_choice_skips_the_draw_when_both_decks_are_empty():
    table = hoisen(hands="8 9 7 8").do("end")
    assert table.told(DrawSkipped) == [DrawSkipped(1)]
    assert table.do("deploy archer a").result is None


def test_fierce_wins_ties_as_attacker_with_four_cards_after_the_draw():
    table = hoisen("a3 archer", "a4 archer", generals="fierce wise", hands="1 2 2 3", at="draw")
    table.do("draw action; return unit; supply; draw unit unit; attack")
    assert (table.south, table.north, table.state.picks) == ("a3 archer", "", (0, 1))


def test_fierce_counts_once_so_a_hand_that_shrinks_later_does_not_help():
    table = hoisen("a3 archer", "a4 archer", generals="fierce wise", hands="1 3 2 3", at="draw")
    assert table.do("draw action; return unit; attack").north == "a4 archer"


def test_fierce_does_nothing_in_defence():
    table = hoisen("a3 infantry", "a4 infantry", generals="wise fierce", hands="1 1 1 1")
    assert table.do("attack").south == "a3 infantry"


@pytest.mark.parametrize(("actions", "north"), [(4, ""), (5, "a4 infantry")])
def test_house_fierce_each_battle_leaves_out_the_card_played(actions, north):
    table = hoisen(
        "a3 infantry",
        "a4 infantry",
        generals="fierce wise",
        hands=f"1 {actions} 2 3",
        rules={"fierce": "each-battle"},
    )
    assert table.do("attack").north == north


def test_wise_exchanges_once_with_six_cards():
    table = hoisen("a3 archer", "a4 cavalry", generals="wise fierce", hands="2 3 2 3", at="draw")
    table.do("draw unit")
    assert table.refuses("swap a4 archer") == "exchange"
    table.do("swap a3 infantry")
    assert (table.south, table.state.hands[0]) == ("a3 infantry", (3, 3))
    assert table.refuses("swap a3 archer") == "exchange"


def test_wise_needs_six_cards():
    table = hoisen("a3 archer", generals="wise fierce", hands="2 2 2 3", at="draw").do("draw unit")
    assert table.refuses("swap a3 infantry") == "exchange"


def test_exchange_may_trade_a_unit_for_another_of_its_kind():
    table = hoisen("a3 archer", generals="wise fierce", hands="3 3 2 3", at="deploy")
    assert table.do("swap a3 archer").south == "a3 archer"


def test_veteran_exchanges_two_full_ranks_once():
    table = hoisen(TWO_RANKS, "a4 infantry, b4 infantry", at="deploy")
    assert table.refuses("relieve 3 1") == table.refuses("relieve 4 5") == "exchange"
    assert table.refuses("relieve 3 3") == table.refuses("swap a3 archer") == "exchange"
    table.do("relieve 2 3")
    assert table.south == "a2 archer, a3 cavalry, b2 archer, b3 cavalry, c2 infantry, c3 cavalry"
    assert table.refuses("relieve 3 2") == "exchange"


def test_an_ability_comes_before_the_deploy_phase():
    table = hoisen(TWO_RANKS, "a4 infantry, b4 infantry", at="deploy").do("return unit")
    assert table.refuses("relieve 3 2") == "turn"


@pytest.mark.parametrize(
    ("action", "most"), [("supply", 3), ("scout a", 2), ("muster archer b", 2)]
)
def test_chancellor_adds_one_card_to_each_effect(action, most):
    for generals, limit in (("chancellor wise", most), ("wise chancellor", most - 1)):
        table = hoisen("a3 archer", "a4 archer", generals=generals).do(action)
        assert table.refuses("draw" + " action" * (limit + 1)) == "chancellor"
        assert table.is_listed(("draw", "unit"))
        assert table.do("draw" + " action" * limit).state.hands[0][1] == 2 + limit


def test_chancellor_adds_to_a_counter_but_not_to_the_draw_phase():
    table = hoisen(generals="wise chancellor").do("counter supply; draw unit unit; end")
    assert table.state.hands[1] == (4, 2)
    assert table.refuses("draw unit unit") == "draw"


def test_silence_lasts_for_its_owners_next_turn_only():
    table = hoisen(generals="wise chancellor").do("stratagem silence")
    table.do("counter supply; draw action action")
    table.do("end; draw action; return unit; supply")
    assert table.refuses("draw unit unit unit") == "chancellor"
    table.do("draw unit; end; draw action; return action; end")
    table.do("draw unit; return unit; supply; draw unit unit unit")


def test_silence_stops_an_ability():
    table = hoisen("", "a4 archer", hands="2 3 3 3").do("stratagem silence; end; draw unit")
    assert table.refuses("swap a4 infantry") == "silence"


def test_resigning_is_allowed_at_any_time_after_first_and_ends_the_game():
    assert Table("hoisen").refuses("resign south") == "resign"
    table = hoisen().do("supply; resign north")
    assert table.result == ("south", "resignation")
    assert table.refuses("draw unit") == table.refuses("resign south") == "resign"
