"""From what the user named (a folder, a bare list or a bundled game) to a `Game`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from gunbai.cardset.component_lists import (
    MAX_CARDS,
    component_of,
    folder_components,
    list_components,
    too_many,
)
from gunbai.cardset.components import COMPONENT_KEYS, MAIN, declared_mats
from gunbai.cardset.game import Component, Game
from gunbai.cardset.languages import LANGUAGE_CODE
from gunbai.cardset.rules import NO_RULES, Wording, read_rulebook, read_wording
from gunbai.cardset.table import ReadOptions, Table
from gunbai.inputs.faults import Fault, InputError, Place, choices_hint, raise_errors, refusal
from gunbai.inputs.files import BUNDLED_CARDS, find_file, name_as_text
from gunbai.inputs.nodes import Node, read_document
from gunbai.phrases import say

SETTINGS_FILE = "game.yaml"
SETTINGS_KEYS = (
    *("format", "title", "languages", "rules", "glossary", "proof", "referee"),
    *("rulesheet", "mat", "fonts", "styles", "icons", "components"),
    *COMPONENT_KEYS,
)
_AS_FOUND = ReadOptions()
_NO_STAND_INS: Mapping[Path, Path] = MappingProxyType({})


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
    raise refusal(Place(path), say("there is no such file, folder or game. {hint}", hint=hint))


def load_game(
    source: Path, options: ReadOptions = _AS_FOUND, stand_ins: Mapping[Path, Path] = _NO_STAND_INS
) -> Game:
    """The game in a folder or a bare list. Raises InputError with every error in it."""
    game = read_game(source, options, stand_ins)
    raise_errors(game.faults)
    return game


def read_game(
    source: Path, options: ReadOptions = _AS_FOUND, stand_ins: Mapping[Path, Path] = _NO_STAND_INS
) -> Game:
    """As much of the game as can be read, with what is wrong in it as its `faults`.

    `stand_ins` gives a file to read in place of one of a folder's lists.
    Raises InputError if a whole file cannot be read.
    """
    if not source.is_dir():
        return _bare_game(source, *list_components(source, options))
    settings = _read_settings(source)
    languages = _languages(settings.get("languages"))
    faults: list[Fault] = []
    try:
        components, found = folder_components(source, settings, options, stand_ins)
        faults += found
        rules = named_file(settings.get("rules"), source)
        rulebook, found = read_rulebook(rules, languages) if rules else (NO_RULES, ())
        faults += found
    except InputError as error:
        raise InputError(*settings.faults, *faults, *error.faults) from error
    name, title = source.resolve().name, read_wording(settings.get("title"), languages)
    mats = declared_mats(settings)
    game = Game(
        name=name,
        source=source,
        folder=source,
        title=title if title.texts else Wording({"": name_as_text(name)}, {"": settings.place}),
        languages=languages,
        components=components,
        mats=mats,
        rulebook=rulebook,
        settings=settings,
        faults=(*settings.faults, *faults),
    )
    return _checked(game)


def game_of_table(table: Table, quantity: str | None) -> Game:
    """The game of a list that no file holds."""
    options = ReadOptions(quantity=quantity, loosely=True)
    component, faults = component_of(MAIN, [table], Node({}, Place(table.path), []), options)
    return _bare_game(table.path, (component,), faults)


def _bare_game(path: Path, components: tuple[Component, ...], faults: tuple[Fault, ...]) -> Game:
    """A game without settings, of the components that the list at `path` gave."""
    game = Game(
        name=path.stem,
        source=path,
        folder=path.parent,
        title=Wording({"": name_as_text(path.stem)}, {"": Place(path)}),
        languages=(),
        components=components,
        mats=(),
        rulebook=NO_RULES,
        settings=components[0].settings,
        faults=faults,
    )
    return _checked(game)


def named_file(node: Node, folder: Path) -> Path | None:
    """The file that a setting names, if it names one."""
    name = node.text()
    return find_file(name, folder, node.place) if name else None


def _read_settings(folder: Path) -> Node:
    if not (folder / SETTINGS_FILE).is_file():
        message = say('game.yaml is missing. Name a card list, or make one with "gunbai init".')
        raise refusal(Place(folder), message)
    settings = read_document(find_file(SETTINGS_FILE, folder, Place(folder / SETTINGS_FILE)))
    settings.mapping(SETTINGS_KEYS)
    return settings


def _languages(node: Node) -> tuple[str, ...]:
    codes = []
    for item in node.items():
        if LANGUAGE_CODE.fullmatch(code := item.text()):
            codes.append(code)
        else:
            item.complain(
                say('"{code}" is not a language code. Write a list such as [ja, en].', code=code)
            )
    return tuple(dict.fromkeys(codes))


def _checked(game: Game) -> Game:
    """`game` with the faults that show only once all its files are read."""
    total = 0
    for card in game.cards:
        total += card.quantity
        if total > MAX_CARDS:
            raise too_many(card.place())
    return replace(game, faults=tuple(dict.fromkeys((*game.faults, *_broken_references(game)))))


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
