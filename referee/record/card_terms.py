"""What a header may say of the cards: new ones, other numbers and other names."""

import re

from referee.engine.core import RefusalError
from referee.engine.terms import CardKind, is_number, of_kind
from referee.engine.words import HEADER_WORDS
from referee.record.header import LANGUAGES, Header
from referee.record.notation import split_comment
from referee.record.players import JOINER

LARGEST_NUMBER = 999  # on a card
LONGEST_NAME = 60
MOST_NEW_CARDS = 100
_ID = re.compile(r"[^\W_][\w-]{0,39}")


def require_word(card: str) -> None:
    """An id must be one word of an entry."""
    if not _ID.fullmatch(card):
        raise RefusalError(None, "not-an-id", word=card)


def with_new_card(header: Header, card: str, like: str) -> Header:
    """A card that behaves as the standard card `like`, or without one, a plain card."""
    standard, new_cards = header.standard(), header.terms.new_cards
    require_word(card)
    if card in new_cards:
        raise RefusalError(None, "said-twice", word=f"new {card}")
    if card in standard.cards or card in HEADER_WORDS or standard.grammar.has_word(card):
        raise RefusalError(None, "id-taken", word=card)
    if len(new_cards) == MOST_NEW_CARDS:
        raise RefusalError(None, "too-many-new-cards", most=MOST_NEW_CARDS)
    model = standard.cards.get(like) if like else standard.plain_card
    if model is None:
        raise RefusalError(None, "like-unknown", word=like, choices=tuple(standard.cards))
    terms = header.terms._replace(new_cards={**new_cards, card: model._replace(like=like)})
    return header._replace(terms=terms)


def with_number(header: Header, card: str, column: str, value: str) -> Header:
    cards = known_cards(header)
    _require_known(cards, card)
    columns, changed = cards[card].numbers, header.terms.cards.get(card, {})
    if column not in columns:
        raise RefusalError(None, "column-unknown", id=card, word=column, choices=tuple(columns))
    if column in changed:
        raise RefusalError(None, "said-twice", word=f"card {card} {column}")
    if is_number(columns[column]):
        if not is_number(value) or int(value) > LARGEST_NUMBER:
            raise RefusalError(None, "not-a-number", word=value, most=LARGEST_NUMBER)
        value = str(int(value))
    elif value not in (peers := of_kind(cards, cards[card].kind)):  # It names another card.
        raise RefusalError(None, "not-a-choice", word=value, choices=peers)
    numbers = {**header.terms.cards, card: {**changed, column: value}}
    return header._replace(terms=header.terms._replace(cards=numbers))


def with_name(header: Header, card: str, language: str, name: str) -> Header:
    if card not in header.terms.cards:
        _require_known(known_cards(header), card)
    if language not in LANGUAGES:
        raise RefusalError(None, "not-a-choice", word=language, choices=LANGUAGES)
    if (card, language) in header.names:
        raise RefusalError(None, "said-twice", word=f"name {card} {language}")
    is_printable = name.replace(JOINER, "").isprintable()
    if not 0 < len(name) <= LONGEST_NAME or not is_printable or split_comment(name)[1]:
        raise RefusalError(None, "not-a-name", word=name, most=LONGEST_NAME)
    return header._replace(names={**header.names, (card, language): name})


def known_cards(header: Header) -> dict[str, CardKind]:
    return header.terms.all_cards(header.standard().cards)


def _require_known(cards: dict[str, CardKind], card: str) -> None:
    if card not in cards:
        raise RefusalError(None, "card-unknown", word=card, choices=tuple(cards))
