"""`referee show`: the position that a record has come to."""

from pathlib import Path

import click

from referee.commands import options
from referee.record import store
from referee.table.telling import position
from referee.table.voice import Voice
from referee.terminal.screen import show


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
