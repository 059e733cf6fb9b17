"""From what the user named (a folder, a bare list or a bundled game) to a `Game`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gunbai.cardset.cards import Card, read_cards
from gunbai.cardset.game import Game
from gunbai.cardset.headings import field_key, means
from gunbai.cardset.languages import LANGUAGE_CODE
from gunbai.cardset.rules import NO_RULES, Wording, read_rulebook, read_wording
from gunbai.cardset.table import ReadOptions, Table, read_table
from gunbai.inputs.faults import Fault, InputError, Place, choices_hint, raise_errors, refusal
from gunbai.inputs.files import BUNDLED_CARDS, find_file
from gunbai.inputs.nodes import Node, read_document

SETTINGS_FILE = "game.yaml"
SETTINGS_KEYS = (
    *("format", "title", "languages", "cards", "sets", "read", "rules", "glossary", "proof"),
    *("size", "front", "back", "rulesheet", "mat", "box", "fonts", "icons", "columns"),
)
MAX_CARDS = 100_000
_AS_FOUND = ReadOptions()


def games_in(folder: Path) -> list[Path]:
    return sorted(path.parent for path in folder.glob(f"*/{SETTINGS_FILE}"))


def default_sources() -> list[Path]:
    """The games in ./cards, or else the bundled ones."""
    own = Path("cards")
    return [own] if (own / SETTINGS_FILE).is_file() else games_in(own) or games_in(BUNDLED_CARDS)


def find_source(source: str) -> Path:
    """The folder or list that `source` names. A name alone may be a game in ./cards or bundled."""
    path = Path(source)
    named = {
        game.name.lower(): game for game in (*games_in(BUNDLED_CARDS), *games_in(Path("cards")))
    }
    if path.is_file():
        return path.parent if path.name == SETTINGS_FILE else path
    # A folder of earlier output may share a game's name, so a folder alone does not hide a game.
    if source.lower() in named and not (path / SETTINGS_FILE).is_file():
        return named[source.lower()]
    if path.is_dir():
        return path
    for game in named.values():
        title = read_wording(read_document(game / SETTINGS_FILE).get("title"), ())
        if source in title.texts.values():
            return game
    hint = choices_hint(source, named)
    raise refusal(Place(path), f"there is no such file, folder or game. {hint}")


def load_game(source: Path, options: ReadOptions = _AS_FOUND, lists: Sequence[Path] = ()) -> Game:
    """The game in a folder or a bare list. Raises InputError with every fault in it."""
    faults: list[Fault] = []
    game = read_game(source, options, faults, lists)
    raise_errors(faults)
    return game


def read_game(
    source: Path, options: ReadOptions, faults: list[Fault], lists: Sequence[Path] = ()
) -> Game:
    """As much of the game as can be read, with what is wrong in it added to `faults`.

    `lists` are read in place of the game's own card lists.
    """
    if source.is_dir():
        name, folder = source.resolve().name, source
        settings = _read_settings(source, faults)
    else:
        name, folder = source.stem, source.parent
        settings = Node({}, Place(source), faults)
    languages = _languages(settings.get("languages"))
    options = options.with_stored(settings.get("read"))
    try:
        lists = lists or (_card_lists(folder, settings) if source.is_dir() else [source])
        tables = tuple(read_table(path, options) for path in lists)
        read = [read_cards(table, options.quantity) for table in tables]
        rows = tuple(card for cards, _ in read for card in cards)
        faults += [fault for _, found in read for fault in found]
        notes = [note for table in tables for note in table.notes]
        if path := named_file(settings.get("sets"), folder):
            sets = read_table(path, ReadOptions(options.encoding))
            rows = _in_sets(rows, sets, faults)
            notes += [*sets.notes, *_unused_quantities(sets)]
        rules = named_file(settings.get("rules"), folder)
        rulebook = read_rulebook(rules, languages, faults) if rules else NO_RULES
    except InputError as error:
        raise InputError(*faults, *error.faults) from error
    title = read_wording(settings.get("title"), languages)
    game = Game(
        name=name,
        folder=folder,
        title=title if title.texts else Wording({"": name}, {"": settings.place}),
        languages=languages,
        tables=tables,
        rows=rows,
        rulebook=rulebook,
        settings=settings,
        notes=tuple(notes),
    )
    _check_size(game)
    faults += _broken_references(game)
    return game


def named_file(node: Node, folder: Path) -> Path | None:
    """The file that a setting names, if it names one."""
    name = node.text()
    return find_file(name, folder, node.place) if name else None


def _read_settings(folder: Path, faults: list[Fault]) -> Node:
    if not (folder / SETTINGS_FILE).is_file():
        raise refusal(
            Place(folder),
            f'{SETTINGS_FILE} is missing. Name a card list, or make one with "gunbai init".',
        )
    path = find_file(SETTINGS_FILE, folder, Place(folder / SETTINGS_FILE))
    settings = read_document(path).reporting_to(faults)
    settings.mapping(SETTINGS_KEYS)
    return settings


def _card_lists(folder: Path, settings: Node) -> list[Path]:
    nodes = settings.get("cards").items() or [settings.get("cards")]
    return [find_file(node.text("cards.csv"), folder, node.place) for node in nodes]


def _languages(node: Node) -> tuple[str, ...]:
    codes = []
    for item in node.items():
        if LANGUAGE_CODE.fullmatch(code := item.text()):
            codes.append(code)
        else:
            item.complain(f'"{code}" is not a language code. Write a list such as [ja, en].')
    return tuple(dict.fromkeys(codes))


def _in_sets(cards: tuple[Card, ...], table: Table, faults: list[Fault]) -> tuple[Card, ...]:
    """A copy of every card for each row of the `sets` list, with that row's columns added."""
    taken = {field_key(column) for card in cards for column in card.fields}
    for column in table.columns:
        if field_key(column) in taken:
            message = "the card list has a column of this name too. Rename one."
            faults.append(Fault(Place(table.path, field=column), message))
    if len(cards) * len(table.rows) > MAX_CARDS:
        raise _too_many(Place(table.path))
    return tuple(
        card._replace(fields={**card.fields, **row.fields}, set=row)
        for row in read_cards(table, "none")[0]
        for card in cards
    )


def _unused_quantities(sets: Table) -> Iterator[Fault]:
    message = "each set is printed once, whatever this column says. Repeat or remove the set's row."
    for column in sets.columns:
        if means(column, "quantity"):
            yield Fault(Place(sets.path, field=column), message, "warning")


def _check_size(game: Game) -> None:
    total = 0
    for card in game.cards:
        total += card.quantity
        if total > MAX_CARDS:
            raise _too_many(card.place())


def _too_many(place: Place) -> InputError:
    return refusal(
        place,
        f"this takes the game past the limit of {MAX_CARDS:,} cards. "
        "Lower the quantities, or split the list.",
    )


def _broken_references(game: Game) -> Iterator[Fault]:
    for language in game.written_in or ("",):
        texts = [
            (cell, card.place(column), game.typed_fields(card, language))
            for card in game.rows
            for column, cell in card.fields.items()
            if "{=" in cell
        ]
        texts += [
            (text, wording.places[key], {})
            for wording in (game.title, *game.rulebook.wordings())
            for key, text in wording.texts.items()
        ]
        for text, place, own in texts:
            try:
                game.fill(text, language, own)
            except ValueError as error:
                yield Fault(place, str(error), check="reference")
