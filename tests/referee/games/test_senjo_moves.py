"""Senjo's set-up, turns, entering and stratagems."""

import pytest

from tests.referee.games.tables import Table, senjo

ARMY = "shield archer medic provisions general cavalry infantry assassin"


def test_setup_lists_the_baseline_first_for_both_seats():
    table = Table("senjo").do(f"setup north {ARMY}; setup south {ARMY}")
    assert table.south.startswith("a1 shield, a2 general, b1 archer, b2 cavalry")
    assert table.north.startswith("a3 general, a4 shield, b3 cavalry, b4 archer")
    assert (table.state.hands, table.state.decks) == ((4, 4), (16, 16))
    assert table.state.stratagems == (("ambush", "ram", "weave", "wheel"),) * 2


def test_setup_comes_once_for_each_seat_and_before_first():
    table = Table("senjo").do(f"setup south {ARMY}")
    assert table.refuses(f"setup south {ARMY}") == table.refuses("first south") == "setup"
    assert table.refuses("setup north" + " general" * 2 + " medic shield" * 3) == "components"
    assert table.refuses("resign north") == "resign"


def test_the_first_turn_has_one_action_and_later_ones_two():
    table = Table("senjo").do(f"setup south {ARMY}; setup north {ARMY}; first north")
    assert table.state.actions == 1
    table.do("enter medic a")
    assert (table.state.turn, table.state.active, table.state.actions) == (2, 0, 2)


def test_any_order_actions_repeat_and_the_hand_refills_only_at_the_end():
    table = senjo().do("enter medic a")
    assert (table.state.hands, table.state.decks) == ((3, 4), (16, 16))
    table.do("enter medic a")
    assert (table.state.hands, table.state.decks, table.state.turn) == ((4, 4), (14, 16), 6)


def test_any_order_a_player_may_pass():
    assert senjo().do("pass").state.active == 1


def test_push_moves_friend_and_foe_as_far_as_the_first_hole():
    table = senjo("b1 infantry", "b2 archer, b4 shield").do("enter cavalry b")
    assert (table.south, table.north) == ("b1 cavalry, b2 infantry", "b3 archer, b4 shield")


def test_north_pushes_the_other_way():
    table = senjo("c4 medic").do("pass; enter archer c")
    assert (table.south, table.north) == ("c3 medic", "c4 archer")


def test_off_board_a_unit_goes_to_its_owners_deck_and_triggers_nothing():
    table = senjo("a1 medic, a2 medic", "a3 shield, a4 strategist")
    table.do("set stratagem north ram down; enter archer a")
    assert (table.north, table.state.decks, table.state.points) == ("a4 shield", (16, 17), (0, 0))
    assert "ram" not in table.state.stratagems[1]


def test_entering_needs_a_card_that_can_be_in_the_hand():
    assert senjo("a1 general").refuses("enter general b") == "components"
    assert senjo().do("set pile north general 1").refuses("enter general b") == "components"
    assert senjo().do("set hand south 0").refuses("enter medic b") == "enter"


def test_cavalry_enters_from_either_side_and_pushes_along_the_rank():
    table = senjo("d2 medic, a1 archer", "c2 archer").do("flank d2; flank a1")
    assert table.south == "a1 cavalry, b1 archer, c2 medic, d2 cavalry"
    assert table.north == "b2 archer"


@pytest.mark.parametrize("square", ["a1", "a3", "a4", "b2"])
def test_side_entry_needs_an_end_of_a_held_rank_short_of_the_enemy_baseline(square):
    table = senjo("b2 medic, c4 medic", "b3 medic")
    assert table.refuses(f"flank {square}") == "side-entry"
    assert table.refuses(f"ambush archer {square}") == "side-entry"


def test_shield_stops_cavalry_only_if_an_enemy_one_would_move():
    assert senjo("a2 medic", "b2 shield").refuses("flank a2") == "shield-stops-cavalry"
    assert senjo("a2 medic", "c2 shield").do("flank a2").north == "c2 shield"
    assert senjo("a2 shield").do("flank a2").south == "a2 cavalry, b2 shield"


@pytest.mark.parametrize(
    ("entry", "north"), [("ambush cavalry a1", "b1"), ("enter cavalry a", "a2")]
)
def test_shield_stops_neither_ambush_nor_the_baseline(entry, north):
    assert senjo("d1 medic", "a1 shield").do(entry).north == f"{north} shield"


def test_house_shield_does_not_stop_cavalry():
    table = senjo("a2 medic", "b2 shield", rules={"shield-stops-cavalry": "no"})
    assert table.do("flank a2").north == "c2 shield"


def test_ambush_brings_any_unit_in_from_the_side_and_turns_face_down():
    table = senjo("d3 medic").do("ambush archer d3")
    assert (table.south, table.state.hands[0]) == ("c3 medic, d3 archer", 3)
    assert table.refuses("ambush archer d3") == "stratagem"


def test_weave_exchanges_two_adjacent_units_of_any_owner():
    table = senjo("a1 medic", "b2 archer, b3 shield")
    assert table.refuses("weave a1 b2") == table.refuses("weave a1 a2") == "weave-wheel"
    assert table.do("weave b3 b2").north == "b2 shield, b3 archer"


def test_ram_pushes_and_leaves_its_square_empty():
    table = senjo("b1 medic, b2 infantry", "b3 archer, b4 shield").do("ram b2 b3")
    assert (table.south, table.north) == ("b1 medic, b3 infantry", "b4 archer")
    assert table.state.decks == (16, 17)


@pytest.mark.parametrize("move", ["b2 b1", "b2 c3", "b2 b4", "c2 c3", "d2 a3"])
def test_ram_moves_an_own_unit_one_square_and_never_back(move):
    assert senjo("b2 infantry, d2 medic", "c2 archer").refuses(f"ram {move}") == "ram"


def test_house_ram_empty_only():
    table = senjo("b2 infantry", "b3 archer", rules={"ram": "empty-only"})
    assert table.refuses("ram b2 b3") == "ram"
    assert table.do("ram b2 a2").south == "a2 infantry"


@pytest.mark.parametrize(
    ("way", "south", "north"),
    [("cw", "b3 medic, c3 archer", "c2 shield"), ("ccw", "b2 archer, c2 medic", "b3 shield")],
)
def test_wheel_turns_enemies_and_holes_too(way, south, north):
    table = senjo("b2 medic, b3 archer", "c3 shield").do(f"wheel b2 {way}")
    assert (table.south, table.north) == (south, north)


@pytest.mark.parametrize("corner", ["b2", "d1", "a4"])
def test_wheel_needs_a_whole_block_with_two_own_units(corner):
    table = senjo("b2 medic, d1 archer, d2 archer", "c3 shield, b3 shield")
    assert table.refuses(f"wheel {corner} cw") == "weave-wheel"
