"""`gunbai build`: games and card lists to printable PDFs."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gunbai.cardset.game import Game
from gunbai.cardset.load import default_sources, find_source, read_game
from gunbai.cardset.table import ReadOptions
from gunbai.commands.options import read_options, tell, with_progress
from gunbai.commands.printing import (
    box_options,
    flip_option,
    lang_option,
    look_options,
    out_option,
    paper_option,
    parse_offset,
    report,
    tell_roles,
)
from gunbai.graphics.cuts import parse_margin
from gunbai.graphics.units import PAPERS, Size
from gunbai.inputs.faults import Fault, InputError
from gunbai.phrases import say
from gunbai.press.box.measures import Boxing
from gunbai.settings import Offset, describe_offset, saved_offset

if TYPE_CHECKING:
    from gunbai.layout.deck import Look
    from gunbai.pipeline import Output


@click.command("build", short_help="Make printable PDFs: cards, rules, mat and box.")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1, type=click.Path())
@out_option
@lang_option
@paper_option
@click.option(
    "--backs",
    type=click.Choice(["duplex", "fold", "none"]),
    default="duplex",
    show_default=True,
    help="Backs on the other side, beside the fronts to fold and glue, or not at all.",
)
@flip_option
@click.option(
    "--offset",
    type=parse_offset,
    metavar="X,Y",
    help="Move duplex backs this many millimetres right and down.  [default: as calibrated]",
)
@click.option(
    "--gap", type=parse_margin, metavar="MM", help="Room between the cards.  [default: 0]"
)
@click.option(
    "--changed-since",
    "since",
    metavar="REF",
    help="Only the cards that are new since a git revision, or an earlier copy of the SOURCE.",
)
@click.option(
    "--only",
    metavar="NAME",
    multiple=True,
    help="Only one copy of the card with this name or id. Repeat it for more.",
)
@box_options
@look_options
@read_options
def command(
    sources: tuple[str, ...],
    out: Path,
    lang: str | None,
    paper: Size,
    backs: str,
    flip: str,
    offset: Offset | None,
    gap: float | None,
    since: str | None,
    only: tuple[str, ...],
    boxing: Boxing,
    look: "Look",
    read: ReadOptions,
) -> None:
    """Make printable PDFs from each SOURCE: a game's folder, a bundled game or a card list.

    With no SOURCE, it builds the games in ./cards, or else the bundled ones.

    \b
    Examples:
      gunbai build senjo --lang en --paper letter --sleeved
      gunbai build cards.csv --title Name --size poker
      gunbai build cards.csv --changed-since cards-old.csv
    """
    from gunbai.pipeline import Order, plan_build, write_plan
    from gunbai.press.sheets import Printing

    names = list(dict.fromkeys(sources) or map(str, default_sources()))
    _check_partial(since, only, boxing, len(names))
    games, unread = _read_games(names, read)
    has_backs = any(each.settings.get("back").given for game in games for each in game.components)
    saved = saved_offset() if has_backs and backs == "duplex" and offset is None else (0, 0)
    printing = Printing(paper, backs, flip, offset or saved, gap)
    order = Order(out, lang, look, printing, boxing, only, since, read)
    plan = plan_build(games, order, with_progress)
    tell_roles(plan.decks)
    report([*unread, *plan.faults])
    write_plan(plan, with_progress)
    for line in plan.news:
        tell(line)
    if plan.outputs:
        _tell_result(plan.outputs, paper, saved)


def _check_partial(since: str | None, only: Sequence[str], boxing: Boxing, sources: int) -> None:
    if sum((since is not None, bool(only), bool(boxing.wanted))) > 1:
        message = say("Give only one of --changed-since, --only and the box's options.")
        raise click.UsageError(message)
    if since == "":
        raise click.UsageError(say("--changed-since needs a git revision, a list or a folder."))
    if since and sources > 1:
        from gunbai.revisions.earlier import is_one_game

        if is_one_game(since):
            message = say("Name the one game or list of which {ref} is an earlier copy.", ref=since)
            raise click.UsageError(message)


def _read_games(names: Sequence[str], read: ReadOptions) -> tuple[list[Game], list[Fault]]:
    """The games that can be read, and the faults of those that cannot."""
    games: list[Game] = []
    faults: list[Fault] = []
    for name in names:
        try:
            games.append(read_game(find_source(name), read))
        except InputError as error:
            faults += error.faults
    return games, faults


def _tell_result(outputs: "Sequence[Output]", paper: Size, saved: Offset) -> None:
    width = max(len(str(output.path)) for output in outputs)
    tell(say("Wrote:"))
    for path, part, _ in outputs:
        tell(f"  {path!s:<{width}}  {part.summary}")
    name = next((name.capitalize() for name, size in PAPERS.items() if size == paper), paper)
    tell()
    tell(
        say(
            'Print on {paper} paper at 100% ("Actual size", not "Fit"), and check the ruler.',
            paper=name,
        )
    )
    for advice in dict.fromkeys(line for output in outputs for line in output.part.advice):
        tell(advice)
    if any(saved) and any(output.part.flip for output in outputs):
        moved = describe_offset(saved)
        tell(say("Backs are moved {moved}, as calibrated. --offset 0,0 stops that.", moved=moved))
