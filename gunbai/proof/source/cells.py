"""A game's card lists as columns of passages."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from gunbai.cardset.cards import Card
from gunbai.cardset.game import Game
from gunbai.cardset.headings import field_key, means
from gunbai.cardset.roles import Roles, find_roles
from gunbai.proof.findings import Kind, Passage
from gunbai.proof.source.language import (
    base_language,
    guess_language,
    language_of,
    latin_language,
    split_column,
)
from gunbai.proof.source.manuscript import Column
from gunbai.proof.source.reading import line_breaks, read_aloud

_DATA = re.compile(
    r"[\W\d_]*|true|false|#?[0-9a-f]{6}|#[0-9a-f]{3,8}|rgba?\(.*\)|\d*d\d+([-+]\d+)?"
    r"|[a-z]*[\d_][a-z\d_-]*|[a-z]{1,5}-\d+|https?://\S*",
    re.IGNORECASE | re.ASCII,
)
_FILE = re.compile(r"\.(png|jpe?g|svg|gif|webp|html?|ya?ml|[ot]tf)\b", re.IGNORECASE)
_NOT_ASCII_LETTER = re.compile(r"(?![\x00-\x7f])[^\W\d]")
_FLAVOUR = re.compile("flavou?r|quote|lore|story|dialog|speech|フレーバー|セリフ|せりふ|台詞")
_LABEL_LENGTH = 16
_SAMPLE = 500
_WORDS_TO_TELL = 30


def read_lists(game: Game) -> tuple[tuple[Column, ...], ...]:
    """The columns of each table of each component. A row that is not printed is left out."""
    lists, seen = [], set()
    for own in map(game.only, game.components):
        roles = [find_roles(own, language, {}) for language in own.languages or ("",)]
        tables: dict[object, list[Card]] = {}
        for row in (*own.cards, *(card.set for card in own.cards if card.set)):
            # Sets repeat a row, and two components may print one list.
            if (place := row.place()._replace(card="")) not in seen:
                seen.add(place)
                tables.setdefault((place.file, place.sheet, tuple(row.fields)), []).append(row)
        lists += [tuple(_columns(own, rows, roles)) for rows in tables.values()]
    return tuple(lists)


def _columns(game: Game, cards: list[Card], roles: list[Roles]) -> Iterator[Column]:
    first = cards[0]
    names = [name for name in first.fields if not (first.set and name in first.set.fields)]
    sample = cards[:: len(cards) // _SAMPLE + 1]
    texts = {name: [read_aloud(card.fields[name])[0].strip() for card in sample] for name in names}
    kinds = {name: _kind(name, texts[name], roles, game) for name in names}
    words = [text for name in names if kinds[name] != "data" for text in texts[name]]
    only = base_language(game.languages[0]) if len(game.languages) == 1 else ""
    usual, latin = only or guess_language(words), latin_language(words)
    for name in names:
        stem, code = split_column(field_key(name), game.languages)
        guessed = ("", "")
        if kinds[name] != "data" and not code:
            guessed = (guess_language(texts[name]) or usual, latin_language(texts[name]) or latin)
            # A few words in a French list may all be English words too.
            if (
                usual not in ("ja", "en", "")
                and len(" ".join(texts[name]).split()) < _WORDS_TO_TELL
            ):
                guessed = (usual, latin)
        fixed = base_language(code) or (only if only not in ("ja", "en") else "")
        cells = (_cell(game, card, name, kinds[name], code, fixed, guessed) for card in cards)
        yield Column(name, stem, code, kinds[name], tuple(cells))


def _cell(
    game: Game, card: Card, name: str, kind: Kind, code: str, fixed: str, guessed: tuple[str, str]
) -> Passage:
    typed = card.fields[name]
    own = game.typed_fields(card, code) if "{=" in typed else {}
    text, origins = read_aloud(typed, partial(game.fill, language=code, own=own))
    language = fixed or ("" if kind == "data" else language_of(text, *guessed))
    breaks = () if card.in_workbook else line_breaks(typed)
    return Passage(card.place(name), kind, language, typed, text, origins, breaks, card)


def _is_data(text: str) -> bool:
    return bool(
        _FILE.search(text) or (_DATA.fullmatch(text) and not _NOT_ASCII_LETTER.search(text))
    )


def _kind(name: str, texts: Sequence[str], roles: list[Roles], game: Game) -> Kind:
    stem = split_column(field_key(name), game.languages)[0]
    filled = [text for text in texts if text]
    data = sum(map(_is_data, filled))
    named = means(stem, "title") or means(stem, "text")
    if means(stem, "id") or means(stem, "aside") or (5 * data > 4 * len(filled) and not named):
        return "data"
    if _FLAVOUR.search(stem):
        return "flavour"
    titles = {split_column(field_key(role.title), game.languages)[0] for role in roles}
    sentences = sum(text.endswith((".", "。")) for text in filled)
    # The default layout prints anything as a title rather than leave a card without one.
    if stem and stem in titles and not means(stem, "text") and 2 * sentences <= len(filled):
        return "title"
    long = sum(map(len, filled)) > _LABEL_LENGTH * len(filled)
    return "text" if means(stem, "text") or long or sentences else "label"
