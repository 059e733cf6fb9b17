"""What the bots may see, and how well they play."""

from collections import Counter
from random import Random

import pytest

from benchmarks.soak import CHECKS
from referee.engine.terms import Terms
from referee.games import GAME_NAMES, find_dealer, find_game
from referee.games.hoisen.dealt.view import View as HoisenView
from referee.games.senjo.dealt.view import View as SenjoView
from referee.record.header import Header
from referee.simulate.batch import Plan, play_games
from referee.simulate.bots import Bot, random_choice, read_bot
from referee.simulate.bout import play_out
from tests.referee.games.tables import hoisen, senjo

BOTS = (Bot("random"), Bot("greedy"), Bot("search", 10))
THINKERS = (Bot("greedy"), Bot("search", 40))
each_game = pytest.mark.parametrize("name", GAME_NAMES)


def decisions(name, games):
    dealer = find_dealer(find_game(name))
    for seed in range(games):
        for deal, _ in play_out(dealer, Terms(), (random_choice, random_choice), str(seed)):
            if (seat := dealer.chooser(deal)) is not None:
                yield dealer, deal, seat


def reshuffled(deal, seat, chance):
    """The cards that the seat cannot see, mixed and dealt again."""

    def mix(*piles):
        cards = [card for pile in piles for card in pile]
        chance.shuffle(cards)
        return [tuple(cards.pop() for _ in pile) for pile in piles]

    if hasattr(deal, "armies"):
        armies = list(deal.armies)
        armies[seat] = armies[seat]._replace(middle=mix(armies[seat].middle)[0])
        armies[1 - seat] = armies[1 - seat]._make(mix(*armies[1 - seat]))
        return deal._replace(armies=tuple(armies))
    hands = list(deal.hands)
    held = [card for card in hands[1 - seat] if card in ("infantry", "cavalry", "archer")]
    units, unit_deck = mix(held, deal.decks[0])
    actions, action_deck = mix([c for c in hands[1 - seat] if c not in held], deal.decks[1])
    hands[1 - seat] = units + actions
    return deal._replace(hands=tuple(hands), decks=(unit_deck, action_deck))


@each_game
def test_different_hidden_cards_give_the_same_view_and_the_same_choice(name):
    chance, changed = Random(0), 0
    for index, (dealer, deal, seat) in enumerate(decisions(name, 3)):
        if "raid" in getattr(deal.state, "resolving", ()):  # where the rules show the hand
            continue
        other = reshuffled(deal, seat, chance)
        changed += other != deal
        views = [dealer.view(one, seat) for one in (deal, other)]
        assert views[0] == views[1]
        for bot in BOTS if index % 10 == 0 else ():
            first, second = (bot.policy()(dealer, view, Random(index)) for view in views)
            assert first == second
    assert changed > 100


@each_game
def test_a_guess_fits_the_view_and_has_every_card(name):
    chance = Random(0)
    for dealer, deal, seat in decisions(name, 15):
        view = dealer.view(deal, seat)
        guess = dealer.guess(view, chance)
        assert (dealer.view(guess, seat), dealer.chooser(guess)) == (view, seat)
        guess, _ = dealer.play(guess, random_choice(dealer, view, chance), chance)
        CHECKS[name](guess, dealer.game.counts(guess.state))


@each_game
def test_greedy_beats_random(name):
    plan = Plan(Header(name), 40, 1, (Bot("greedy"), Bot("random")), swap=True)
    winners = Counter(game.bots[game.result.winner].name for game in play_games(plan, 1))
    assert winners["greedy"] >= 0.85 * 40


@pytest.mark.parametrize(("name", "games"), [("hoisen", 150), ("senjo", 25)])
def test_greedy_uses_every_card_and_ability(name, games):
    outcomes = list(play_games(Plan(Header(name), games, 1, (Bot("greedy"),) * 2), 1))
    used = {card for game in outcomes for card in game.leaders}
    used |= {card for game in outcomes for _, card in game.plays}
    verbs = {entry[0] for game in outcomes for entry in game.entries}
    rules = find_dealer(find_game(name)).game
    assert used == set(rules.cards)
    assert verbs == set(rules.grammar.forms) - {"set", "resign"}


@pytest.mark.parametrize("bot", THINKERS, ids=str)
def test_a_win_is_taken(bot):
    state = hoisen("a3 infantry, b3 infantry, c3 infantry", "a4 archer", hands="0 2 2 0").state
    view = HoisenView(state, 0, ("attack", "supply"), (), ())
    assert bot.policy()(find_dealer(find_game("hoisen")), view, Random(1)) == ("attack",)


def test_search_finds_a_win_that_takes_two_actions():
    table = senjo("a4 medic, b3 medic, d3 medic", "d4 shield")
    table.do("set deck south 21; set deck north 23")
    view = SenjoView(table.state, 0, ("archer",) * 3 + ("shield",), (), (), (), (), (4, 23, 0), ())
    dealer, search = find_dealer(find_game("senjo")), Bot("search", 80).policy()
    deal = dealer.guess(view, Random(1))
    for _ in range(2):
        deal, _ = dealer.play(deal, search(dealer, dealer.view(deal, 0), Random(1)), Random(1))
    assert deal.state.result[:2] == (0, "breakthrough")


@pytest.mark.parametrize("text", ["", "best", "search:", "search:0", "search:-1", "greedy:5"])
def test_what_is_not_a_bot(text):
    assert read_bot(text) is None
