"""The arguments and options that several subcommands share."""

from pathlib import Path

import click

from gunbai.phrases import system_language
from referee.table.voices import LANGUAGES

_LANGUAGE = "referee.language"


def language() -> str:
    """What --lang says, before or after the subcommand, or else the system's."""
    return click.get_current_context().meta.get(_LANGUAGE) or system_language()


def is_language_chosen() -> bool:
    return _LANGUAGE in click.get_current_context().meta


def _keep_language(ctx: click.Context, _: click.Parameter, value: str | None) -> None:
    if value:
        ctx.meta[_LANGUAGE] = value


FILE = click.Path(readable=False, path_type=Path)

file_argument = click.argument("file", type=FILE)
language_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    callback=_keep_language,
    expose_value=False,
    help="The language of messages. Default: your system's.",
)
cards_option = click.option(
    "--cards", type=FILE, metavar="DIR", help="Use your own edited copy of the game's folder."
)
rule_option = click.option(
    "--rule",
    "rules",
    metavar="NAME=VALUE",
    multiple=True,
    help='A house rule, such as margin=8. "referee rule GAME" lists them.',
)
name_option = click.option(
    "--name",
    "names",
    metavar="NAME",
    multiple=True,
    help="A player's name. Give it once for each seat, beginning with South.",
)
