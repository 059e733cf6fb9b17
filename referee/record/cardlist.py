"""A new record's header, from the card list that the game is printed from."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from gunbai.cardset.cards import Card
from gunbai.cardset.game import Game
from gunbai.cardset.load import SETTINGS_FILE, read_game
from gunbai.cardset.table import ReadOptions
from gunbai.inputs.faults import InputError, printable, raise_errors, short_path
from gunbai.inputs.files import BUNDLED_CARDS
from referee.engine.core import RefusalError
from referee.engine.terms import of_kind
from referee.games import GAME_NAMES, find_game
from referee.own.folder import has_script, read_folder, script_in
from referee.record.card_terms import known_cards, with_name, with_new_card, with_number
from referee.record.faults import RecordError
from referee.record.header import LANGUAGES, Header, with_house_rule, with_seats
from referee.record.match import begin
from referee.record.notation import folded

Names = Mapping[tuple[str, str], str]
# A copy of a bundled game has more than this share of its cards. Other games share a few ids.
_FAIR_SHARE = 0.4


def header_for(game: str | Path, cards: Path | None = None, seats: int = 0) -> Header:
    """The header of a new game. `game` is a bundled game's name, or a game's folder.

    `cards` is an edited copy whose cards and house rules are used in place of the game's own.
    """
    if isinstance(game, Path):
        if has_script(game):
            return _own_header(game.resolve(), cards, seats)
        cards = cards or game
        game = copied_game(game)
    header = header_of(game, load_cards(game, cards), standard_names(game))
    return with_seats(header, seats) if seats else header


def copied_game(folder: Path) -> str:
    """The bundled game that a folder without rules of its own is a copy of."""
    if game := game_in(folder):
        return game
    raise_errors(fault for fault in read_game(folder).faults if fault.check != "reference")
    raise RefusalError(None, "no-script", folder=printable(short_path(folder)))


def has_other_script(header: Header, copy: Path) -> bool:
    """Whether a copy of a designer's game has other rules than the game itself."""
    if not header.folder or not has_script(copy):
        return False
    return script_in(copy).read_bytes() != script_in(header.folder).read_bytes()


def _own_header(folder: Path, cards: Path | None, seats: int) -> Header:
    """It holds the whole list, so that the record outlasts any change to the folder's."""
    header = Header(folder.name, folder=folder)
    header = with_seats(header, seats or header.standard().seat_counts[0])
    source = cards or folder
    contents = read_folder(source.parent if source.name == SETTINGS_FILE else source)
    header = header._replace(terms=header.terms._replace(cards=contents.rows))
    for (card, language), name in contents.names.items():
        header = with_name(header, card, language, name)
    for name, rule in {**header.standard().house_rules, **contents.house_rules}.items():
        header = with_house_rule(header, name, rule.default)
    begin(header)
    return header


@cache
def standard_names(game: str) -> Names:
    """A bundled game's names for its cards, by card and language."""
    printed = load_cards(game, None)
    return {
        (_id_of(printed, row), language): _name_of(printed, row, language)
        for row in printed.rows
        for language in LANGUAGES
    }


def _name_of(printed: Game, row: Card, language: str) -> str:
    return " ".join(printed.fields(row, language).get("name", "").split())


def load_cards(game: str, source: Path | None) -> Game:
    """`source` is a game's folder, a folder of games or a card list. None is the bundled game."""
    options = ReadOptions(encoding=None if source else "utf-8")  # finding it out takes 0.1 s
    source = source or BUNDLED_CARDS
    if source.name == SETTINGS_FILE:
        source = source.parent
    if source.is_dir() and not (source / SETTINGS_FILE).is_file():
        places = (source / game / SETTINGS_FILE, source / game / "cards.csv", source / "cards.csv")
        found = next((place for place in places if place.is_file()), source)
        source = found.parent if found.name == SETTINGS_FILE else found
    game_files = read_game(source, options)
    printed = game_files.only(game_files.components[0])
    # A text that refers to a missing card or number cannot be printed, but the game can be played.
    raise_errors(fault for fault in printed.faults if fault.check != "reference")
    return printed


