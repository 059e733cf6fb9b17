"""Legal entries, as taps."""

from random import Random

import pytest

from benchmarks.taps import simulated, taps_by_turn
from referee.engine.core import RefusalError
from referee.games import GAME_NAMES
from referee.record import store
from referee.table.offer import Offer
from referee.table.opening import open_table
from referee.table.taps import tap_menu, tap_ways
from referee.table.voices import LANGUAGES, voice_for

HOISEN = "general south wise;general north veteran;set turn 5 south tactics"
LINE = "set hand south unit 0;set a3 south archer;set a2 south archer;set b3 south cavalry"


@pytest.fixture
def offer(record):
    return lambda game, lines: open_table(record(game, lines), "en").offer()


def words(menu):
    return [option.word for option in menu.options]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_legal_entry_can_be_tapped_and_every_tap_leads_to_one(game, tmp_path):
    chance = Random(1)
    for path in simulated(game, 1, tmp_path / "games"):
        whole = store.load(path)
        for count in range(3, len(whole.entries)):
            match = whole.with_entries(whole.entries[:count])
            offer = Offer(match, voice_for(match.header, chance.choice(LANGUAGES)))
            awaited = [e for e in match.game.legal(match.state) if e[0] != "lose"]
            assert set(tap_ways(offer).values()) >= set(awaited)
            taps, menu = (), tap_menu(offer)
            while menu.options:
                taps += (chance.choice(words(menu)),)
                menu = tap_menu(offer, taps)
            assert match.game.allows(match.state, menu.entry)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_most_turns_take_five_taps_or_fewer(game, tmp_path):
    turns = [n for path in simulated(game, 3, tmp_path / "games") for n in taps_by_turn(path)]
    assert sum(count <= 5 for count in turns) > len(turns) / 2


def test_a_unit_is_offered_the_squares_that_it_would_land_on(offer):
    lines = "general south wise;general north veteran;set a3 south archer;set turn 5 south deploy"
    position = offer("hoisen", lines)
    offered = {word for word in words(tap_menu(position)) if "cavalry" in word}
    assert offered == {"cavalry a2", "cavalry b3", "cavalry c3"}
    for taps in (("cavalry a2",), ("a2", "cavalry")):
        assert tap_menu(position, taps).entry == ("deploy", "cavalry", "a")
    with pytest.raises(RefusalError):
        tap_menu(position, ("cavalry a1",))


def test_a_fight_shows_its_outcome_before_it_is_entered(offer):
    position = offer("hoisen", f"{HOISEN};{LINE};set a4 north cavalry")
    attack, (lane,) = tap_menu(position, ("attack",)), tap_menu(position, ("scout",)).options
    assert attack.confirm
    for outcome in (attack.outcome, lane.outcome):
        assert "archer beats North's cavalry" in " ".join(outcome)


def test_a_formation_follows_each_unit_to_its_new_square(offer):
    position = offer("hoisen", f"{HOISEN};{LINE};set c3 south cavalry")
    menu = tap_menu(position, ("formation", "b3", "a3", "c3", "b3"))
    assert menu.entry == ("formation", "a3-c3", "b3-a3", "c3-b3")


def test_a_set_up_offers_no_second_general(offer):
    menu = tap_menu(offer("senjo", ""), ("general", "medic"))
    assert "general" not in words(menu)
    assert {square: face.card for square, face in menu.laid.items()} == {
        "a1": "general",
        "b1": "medic",
    }
    assert menu.next_square == "c1"


def test_a_correction_is_tapped_word_by_word(offer):
    position = offer("hoisen", HOISEN)
    assert tap_menu(position, ("set", "hand", "north", "unit")).takes_number
    entry = ("set", "hand", "north", "unit", "2")
    assert tap_menu(position, entry).entry == entry
