"""`referee rule`: look up a card or a rule."""

from pathlib import Path

import click

from referee.commands import options, own
from referee.table.opening import new_header
from referee.table.reply import Reply
from referee.table.voices import voice_for
from referee.terminal.replies import show_reply


@click.command("rule")
@own.game_argument
@click.argument("word", nargs=-1)
@options.cards_option
@options.language_option
@own.trust_option
def command(game: str | Path, word: tuple[str, ...], cards: Path | None) -> None:
    """Find a card or rule of GAME by WORD, in either language. With no WORD, list the rules.

    \b
    Examples:
      referee rule senjo medic
      referee rule hoisen 弓兵
      referee rule hoisen hoisen.counter
    """
    from referee.table.reference import Reference

    header = new_header(game, cards)
    voice = voice_for(header, options.language())
    reference = Reference(voice, header, cards or own.folder_of(game))
    show_reply(voice, Reply(text=tuple(reference.answer(" ".join(word)))))
