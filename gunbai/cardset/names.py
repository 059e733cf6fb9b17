"""What to call a card in a message, a file name or a virtual deck."""

from functools import cache

from gunbai.cardset.cards import Card
from gunbai.cardset.game import Game, columns_by_field
from gunbai.cardset.headings import rank
from gunbai.phrases import say
from gunbai.text.markup import plain_text


def card_name(game: Game, card: Card, language: str, column: str = "") -> str:
    """Its title, followed by its set's in brackets: `Archer (Han)`."""
    title = card_title(game, card, language, column)
    return f"{title} ({card_title(game, card.set, language)})" if card.set else title


def card_title(game: Game, card: Card, language: str, column: str = "") -> str:
    """The cell in `column`, or else in the likeliest column, as one line without markup."""
    of_set = card.set.fields if card.set else {}
    likely = _likely_columns(tuple(card.fields), tuple(of_set), language)
    cells = (card.fields.get(name, "").strip() for name in (column, *likely))
    title = next(filter(None, cells), card.label)
    if "{=" in title:
        title = game.shown(title, language, game.typed_fields(card, language))
    return " ".join(plain_text(title).split()) or say("line {number}", number=card.line)


@cache
def _likely_columns(columns: tuple[str, ...], of_set: tuple[str, ...], language: str) -> list[str]:
    """The card's own columns that are called as a title is, the likeliest first."""
    by_field = columns_by_field(columns, language)
    own = {key: name for key, name in by_field.items() if name not in of_set}
    ranks = {key: order for key in own if (order := rank(key, "title")) is not None}
    keys = [*sorted(ranks, key=ranks.__getitem__), *(key for key in own if key.endswith("_name"))]
    return [own[key] for key in keys]
