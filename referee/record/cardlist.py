"""A new record's header, from the card list that the game is printed from."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gunbai.cardset.cards import Card
from gunbai.cardset.game import Game
from gunbai.cardset.load import SETTINGS_FILE, read_game
from gunbai.inputs.faults import InputError, raise_errors
from gunbai.inputs.files import BUNDLED_CARDS
from referee.engine.core import RefusalError
from referee.games import GAME_NAMES, find_game
from referee.record.faults import RecordError
from referee.record.header import LANGUAGES, Header, with_house_rule, with_name, with_number
from referee.record.match import begin
from referee.record.notation import folded

Names = Mapping[tuple[str, str], str]


def load_cards(game: str, source: Path | None) -> Game:
    """`source` is a game's folder, a folder of games or a card list. None is the bundled game."""
    source = source or BUNDLED_CARDS
    if source.name == SETTINGS_FILE:
        source = source.parent
    if source.is_dir() and not (source / SETTINGS_FILE).is_file():
        places = (source / game / SETTINGS_FILE, source / game / "cards.csv", source / "cards.csv")
        found = next((place for place in places if place.is_file()), source)
        source = found.parent if found.name == SETTINGS_FILE else found
    game_files = read_game(source)
    printed = game_files.only(game_files.components[0])
    # A text that refers to a missing card or number cannot be printed, but the game can be played.
    raise_errors(fault for fault in printed.faults if fault.check != "reference")
    return printed


def game_in(source: Path) -> str | None:
    """The game that `source` is a copy of, if it holds the cards of just one."""
    fitting = []
    for game in GAME_NAMES:
        with suppress(InputError):  # told when the game has been chosen
            printed = load_cards(game, source)
            if all(_id_of(printed, row) in find_game(game).cards for row in printed.rows):
                fitting.append(game)
    return fitting[0] if len(fitting) == 1 else None


def _id_of(printed: Game, row: Card) -> str:
    return folded(printed.typed_fields(row, "").get("id", "")) or row.label


def header_of(game: str, printed: Game, usual_names: Names) -> Header:
    """What differs in `printed` from the standard game. Raises RecordError at what is unknown."""
    header, known = Header(game), find_game(game)
    rows: dict[str, Card] = {}
    for row in printed.rows:
        card = _id_of(printed, row)
        first = rows.setdefault(card, row)
        try:
            if (first.file, first.line) != (row.file, row.line):
                raise RefusalError(None, "card-twice", word=card, line=first.line)
            # Each army has a copy of the row, and a row that is not printed is not played with.
            if first is row and (row.quantity or card in known.cards):
                header = _with_row(header, card, printed, row, usual_names)
        except RefusalError as refusal:
            raise RecordError(row.file, refusal, row.line) from refusal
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


def _with_row(header: Header, card: str, printed: Game, row: Card, usual_names: Names) -> Header:
    cards = find_game(header.game).cards
    if card not in cards:
        label = card if row.label in ("", card) else f"{card} ({row.label})"
        raise RefusalError(None, "card-unknown", word=label, choices=tuple(cards))
    kind, standard = cards[card]
    cells = printed.fields(row, "")
    cells["copies"] = str(row.quantity)
    if not row.quantity_column:
        raise RefusalError(None, "column-missing", id=card, word="copies")
    if folded(cells.get("kind", kind)) != kind:
        raise RefusalError(None, "card-kind", word=card, kind=kind)
    for column in dict.fromkeys(column for other in cards.values() for column in other.numbers):
        value = folded(cells.get(column, "")).removesuffix(".0")  # as some programs save it
        if column in standard and not value:
            raise RefusalError(None, "column-missing", id=card, word=column)
        if value != standard.get(column, ""):
            header = with_number(header, card, column, value)
    for language in LANGUAGES:
        name = " ".join(printed.fields(row, language).get("name", "").split())
        if name and name != usual_names.get((card, language)):
            header = with_name(header, card, language, name)
    return header
