"""`referee show`: the position that a record has come to."""

from pathlib import Path

import click

from referee.commands import options, own
from referee.table.opening import open_table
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
    table = open_table(file, options.language(), spoken=False)
    show_reply(table.voice, table.reply(news=()))