def game_in(source: Path) -> str | None:
    """The bundled game that `source` is a copy of: the only one of which it has many cards."""
    known = {}
    for game in GAME_NAMES:
        with suppress(InputError):  # told when the game has been chosen
            printed, standard = load_cards(game, source), find_game(game).cards
            roles = {_like(printed, row) or _id_of(printed, row) for row in printed.rows}
            known[game] = len(roles & set(standard)) / len(standard)
    fitting = [game for game, share in known.items() if share > _FAIR_SHARE]
    return fitting[0] if len(fitting) == 1 else None


def _id_of(printed: Game, row: Card) -> str:
    return folded(printed.typed_fields(row, "").get("id", ""))


def _like(printed: Game, row: Card) -> str:
    return folded(printed.typed_fields(row, "").get("like", ""))


def header_of(game: str, printed: Game, usual_names: Names) -> Header:
    """What differs in `printed` from the standard game. Raises RecordError at what is unknown."""
    header, known = Header(game), find_game(game)
    rows = _rows_in_play(printed, known.cards)
    for card, row in rows.items():
        with _at(row):
            header = _with_card(header, card, printed, row)
    # A new card's blank cells are filled from its model, so the standard cards come first.
    for card in sorted(rows, key=header.terms.new_cards.__contains__):
        with _at(rows[card]):
            header = _with_numbers(header, card, printed, rows[card])
            header = _with_names(header, card, printed, rows[card], usual_names)
    try:
        for card in known.cards:
            header = header if card in rows else with_number(header, card, "copies", "0")
        for name, rule in printed.rulebook.house_rules.items():
            if name not in known.house_rules or rule.default != known.house_rules[name].default:
                header = with_house_rule(header, name, rule.default)
        begin(header)
    except RefusalError as refusal:
        raise RecordError(printed.folder, refusal) from refusal
    return header


@contextmanager
def _at(row: Card) -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        raise RecordError(row.file, refusal, row.line) from refusal


def _rows_in_play(printed: Game, standard: Collection[str]) -> dict[str, Card]:
    """By id. Each army has a copy of a row, and a new row with no copies is left out."""
    rows: dict[str, Card] = {}
    for row in printed.rows:
        card = _id_of(printed, row)
        with _at(row):
            if not card and row.quantity:
                raise RefusalError(None, "column-missing", id=row.label, word="id")
            first = rows.setdefault(card, row)
            if card and (first.file, first.line) != (row.file, row.line):
                raise RefusalError(None, "card-twice", word=card, line=first.line)
    return {card: row for card, row in rows.items() if row.quantity or card in standard}


def _with_card(header: Header, card: str, printed: Game, row: Card) -> Header:
    """Add the card if it is new, and see that its kind is right."""
    standard, like = header.standard().cards, _like(printed, row)
    if card not in standard:
        header = with_new_card(header, card, like)
    elif like not in ("", card):
        raise RefusalError(None, "like-standard", word=card)
    known = known_cards(header)[card]
    said = folded(printed.fields(row, "").get("kind", ""))
    if said in ("", known.kind):
        return header
    if card in standard or like:
        raise RefusalError(None, "card-kind", word=card, kind=known.kind)
    choices = of_kind(standard, said) or tuple(standard)
    raise RefusalError(None, "like-missing", word=card, kind=known.kind, choices=choices)


def _with_numbers(header: Header, card: str, printed: Game, row: Card) -> Header:
    if not row.quantity_column:
        raise RefusalError(None, "column-missing", id=card, word="copies")
    cards, is_new = known_cards(header), card in header.terms.new_cards
    _, usual, like = cards[card]
    model = {**usual, **header.terms.cards.get(like, {})} if like else {}
    cells = {**printed.fields(row, ""), "copies": str(row.quantity)}
    for column in dict.fromkeys(column for other in cards.values() for column in other.numbers):
        typed = folded(cells.get(column, "")).removesuffix(".0")  # as some programs save it
        value = typed or model.get(column, "")
        if usual.get(column) and not value:
            raise RefusalError(None, "column-missing", id=card, word=column)
        if value and (is_new or value != usual.get(column)):
            header = with_number(header, card, column, value)
    return header


def _with_names(header: Header, card: str, printed: Game, row: Card, usual: Names) -> Header:
    for language in LANGUAGES:
        name = _name_of(printed, row, language)
        if name and name != usual.get((card, language)):
            header = with_name(header, card, language, name)
    return header
