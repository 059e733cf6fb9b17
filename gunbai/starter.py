"""The files of a new game: a small sample, one around a card list, or a bundled game's copy."""

import json
from collections.abc import Iterator
from pathlib import Path

from gunbai.cardset.game import Game
from gunbai.cardset.headings import field_key
from gunbai.cardset.languages import stem
from gunbai.cardset.load import SETTINGS_FILE, load_game
from gunbai.cardset.roles import ROLES, find_roles
from gunbai.cardset.table import ReadOptions
from gunbai.inputs.faults import InputError, Place
from gunbai.inputs.files import BUNDLED_LAYOUTS, find_file
from gunbai.text.markup import as_typed

_STARTER = BUNDLED_LAYOUTS / "starter"
SAMPLE_LIST = _STARTER / "cards.csv"

Files = dict[Path, bytes]  # by their places in the new folder


def game_around(card_list: Path, options: ReadOptions, title: str) -> tuple[Files, Game]:
    game = load_game(card_list, options)
    language = game.chosen_languages(None)[0]
    roles = find_roles(game, language, {})
    files = _files_in(_STARTER, Path())
    del files[Path(SAMPLE_LIST.name)]
    settings = files[Path(SETTINGS_FILE)].decode().replace("\r\n", "\n")
    settings = settings.replace("cards: cards.csv", f"cards: {_quoted(card_list.name)}")
    settings = settings.replace("title: My game", f"title: {_quoted(as_typed(title))}")
    settings += "columns:\n"
    for role in ROLES:
        columns = getattr(roles, role)
        names = [columns] if isinstance(columns, str) else columns
        names = [stem(field_key(name), language) or name for name in names if name]
        settings += f"  {role}: {_quoted(names[0] if len(names) == 1 else names or 'none')}\n"
    if game.written_in:
        settings = settings.replace(
            "# languages: [en, ja]", f"languages: {_quoted(game.written_in)}"
        )
    if chosen := {key: value for key, value in options._asdict().items() if value}:
        settings += f"\n# How the list is read.\nread: {_quoted(chosen)}\n"
    own = {Path(card_list.name): card_list.read_bytes(), **dict(_pictures(game, roles.picture))}
    return own | files | {Path(SETTINGS_FILE): settings.encode()}, game


def copy_of(bundled: Path) -> Files:
    """The game with all the layouts that it draws on, so that no upgrade changes the copy."""
    files = _files_in(bundled, Path())
    for name in (bundled.name, "classic", "art", "default"):
        files |= _files_in(BUNDLED_LAYOUTS / name, Path("layouts", name))
    return files


def _files_in(folder: Path, place: Path) -> Files:
    paths = sorted(path for path in folder.iterdir() if path.is_file())
    return {place / path.name: path.read_bytes() for path in paths}


def _pictures(game: Game, column: str) -> Iterator[tuple[Path, bytes]]:
    for name in {card.fields.get(column, "").strip() for card in game.rows} - {""}:
        try:
            path = find_file(name, game.folder, Place(game.tables[0].path))
        except InputError:  # the first build names each card whose picture is missing
            continue
        if path.is_relative_to(folder := game.folder.resolve()):
            yield path.relative_to(folder), path.read_bytes()


def _quoted(value: object) -> str:
    """JSON is also YAML, and keeps any text from being read as more settings."""
    return json.dumps(value, ensure_ascii=False)
