"""`referee judge`: one fight, with no record."""

from pathlib import Path

import click

from referee.commands import options, own
from referee.engine.core import RefusalError
from referee.table.judging import judge
from referee.table.opening import new_header
from referee.table.refusals import refusal_error
from referee.table.voices import voice_for
from referee.terminal.screen import show, wrapped


@click.command("judge")
@own.game_argument
@click.argument("units", metavar="UNIT...", nargs=-1, required=True)
@click.option(
    "--by",
    metavar="UNIT",
    multiple=True,
    help="Senjo: a unit next to the target. UNIT+archer has an archer behind it.",
)
@click.option("--fierce", is_flag=True, help="Hoisen: the attacker's general wins ties.")
@options.rule_option
@options.cards_option
@options.language_option
@own.trust_option
def command(
    game: str | Path,
    units: tuple[str, ...],
    by: tuple[str, ...],
    fierce: bool,
    rules: tuple[str, ...],
    cards: Path | None,
) -> None:
    """Settle one fight. In Hoisen name the attacker and the defender; in Senjo, the target.

    \b
    Examples:
      referee judge hoisen cavalry archer
      referee judge senjo shield --by infantry --by assassin
      referee judge senjo cavalry --by assassin --by infantry+archer
    """
    header = new_header(game, cards, rules)
    voice = voice_for(header, options.language())
    try:
        sentences, rule = judge(voice, header, units, by, flags=["fierce"] * fierce)
    except RefusalError as refusal:
        if refusal.reason == "judge-shape":
            raise click.UsageError(voice.say("judge-shape")) from refusal
        show([refusal_error(voice, refusal)], err=True)
        raise click.exceptions.Exit(1) from refusal
    show(wrapped((*sentences, voice.say("cite", rule=rule))))
