"""The few cards to print in place of the whole kit."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.cards import Card
from gunbai.cardset.game import Game
from gunbai.cardset.headings import means
from gunbai.cardset.names import card_name, card_title
from gunbai.inputs.faults import Fault, Place, excerpt
from gunbai.layout.deck import Deck, SetCard
from gunbai.revisions.looks import Copies, Edition, exchange


class Update(NamedTuple):
    copies: list[SetCard]
    put_in: list[str]  # a line for each card, such as "2 × Archer"
    take_out: list[str]
    faults: list[Fault]


def update(earlier: Game, deck: Deck, cards: Sequence[SetCard], with_backs: bool) -> Update:
    """What brings a printed copy of `earlier` up to date."""
    old = Deck(earlier, deck.language, deck.look)
    was_printed = not earlier.languages or deck.language in earlier.languages
    old_cards = [old.set_card(card) for card in earlier.cards] if was_printed else []
    put_in, take_out = exchange(Edition(old.size, old_cards), Edition(deck.size, cards), with_backs)
    errors = [
        fault
        for fault in (*old.faults, *(fault for card in old_cards for fault in card.faults))
        if fault.severity == "error"
    ]
    return Update(
        copies=[each.of for each in put_in for _ in range(each.number)],
        put_in=[_line(deck, each) for each in put_in],
        take_out=[_line(old, each) for each in take_out],
        faults=[_unsure(deck, fault) for fault in errors[:1]],
    )


def cards_called(name: str, deck: Deck, cards: Sequence[SetCard]) -> list[SetCard]:
    """Each card that has `name` as its id, or as its name in any language."""
    wanted = _folded(name)
    return [each for each in cards if wanted in map(_folded, names_of(each.card, deck))]


def names_of(card: Card, deck: Deck) -> Iterator[str]:
    game = deck.game
    for language in game.written_in or (deck.language,):
        column = _title_column(deck) if language == deck.language else ""
        yield card_title(game, card, language, column)
        if card.set:
            yield card_name(game, card, language, column)
    yield from (cell.strip() for column, cell in card.fields.items() if means(column, "id"))


def _folded(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def _title_column(deck: Deck) -> str:
    return deck.roles.title if deck.roles else ""


def _line(deck: Deck, copies: Copies) -> str:
    name = card_name(deck.game, copies.of.card, deck.language, _title_column(deck))
    return f"{copies.number} × {excerpt(name, 60)}"


def _unsure(deck: Deck, fault: Fault) -> Fault:
    where = fault.place._replace(file=Path(fault.place.file.name))
    message = (
        "the earlier version cannot be drawn in full, so a card may count as changed though it "
        f"is not. In it, {where}: {fault.message}"
    )
    return Fault(Place(deck.game.tables[0].path), message, "warning")
