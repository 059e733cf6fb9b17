"""The few cards to print in place of the whole kit."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.cards import Card
from gunbai.cardset.game import Component, Game
from gunbai.cardset.headings import means
from gunbai.cardset.names import card_name, card_title
from gunbai.inputs.faults import Fault, Place, excerpt
from gunbai.layout.deck import Deck, SetCard
from gunbai.layout.decks import SetDeck, set_deck
from gunbai.phrases import say
from gunbai.revisions.looks import Copies, Edition, exchange


class Update(NamedTuple):
    copies: list[SetCard]
    put_in: list[str]  # a line for each card, such as "2 × Archer"
    take_out: list[str]
    faults: list[Fault]


def update(earlier: Game, today: SetDeck, with_backs: bool) -> Update:
    """What brings the printed copy of a component of `earlier` up to date."""
    deck = today.deck
    component = next((c for c in earlier.components if c.name == deck.component.name), None)
    was_printed = not earlier.languages or deck.language in earlier.languages
    if component and was_printed:
        old = set_deck(Deck(earlier, deck.language, deck.look, component))
    else:
        old = SetDeck(deck, ())
    put_in, take_out = exchange(_edition(old), _edition(today), with_backs)
    errors = [fault for fault in old.faults if fault.severity == "error" and old.cards]
    return Update(
        copies=[each.of for each in put_in for _ in range(each.number)],
        put_in=[_line(deck, each) for each in put_in],
        take_out=[_line(old.deck, each) for each in take_out],
        faults=[_unsure(deck, fault) for fault in errors[:1]],
    )


def removal(earlier: Game, component: Component, language: str) -> Update:
    """All the cards of a component that the game no longer has."""
    lines = [_counted(c.quantity, card_name(earlier, c, language)) for c in component.cards]
    return Update([], [], lines, [])


def _edition(each: SetDeck) -> Edition:
    return Edition(each.deck.size, each.deck.cut, each.cards)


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
    return _counted(copies.number, name)


def _counted(number: int, name: str) -> str:
    return f"{number} × {excerpt(name, 60)}"


def _unsure(deck: Deck, fault: Fault) -> Fault:
    where = fault.place._replace(file=Path(fault.place.file.name))
    message = say(
        "the earlier version cannot be drawn in full, so a card may count as changed though it "
        "is not. In it, {place}: {message}",
        place=where,
        message=fault.message,
    )
    return Fault(Place(deck.component.tables[0].path), message, "warning")
