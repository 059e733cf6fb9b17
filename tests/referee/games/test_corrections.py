"""`set`: the table is the truth."""

import pytest

from tests.referee.games.tables import Table, hoisen, senjo

PINCER = "a3 infantry, b2 infantry"


def test_a_hoisen_unit_comes_from_the_deck_and_goes_back():
    table = hoisen().do("set a3 south infantry; set a2 south archer")
    assert (table.state.points, table.state.decks) == ((3, 0), (9, 11))
    table.do("set a3 empty")
    assert (table.south, table.state.points, table.state.decks) == ("a3 archer", (1, 0), (10, 11))


@pytest.mark.parametrize(
    ("entry", "rule"),
    [
        ("set b2 south archer", "table"),
        ("set b4 south archer", "table"),
        ("set b3 south infantry", "components"),
        ("set hand south action 15", "components"),
        ("set deck unit 8", "components"),
        ("set general south wise", "setup"),
        ("set turn 0 south", "turn"),
    ],
)
def test_an_impossible_hoisen_table_is_refused(entry, rule):
    assert hoisen("a3 infantry, a2 infantry", "a4 infantry, a5 infantry").refuses(entry) == rule


@pytest.mark.parametrize(
    "entries",
    ["set deck unit 10; set hand south unit 3", "set hand south unit 3; set deck unit 10"],
)
def test_a_card_moved_from_deck_to_hand_may_be_corrected_in_either_order(entries):
    state = hoisen().do(entries).state
    assert (state.hands[0], state.decks) == ((3, 3), (10, 11))


def test_a_correction_does_not_win_but_the_next_check_does():
    table = hoisen("a3 infantry, b3 infantry, c3 infantry", at="deploy")
    assert table.result is None
    assert table.do("return unit").result == ("south", "encirclement")


def test_a_correction_that_removes_the_win_reopens_the_game():
    table = hoisen("a3 infantry, b3 infantry", at="deploy").do("deploy infantry c")
    assert table.do("set hand north unit 3").result == ("south", "encirclement")
    assert table.do("set a4 north archer; end").result is None


def test_a_resignation_stands_until_the_turn_is_set():
    for table in (hoisen(), senjo()):
        assert table.do("resign south; set a3 south archer").result == ("north", "resignation")
        assert table.do("set turn 6 north").result is None


def test_setting_the_turn_abandons_an_action_and_returns_its_card():
    table = hoisen("a3 archer", "a4 cavalry").do("attack; set turn 6 north; draw unit")
    assert (table.state.picks, table.state.decks[1]) == ((0, 0), 12)


def test_handing_over_the_turn_ends_a_silence():
    table = hoisen().do("set silenced south yes; set silenced north yes; set turn 6 north")
    assert table.state.silenced == (False, True)


def test_a_name_can_be_marked_played_or_not():
    table = hoisen().do("set played supply yes")
    assert table.refuses("supply") == "tactics"
    assert table.do("set played supply no; supply").state.resolving == ("supply",)


def test_a_corrected_hand_is_counted_again_for_the_fierce_general():
    table = hoisen("a3 infantry", "a4 infantry", generals="fierce wise", at="deploy")
    assert table.do("set hand south unit 1; return unit; attack").north == ""


def test_a_senjo_game_can_be_picked_up_without_a_setup():
    table = Table("senjo").do("set b2 north medic; set hand north 2; set deck north 5")
    table.do("set turn 9 north 1; enter archer a")
    assert (table.state.turn, table.state.hands[1], table.state.decks[1]) == (10, 4, 2)


def test_points_follow_a_corrected_pile():
    table = senjo().do("set pile south general 1; set pile south medic 2")
    assert table.state.points == (11, 0)
    assert table.do("set pile south general 0").state.points == (4, 0)


@pytest.mark.parametrize(
    "entry", ["set b1 north general", "set pile south general 1", "set deck south 29"]
)
def test_an_impossible_senjo_table_is_refused(entry):
    assert senjo("", "a4 general").refuses(entry) == "components"


def test_a_unit_found_on_the_board_is_no_longer_thought_scored():
    table = senjo().do("set pile south general 1; set a4 north general")
    assert (table.north, table.state.piles[0]) == ("a4 general", ())


def test_removing_the_medic_completes_the_attack():
    table = senjo(PINCER, "b3 infantry, d1 medic").do("attack b3; set d1 empty")
    assert (table.north, table.state.points, table.state.attacked) == ("", (3, 0), None)


def test_removing_the_target_ends_the_attack_unscored():
    table = senjo(PINCER, "b3 infantry, d1 medic").do("attack b3; set b3 empty")
    assert (table.state.points, table.state.attacked) == ((0, 0), None)


def test_a_corrected_deck_undoes_a_rout_and_the_turn_passes():
    table = senjo().do("set deck south 0; enter medic a; pass; set deck south 3")
    assert (table.result, table.state.active, table.state.decks[0]) == (None, 1, 2)
