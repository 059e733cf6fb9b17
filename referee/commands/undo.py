"""`referee undo`: take back an entry."""

from pathlib import Path

import click

from referee.commands import options
from referee.table.table import Table
from referee.table.telling import position, undone
from referee.terminal.screen import show


@click.command("undo")
@options.file_argument
@options.language_option
def command(file: Path) -> None:
    """Take the last entry out of the record in FILE. Comments stay.

    \b
    Example:
      referee undo game.txt
    """
    table = Table(file, options.language())
    entries = table.undo()
    show(position(table.voice, table.match, undone(table.voice, entries)))
