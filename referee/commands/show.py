"""`referee show`: the position that a record has come to."""

from pathlib import Path

import click

from referee.commands import options
from referee.console.screen import show
from referee.console.telling import position
from referee.console.voice import Voice
from referee.record import store


@click.command("show")
@options.file_argument
@options.language_option
def command(file: Path) -> None:
    """Show the board of the game in FILE, and what is expected next.

    \b
    Example:
      referee show game.txt
    """
    match = store.load(file)
    show(position(Voice(options.language(), match.header), match))
