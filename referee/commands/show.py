"""`referee show`: the position that a record has come to."""

from pathlib import Path

import click

from referee.commands import options, own
from referee.table.table import Table
from referee.terminal.replies import show_reply


@click.command("show")
@options.file_argument
@options.language_option
@own.trust_option
def command(file: Path) -> None:
    """Show the board of the game in FILE, and what is expected next.

    \b
    Example:
      referee show game.txt
    """
    table = Table(file, options.language())
    show_reply(table.voice, table.reply(news=()))
