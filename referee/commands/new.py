"""`referee new`: start a record."""

from pathlib import Path

import click

from gunbai.inputs.faults import printable
from referee.commands import options, own
from referee.table.changes import with_players
from referee.table.opening import new_header, start_record
from referee.table.table import Table
from referee.terminal.replies import question_lines
from referee.terminal.screen import show


@click.command("new")
@own.game_argument
@options.file_argument
@own.players_option
@options.name_option
@options.rule_option
@options.cards_option
@options.language_option
@own.trust_option
def command(
    game: str | Path,
    file: Path,
    seats: int | None,
    names: tuple[str, ...],
    rules: tuple[str, ...],
    cards: Path | None,
) -> None:
    """Start a record of GAME in FILE. Never overwrites.

    GAME is hoisen, senjo, or the folder of a game of your own.

    \b
    Examples:
      referee new hoisen game.txt --name Ann --name Bob
      referee new my-game game.txt --players 3 --trust
      referee new senjo game.txt --rule target=15 --cards my-senjo
    """
    start_record(with_players(new_header(game, cards, rules, seats or 0), names), file)
    table = Table(file, options.language())
    show([printable(table.voice.say("created", file=file))], err=True)
    show(question_lines(table.reply(news=())), err=True)
