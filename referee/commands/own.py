"""The arguments and options that a designer's game needs: its folder, its seats, and trust."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gunbai.inputs.faults import printable, short_path
from gunbai.phrases import listed, say
from referee.engine.core import SEATS_FOR
from referee.games import GAME_NAMES
from referee.record.faults import RecordError

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Command = Callable[..., None]
_SETTINGS_FILE = "game.yaml"
# The parameters that name what is to be run. A folder of `--cards` is only read.
_GAMES = ("game", "versus_game")
_RECORDS = ("file", "files")


class _Game(click.ParamType):  # type: ignore[type-arg]  # not generic in older versions of click
    """A bundled game's name, in any language or by its first letters, or else a folder."""

    name = "game"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from referee.table.opening import game_named

        if isinstance(value, Path) or value in GAME_NAMES:
            return value
        path = Path(value)
        if value and path.is_file() and (path.parent / _SETTINGS_FILE).is_file():
            path = path.parent if path.name == _SETTINGS_FILE or path.suffix == ".py" else path
        if value and (path / _SETTINGS_FILE).is_file():
            return path
        if game := game_named(value):
            return game
        message = say(
            "{value!r} is not one of {choices}, nor a folder with a {file}.",
            value=value,
            choices=listed(map(repr, GAME_NAMES)),
            file=_SETTINGS_FILE,
        )
        raise click.BadParameter(message, ctx, param)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        names = [CompletionItem(name) for name in GAME_NAMES if name.startswith(incomplete)]
        return names or [CompletionItem(incomplete, type="dir")]


GAME = _Game()
game_argument = click.argument("game", type=GAME, metavar="GAME")
players_option = click.option(
    "--players",
    "seats",
    type=click.IntRange(min(SEATS_FOR), max(SEATS_FOR)),
    metavar="N",
    help="How many play, where your own game allows a choice.",
)


def folder_of(game: str | Path | None) -> Path | None:
    return game if isinstance(game, Path) else None


def trust_option(command: Command) -> Command:
    """Adds --trust, which trusts the games that the command was given before it runs."""

    @click.option(
        "--trust",
        is_flag=True,
        help="Agree to run the Python file of a designer's own game. Remembered for its folder.",
    )
    @wraps(command)
    def trusting(*arguments: Any, trust: bool, **given: Any) -> None:
        for folder in _folders(given) if trust else ():
            _trust(folder)
        command(*arguments, **given)

    return trusting


def _folders(given: dict[str, Any]) -> Iterator[Path]:
    from referee.record import store

    for name in (*_GAMES, *_RECORDS):
        values = given.get(name)
        for value in values if isinstance(values, tuple) else [values]:
            if isinstance(value, Path) and value.is_dir():
                yield value
            elif isinstance(value, Path):
                with suppress(RecordError):  # The command says what is wrong with the file.
                    yield from filter(None, [store.game_folder(value)])


def _trust(folder: Path) -> None:
    from referee.commands.options import language
    from referee.own.folder import has_script
    from referee.own.trust import grant_trust, is_trusted
    from referee.table.voices import voice_for

    if has_script(folder) and not is_trusted(folder):
        grant_trust(folder)
        name = printable(short_path(folder.resolve()))
        click.echo(voice_for(None, language()).part("trusted", folder=name), err=True)
