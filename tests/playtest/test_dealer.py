"""The hidden cards, and the choices that only a dealt game has."""

from random import Random

import pytest

from referee.engine.terms import Terms
from referee.games import find_dealer, find_game
from referee.games.hoisen.dealt import deal as hoisen_deal
from referee.games.senjo.dealt import deal as senjo_deal
from tests.referee.games.tables import hoisen, senjo

HOISEN, SENJO = find_dealer(find_game("hoisen")), find_dealer(find_game("senjo"))


def play(dealer, deal, text):
    """The deal after these choices, and the entries that a spectator saw."""
    seen = []
    for line in text.split(";"):
        choice = tuple(line.split())
        assert dealer.offers(dealer.view(deal, dealer.chooser(deal)), choice), line
        deal, steps = dealer.play(deal, choice, Random(1))
        seen += [" ".join(entry) for entry, _ in steps]
    return deal, seen


def open_choices(dealer, deal):
    return {" ".join(choice) for choice in dealer.choices(dealer.view(deal, dealer.chooser(deal)))}


def hoisen_with(south, north, *field, **position):
    table = hoisen(*field, hands="1 2 1 2", **position)
    hands = (tuple(south.split()), tuple(north.split()))
    return hoisen_deal.Deal(table.state, hands, (("archer",) * 9, ("attack",) * 9))


def senjo_with(*field):
    hand, deck = ("archer", "medic", "medic", "shield"), ("infantry", "assassin", "daredevil")
    army = senjo_deal.Army(hand, deck)
    return senjo_deal.Deal(senjo(*field).state, (army, army))


def test_only_cards_in_the_hand_are_offered():
    deal = hoisen_with("cavalry supply counter", "archer scout raid", at="deploy")
    deploys = {f"deploy cavalry {lane}" for lane in "abc"}
    returns = {"return cavalry", "return supply", "return counter"}
    assert open_choices(HOISEN, deal) == deploys | returns
    deal, seen = play(HOISEN, deal, "return cavalry")
    assert (seen, open_choices(HOISEN, deal)) == (["return unit"], {"supply", "end"})


def test_the_holder_of_counter_hears_the_target_and_then_chooses():
    deal = hoisen_with("cavalry messenger scout", "archer counter raid", "", "a4 archer")
    deal, seen = play(HOISEN, deal, "messenger a4")
    assert (seen, HOISEN.view(deal, 1).declared) == ([], ("messenger", "a4"))
    assert open_choices(HOISEN, deal) == {"allow", "counter messenger"}
    assert play(HOISEN, deal, "allow")[1] == ["messenger a4"]
    deal, seen = play(HOISEN, deal, "counter messenger; draw unit")
    assert seen == ["counter messenger", "draw unit"]
    assert deal.hands == (("cavalry", "scout"), ("archer", "raid", "archer"))


@pytest.mark.parametrize(
    ("house", "picks"), [("open", {"archer", "scout", "supply"}), ("blind", {"unit", "action"})]
)
def test_a_raid_shows_the_hand_only_if_it_is_open(house, picks):
    hands = ("cavalry raid attack", "archer scout supply")
    deal, _ = play(HOISEN, hoisen_with(*hands, "a3 archer", rules={"raid": house}), "raid a3")
    assert open_choices(HOISEN, deal) == {f"lose north {pick}" for pick in picks}
    assert bool(HOISEN.view(deal, 0).shown) == (house == "open")


def test_an_open_raid_takes_the_card_named():
    deal = hoisen_with("cavalry raid attack", "archer scout supply", "a3 archer")
    deal, seen = play(HOISEN, deal, "raid a3; lose north supply")
    assert (seen[1], deal.hands[1]) == ("lose north action", ("archer", "scout"))


def test_an_attack_asks_for_the_discard_then_the_medic_then_top_or_bottom():
    deal = senjo_with("a3 infantry, b2 infantry", "b3 assassin, d4 medic")
    deal, seen = play(SENJO, deal, "attack b3; discard shield; rescue d4; bottom")
    assert seen == ["attack b3", "rescue d4"]
    assert (deal.armies[0].discards, deal.armies[1].deck()[-1]) == (("shield",), "assassin")


@pytest.mark.parametrize(
    ("end", "drawn"), [("top", ("general", "infantry")), ("bottom", ("infantry", "assassin"))]
)
def test_a_unit_pushed_off_by_the_last_action_is_placed_before_the_refill(end, drawn):
    deal = senjo_with("a1 cavalry, a4 general", "a2 archer, a3 archer")
    deal, _ = play(SENJO, deal, f"enter medic b; enter medic a; {end}")
    assert deal.armies[0].hand == ("archer", "shield", *drawn)


@pytest.mark.parametrize("seed", range(6))
def test_senjo_is_laid_out_face_down_and_the_weaker_hand_starts(seed):
    deal = SENJO.start(Terms(), Random(seed))
    for _ in range(16):
        assert deal.state.units() == {}
        deal, _ = play(SENJO, deal, min(open_choices(SENJO, deal)))
    totals = [sum(map(deal.state.rules.strength.get, army.hand)) for army in deal.armies]
    assert (len(deal.state.units()), totals[deal.state.active]) == (16, min(totals))


def test_a_seed_always_deals_the_same_cards():
    # Saved games are dealt again from their seeds. Random(1).random() gives .134, .847, .764, .255,
    # which pick the 3rd of 15 cards, the 12th of 14, the 10th of 13 and the 4th of 12.
    hand = HOISEN.start(Terms(), Random(1)).hands[0]
    assert hand[:4] == ("infantry", "archer", "archer", "cavalry")
    # Of 28 they pick the 4th, then the 23rd of 27, the 20th of 26 and the 7th of 25.
    hand = SENJO.start(Terms(), Random(1)).armies[0].hand
    assert hand[:4] == ("shield", "strategist", "medic", "daredevil")
