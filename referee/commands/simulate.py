"""`referee simulate`: let bots play, and report on the balance."""

import json
import sys
from pathlib import Path

import click

from gunbai.inputs.faults import printable
from gunbai.output import write_files
from gunbai.phrases import say
from referee.commands import options, own
from referee.commands.bot_option import bot_option
from referee.record import store
from referee.record.cardlist import has_other_script
from referee.record.faults import file_error
from referee.record.match import begin
from referee.simulate.batch import Plan, play_games
from referee.simulate.bots import Bot
from referee.simulate.findings import Trial, as_json, study
from referee.simulate.report.wording import in_words
from referee.table.opening import new_header, with_rules
from referee.table.voices import voice_for
from referee.terminal import balance_report
from referee.terminal.screen import show, wrapped

_POSITIVE = click.IntRange(min=1)


def _check_page(_: click.Context, __: click.Parameter, page: Path | None) -> Path | None:
    """Before the games are played, and so that a slip cannot overwrite a record or a card list."""
    if page and page.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter(say("the file's name must end in .html."))
    if page and not page.parent.is_dir():
        raise file_error(page, "folder-missing")
    return page


@click.command("simulate")
@own.game_argument
@click.option("--games", type=_POSITIVE, metavar="N", default=1000, help="Default: 1000.")
@click.option("--seed", type=int, metavar="S", default=1, help="Decides every deal. Default: 1.")
@own.players_option
@bot_option("--bot", "greedy", "The bot of every seat. Default: greedy.")
@bot_option("--south", None, "South's bot, in place of that.")
@bot_option("--north", None, "North's bot, in place of that.")
@click.option("--swap", is_flag=True, help="The bots move on one seat for each game.")
@options.rule_option
@options.cards_option
@click.option(
    "--versus-rule",
    "versus_rules",
    metavar="NAME=VALUE",
    multiple=True,
    help="Play the same deals again with this house rule, and compare.",
)
@click.option(
    "--versus-cards",
    type=options.FILE,
    metavar="DIR",
    help="Play the same deals again with this edited copy of the game, and compare.",
)
@click.option(
    "--versus-game",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="As --versus-cards, and with the play.py of that copy too.",
)
@click.option("--json", "wants_json", is_flag=True, help="Print the figures as JSON.")
@click.option(
    "--html",
    "page",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_check_page,
    help="Also write the report as a web page with charts.",
)
@click.option(
    "--records",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write each game's record into this folder.",
)
@click.option("--workers", type=_POSITIVE, metavar="N", help="Default: one for each core.")
@options.language_option
@own.trust_option
def command(
    game: str | Path,
    games: int,
    seed: int,
    seats: int | None,
    bot: Bot,
    south: Bot | None,
    north: Bot | None,
    swap: bool,
    rules: tuple[str, ...],
    cards: Path | None,
    versus_rules: tuple[str, ...],
    versus_cards: Path | None,
    versus_game: Path | None,
    wants_json: bool,
    page: Path | None,
    records: Path | None,
    workers: int | None,
) -> None:
    """Let bots play GAME (a name or a folder) many times, and report on its balance.

    A BOT is random, greedy, search, or search:N for N playouts a move. The same options always give
    the same figures.

    \b
    Examples:
      referee simulate hoisen --html report.html
      referee simulate hoisen --versus-rule margin=8
      referee simulate senjo --versus-cards my-senjo
      referee simulate senjo --games 50 --south search:100 --swap
      referee simulate my-game --players 3 --trust
    """
    headers = [new_header(game, cards, rules, seats or 0)]
    names = headers[0].seats()
    if versus_rules or versus_cards or versus_game:
        other_cards = versus_cards or (None if versus_game else cards)
        variant = new_header(versus_game or game, other_cards, rules, len(names))
        headers.append(with_rules(variant, versus_rules))
    chosen = {"south": south, "north": north}
    bots = tuple(chosen.get(name) or bot for name in names)
    plans = [Plan(header, games, seed, bots, swap) for header in headers]
    stems = (headers[0].game, f"{headers[0].game}-versus")[: len(plans)]
    paths = [_record_paths(records, stem, games) for stem in stems]
    voice = voice_for(headers[0], options.language())
    for copy in (cards, versus_cards):
        if copy and has_other_script(headers[-1], copy):
            show(wrapped([printable(voice.say("other-script", folder=copy))]), err=True)
    label = voice.say("simulating")
    findings = study(tuple(_run(*job, workers, label) for job in zip(plans, paths, strict=True)))
    report = in_words(findings, voice, voice_for(headers[-1], options.language()))
    if wants_json:
        click.echo(json.dumps(as_json(findings)))
    else:
        show(balance_report.lines(report))
    if page:
        from referee.simulate.report.page import html

        write_files({page: html(report, voice.language).encode()})


def _record_paths(folder: Path | None, stem: str, games: int) -> list[Path]:
    if folder is None:
        return []
    paths = [folder / f"{stem}-{number:0{len(str(games))}}.txt" for number in range(1, games + 1)]
    if taken := next(filter(Path.exists, paths), None):
        raise file_error(taken, "file-exists")
    folder.mkdir(parents=True, exist_ok=True)
    return paths


def _run(plan: Plan, paths: list[Path], workers: int | None, label: str) -> Trial:
    outcomes = []
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        play_games(plan, workers), plan.games, label, hidden, show_pos=True, file=sys.stderr
    ) as progress:
        for index, outcome in enumerate(progress):
            if paths:
                store.create(paths[index], begin(plan.header).with_entries(outcome.entries))
            outcomes.append(outcome._replace(entries=()))
    return Trial(plan, outcomes)
