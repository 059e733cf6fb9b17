"""`referee new`: start a record."""

from pathlib import Path

import click

from gunbai.inputs.faults import printable
from referee.commands import options
from referee.record import store
from referee.record.match import begin
from referee.table.voice import Voice
from referee.terminal.screen import show, wrapped


@click.command("new")
@options.game_argument
@options.file_argument
@options.rule_option
@options.cards_option
@options.language_option
def command(game: str, file: Path, rules: tuple[str, ...], cards: Path | None) -> None:
    """Start a record of GAME (hoisen or senjo) in FILE. Never overwrites.

    \b
    Examples:
      referee new hoisen game.txt
      referee new senjo game.txt --rule target=15 --cards my-senjo
    """
    match = begin(options.new_header(game, cards, rules))
    store.create(file, match)
    voice = Voice(options.language(), match.header)
    show([printable(voice.say("created", file=file))], err=True)
    show(wrapped(voice.view.expected(voice, match, False)), err=True)
