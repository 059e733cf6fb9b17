"""`referee rule`: look up a card or a rule."""

from pathlib import Path

import click

from referee.commands import options
from referee.table.voice import Voice
from referee.terminal.screen import show


@click.command("rule")
@options.game_argument
@click.argument("word", nargs=-1)
@options.cards_option
@options.language_option
def command(game: str, word: tuple[str, ...], cards: Path | None) -> None:
    """Find a card or rule of GAME by WORD, in either language. With no WORD, list the rules.

    \b
    Examples:
      referee rule senjo medic
      referee rule hoisen 弓兵
      referee rule hoisen hoisen.counter
    """
    from referee.table.rulebook import Reference

    header = options.new_header(game, cards, ())
    show(Reference(Voice(options.language(), header), header, cards).answer(" ".join(word)))
