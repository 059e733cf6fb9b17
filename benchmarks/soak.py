"""Try the rules engine with random dealt games, across house rules and new cards.

    python benchmarks/soak.py hoisen --games 100000

After every entry the cards must be conserved, the dealer's cards must agree with the engine's
counts, and an entry sampled from the grammar must be accepted exactly if it is in the legal list.
Each record is then replayed from its text. Exits 1 at the first fault, naming its seed, or if
some kind of entry never occurred.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from referee.engine.core import SEATS, Game
from referee.engine.dealer import Choice, Dealer, View, pack
from referee.engine.grammar import Entry, Form
from referee.engine.terms import Terms
from referee.games import GAME_NAMES, find_dealer, find_game
from referee.record.card_terms import with_new_card, with_number
from referee.record.document import read_document, record_text
from referee.record.header import Header
from referee.simulate.bout import play_out

UNLISTED = ("set", "resign", "setup")  # legal without being in the legal list
NUMBERS = {"margin": (1, 4, 6, 6, 9, 30), "target": (3, 12, 20, 20, 35)}


class SoakError(Exception):
    pass


def require(condition: object, fault: str) -> None:
    if not condition:
        raise SoakError(fault)


def random_terms(game: Game[Any], chance: Random) -> Terms:
    rules = game.house_rules.items()
    return Terms(
        {}, {name: str(chance.choice(rule.choices or NUMBERS[name])) for name, rule in rules}
    )


def with_random_cards(header: Header, chance: Random) -> Header:
    """New cards: a plain one, and some that are like standard ones."""
    for like in ("", *chance.sample(list(header.standard().cards), 6)):
        card = f"new-{like or 'plain'}"
        header = with_new_card(header, card, like)
        for column, value in header.terms.new_cards[card].numbers.items():
            if value.isdigit():
                header = with_number(header, card, column, str(int(value) + chance.randrange(2)))
    return header


def quirky_choice(
    tastes: dict[str, float], dealer: Dealer[Any, Any], view: View, chance: Random
) -> Choice:
    """A random choice. Each game has its own taste in verbs, so some fill the board or the hand."""
    verbs = list(dealer.verbs(view))
    while True:
        require(verbs, "no legal choice")
        weights = [tastes.setdefault(verb, chance.random() ** 3 + 0.01) for verb in verbs]
        (verb,) = chance.choices(verbs, weights)
        if options := dealer.options(view, verb):
            return chance.choice(options)
        verbs.remove(verb)


def sample_entry(game: Game[Any], verb: str, chance: Random) -> Entry:
    """Words that fit the grammar, whether or not they are legal."""
    form = chance.choice(game.grammar.forms[verb])
    slots = form.fixed + form.repeated * chance.choice((1, 1, 2, 2, 3, 5))
    return tuple(chance.choice([*game.grammar.words(slot)] or "0123459") for slot in slots)


def check_sample(game: Game[Any], state: Any, chance: Random) -> bool:
    """Try one entry, usually of a kind that is on offer. Returns whether it was refused."""
    offered = game.verbs(state) if chance.random() < 0.8 else ()
    verb = chance.choice(offered or list(game.grammar.forms))
    if verb in UNLISTED:
        return False
    entry = sample_entry(game, verb, chance)
    entry, legal = game.grammar.canonical(entry), game.entries(state, verb)
    if verb == "flank" and entry[2:] and all(len(one) == 2 for one in legal):
        return False  # The unit may be named even where the list has no need to.
    listed = entry in legal
    require(game.allows(state, entry) == listed, f"the legal list is wrong about {entry}")
    return not listed


def check_lists(game: Game[Any], state: Any) -> None:
    by_verb = [entry for verb in game.verbs(state) for entry in game.entries(state, verb)]
    require(sorted(by_verb) == sorted(game.legal(state)), "the two legal lists differ")


def check_hoisen(deal: Any, counts: dict[str, Any]) -> None:
    state, hands, decks = deal.state, deal.hands, deal.decks
    cards = [*hands[0], *hands[1], *decks[0], *decks[1], *state.fielded(), *state.resolving]
    require(
        sorted(cards) == sorted(pack(state.rules.copies, state.rules.back)), "cards not conserved"
    )
    require(counts["decks"] == {"unit": len(decks[0]), "action": len(decks[1])}, "deck counts")
    require(
        set(decks[0]) <= set(state.rules.units) and set(decks[1]) <= set(state.rules.actions),
        "a card in the wrong deck",
    )
    for name, hand, side in zip(SEATS, hands, state.lanes, strict=True):
        units = sum([card in state.rules.units for card in hand])
        require(counts[name]["hand"] == {"unit": units, "action": len(hand) - units}, "hand counts")
        points = sum([state.rules.points[card] for lane in side for card in lane])
        require(counts[name]["points"] == points, "points")


def check_senjo(deal: Any, counts: dict[str, Any]) -> None:
    state = deal.state
    if deal.backlog or not state.turn:  # The entry's cards are still on their way.
        return
    for seat, (name, army) in enumerate(zip(SEATS, deal.armies, strict=True)):
        cards = [*army.hand, *army.deck(), *army.discards, *state.seen(seat)]
        require(
            sorted(cards) == sorted(pack(state.rules.copies, state.rules.units)),
            "cards not conserved",
        )
        require(counts[name]["hand"] == len(army.hand), "hand count")
        require(counts[name]["deck"] == len(army.deck()), "deck count")
        require(counts[name]["points"] == sum(map(state.rules.worth, state.piles[seat])), "points")


CHECKS = {"hoisen": check_hoisen, "senjo": check_senjo}


def kind_of(form: Form) -> str:
    return " ".join(form.fixed[:3])


def soak_game(name: str, seed: str, new_cards: bool = False) -> Counter[str]:
    """Play and check one game. Counts what happened in it."""
    chance, check = Random(seed), CHECKS[name]
    header = Header(name, random_terms(find_game(name), chance))
    if new_cards:
        header = with_random_cards(header, chance)
    game, terms = header.rules(), header.terms
    dealer = find_dealer(game)
    player = partial(quirky_choice, {})
    entries: list[Entry] = []
    refused = 0
    try:
        for deal, steps in play_out(dealer, terms, (player, player), seed):
            entries += [entry for entry, _ in steps]
            check(deal, game.counts(deal.state))
            if len(entries) % 10 == 0:
                check_lists(game, deal.state)
            refused += check_sample(game, deal.state, chance)
        if not deal.state.result:  # at the turn cap
            entries.append(("resign", chance.choice(SEATS)))
            deal = deal._replace(state=game.apply(deal.state, entries[-1])[0])
        text = record_text(header, entries)
        replayed = read_document(text.encode(), Path(seed)).match
        require(replayed.state == deal.state, "the record replays to another position")
        check(deal, replayed.summary())
    except Exception as error:
        raise SoakError(
            f"{name}, seed {seed!r}, after {len(entries)} entries: {error!r}"
        ) from error
    tally = Counter(kinds(game, entries))
    tally[f"ended by {deal.state.result.by}"] += 1
    return tally + Counter({"all entries": len(entries), "all samples refused": refused})


def kinds(game: Game[Any], entries: list[Entry]) -> list[str]:
    forms = game.grammar.forms
    found = (
        forms[one[0]][0] if len(forms[one[0]]) == 1 else game.grammar.begun(one)[0]
        for one in entries
    )
    return [kind_of(form) for form in found]


def missing_kinds(game: Game[Any], tally: Counter[str]) -> list[str]:
    forms = [form for verb, some in game.grammar.forms.items() if verb != "set" for form in some]
    return [kind_of(form) for form in forms if not tally[kind_of(form)]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--new-cards", action="store_true", help="add new cards to each game")
    parser.add_argument("--workers", type=int, help="default: every core")
    options = parser.parse_args()
    seeds = [f"soak {options.seed} {index}" for index in range(options.games)]
    tally: Counter[str] = Counter()
    with ProcessPoolExecutor(options.workers) as pool:
        soak = partial(soak_game, options.game, new_cards=options.new_cards)
        results = pool.map(soak, seeds, chunksize=100)
        for done, counts in enumerate(results, 1):
            tally.update(counts)
            if done % 5000 == 0:
                print(f"{done:,} games", file=sys.stderr)
    for kind, count in sorted(tally.items()):
        print(f"{count:>12,}  {kind}")
    if missing := missing_kinds(find_dealer(find_game(options.game)).game, tally):
        sys.exit(f"Never occurred: {', '.join(missing)}")
    print(f"{options.games:,} games of {options.game}, no fault")


if __name__ == "__main__":
    main()
