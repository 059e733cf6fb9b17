"""`referee judge`: one fight, with no record."""

from collections.abc import Callable
from pathlib import Path

import click

from referee.commands import options
from referee.engine.core import RefusalError
from referee.engine.terms import of_kind
from referee.games import find_game
from referee.record.notation import folded
from referee.table.lexicon import Lexicon
from referee.table.voice import Voice
from referee.terminal.screen import show, wrapped


@click.command("judge")
@options.game_argument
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
def command(
    game: str,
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
    from referee.games.hoisen.table import judging as hoisen
    from referee.games.senjo.table import judging as senjo

    if game == "hoisen" and (len(units) != 2 or by):
        raise click.UsageError("Name the attacker and the defender: judge hoisen cavalry archer")
    if game == "senjo" and (len(units) != 1 or not 0 < len(by) <= len(senjo.SIDES) or fierce):
        raise click.UsageError(
            "Name one target and 1 to 4 attackers: judge senjo medic --by daredevil"
        )
    header = options.new_header(game, cards, rules)
    voice, known = Voice(options.language(), header), find_game(game)
    lexicon = Lexicon(voice, known.grammar)

    def unit(typed: str, choices: tuple[str, ...] = of_kind(known.cards, "unit")) -> str:
        found = lexicon.meanings(folded(typed).strip(), choices) if typed.strip() else []
        if len(found) > 1:
            raise RefusalError(None, "ambiguous", options=found)
        if not found:
            raise RefusalError(None, "unknown-card", word=typed, choices=choices)
        return found[0]

    if game == "hoisen":
        verdict = hoisen.judge(voice, header.terms, unit(units[0]), unit(units[1]), fierce)
    else:
        attackers = [_attacker(unit, typed) for typed in by]
        verdict = senjo.judge(voice, header.terms, unit(units[0]), attackers)
    show(wrapped(verdict))


def _attacker(unit: Callable[..., str], typed: str) -> tuple[str, bool]:
    name, plus, behind = folded(typed).partition("+")
    return unit(name), bool(plus and unit(behind, ("archer",)))
