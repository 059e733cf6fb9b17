"""`referee undo`: take back entries."""

from pathlib import Path

import click

from referee.commands import options, own
from referee.table.table import Table
from referee.terminal.replies import show_reply


@click.command("undo")
@options.file_argument
@click.argument("count", type=click.IntRange(min=1), default=1)
@options.language_option
@own.trust_option
def command(file: Path, count: int) -> None:
    """Take the last entry, or the last COUNT, out of the record in FILE. Comments stay.

    \b
    Examples:
      referee undo game.txt
      referee undo game.txt 4
    """
    table = Table(file, options.language())
    show_reply(table.voice, table.reply(table.undo(count)))
