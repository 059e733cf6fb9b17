"""What must hold of every game, tried on seeded random play."""

import re
from collections import Counter
from contextlib import suppress
from importlib import import_module
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
import yaml

import referee.engine.board
import referee.engine.core
import referee.games
from benchmarks.soak import (
    UNLISTED,
    missing_kinds,
    quirky_choice,
    random_terms,
    sample_entry,
    soak_game,
)
from referee.engine.core import RefusalError
from referee.engine.terms import is_number
from referee.games import GAME_NAMES, find_dealer, find_game
from referee.simulate.bout import play_out

pytestmark = pytest.mark.parametrize("name", GAME_NAMES)


def edited_terms(game, chance):
    """House rules, and a few card numbers one or two off the standard."""
    cards = {
        card: {
            column: str(max(int(value) + chance.choice((-1, 1, 2)), 0))
            for column, value in known.numbers.items()
            if is_number(value) and chance.random() < 0.1
        }
        for card, known in game.cards.items()
    }
    return random_terms(game, chance)._replace(cards=cards)


def positions(name, games):
    dealer = find_dealer(find_game(name))
    for seed in range(games):
        chance, tastes = Random(seed), {}
        terms = edited_terms(dealer.game, chance)

        def player(*arguments, tastes=tastes):
            return quirky_choice(tastes, *arguments)

        for deal, steps in play_out(dealer, terms, (player, player), str(seed)):
            if steps and chance.random() < 0.1:
                yield deal.state, chance


def test_the_legal_list_is_exactly_what_apply_accepts(name):
    game = find_game(name)
    for state, chance in positions(name, 20):
        legal = list(game.legal(state))
        assert len(set(legal)) == len(legal)
        assert bool(legal) == (state.result is None)
        for entry in chance.sample(legal, min(len(legal), 60)):
            assert game.grammar.accepts(entry)
            assert game.grammar.canonical(entry) == entry
            assert game.allows(state, entry), entry
        for verb in game.grammar.forms:
            for _ in range(0 if verb in UNLISTED else 4):
                entry = sample_entry(game, verb, chance)
                assert game.allows(state, entry) == (game.grammar.canonical(entry) in legal), entry


def test_play_goes_on_after_any_corrections(name):
    game = find_game(name)
    for state, chance in positions(name, 10):
        for _ in range(12):
            with suppress(RefusalError):
                state, _ = game.apply(state, sample_entry(game, "set", chance))
            assert "-" not in str(game.counts(state))  # no count is negative
            if legal := list(game.legal(state)):
                state, _ = game.apply(state, chance.choice(legal))


def test_every_rule_that_the_engine_cites_is_on_the_rule_sheet(name):
    package = Path(referee.games.__file__).parent
    source = "".join(path.read_text("utf-8") for path in (package / name / "rules").glob("*.py"))
    sheet = yaml.safe_load((package.parents[1] / "cards" / name / "rules.yaml").read_text("utf-8"))
    cited = set(re.findall(rf'"({name}\.[a-z-]+)"', source))
    assert len(cited) > 10
    assert cited <= {rule["id"] for rule in sheet["rules"]}
    printed = {
        rule["name"]: (rule["rule"], str(rule["default"]), tuple(rule.get("choices", ())), 1)
        for rule in sheet["house_rules"]
    }
    assert printed == find_game(name).house_rules


def test_cards_are_conserved_and_records_replay(name):
    tally = sum(
        (soak_game(name, f"ci {seed}", new_cards=seed % 3 == 0) for seed in range(150)), Counter()
    )
    assert missing_kinds(find_game(name), tally) == []
    assert tally["all samples refused"] > 1000


def test_events_of_different_kinds_are_never_equal(name):
    modules = (
        referee.engine.core,
        referee.engine.board,
        import_module(f"referee.games.{name}.rules.events"),
    )
    parts = ("Unit", "Move", "Result", "Force", "Game", "CardKind", "Grammar", "HouseRule", "Terms")
    parts += ("Item", "Spot", "GridPlan", "Board", "Where", "Question")
    kinds = {
        kind
        for module in modules
        for label, kind in vars(module).items()
        if hasattr(kind, "_fields") and label not in parts
    }
    events = [kind(*[0] * len(kind._fields)) for kind in kinds]
    assert len(set(events)) == len(kinds) > 15
    assert not any(one == other or not (one != other) for one, other in permutations(events, 2))  # noqa: SIM202
    assert events == [kind(*[0] * len(kind._fields)) for kind in kinds]
