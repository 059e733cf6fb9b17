"""`gunbai build`: games and card lists to printable PDFs."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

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
    set_cards,
    tell_roles,
)
from gunbai.graphics.units import PAPERS, Size
from gunbai.inputs.faults import Fault, InputError, Place, refusal
from gunbai.press.box.measures import Boxing
from gunbai.settings import Offset, describe_offset, saved_offset

if TYPE_CHECKING:
    from gunbai.commands.partial import Changes, Reprints
    from gunbai.layout.deck import Deck, Look
    from gunbai.press.kit import Part
    from gunbai.press.sheets import Printing


class _Order(NamedTuple):
    out: Path
    lang: str | None
    read: ReadOptions
    look: "Look"
    printing: "Printing"
    boxing: Boxing
    partial: "Changes | Reprints | None" = None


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
    from gunbai.output import write_files
    from gunbai.press.sheets import Printing

    saved = saved_offset() if backs == "duplex" and offset is None else (0, 0)
    names = list(dict.fromkeys(sources) or map(str, default_sources()))
    order = _Order(out, lang, read, look, Printing(paper, backs, flip, offset or saved), boxing)
    if since is not None or only:
        order = order._replace(partial=_partial(since, only, order, len(names)))
    planned = _plan_all(names, order)
    write_files({path: _pdf(path, deck, part) for path, (deck, part) in planned.items()})
    for line in order.partial.news if order.partial else ():
        tell(line)
    if planned:
        _tell_result({path: part for path, (_, part) in planned.items()}, paper, saved)


def _partial(
    since: str | None, only: tuple[str, ...], order: _Order, sources: int
) -> "Changes | Reprints":
    from gunbai.commands.partial import Changes, Reprints
    from gunbai.revisions.earlier import is_one_game

    if order.boxing.wanted or (only and since is not None):
        raise click.UsageError("Give only one of --changed-since, --only and the box's options.")
    if since is None:
        return Reprints(only, order.printing)
    if not since:
        raise click.UsageError("--changed-since needs a git revision, a list or a folder.")
    if sources > 1 and is_one_game(since):
        raise click.UsageError(f"Name the one game or list of which {since} is an earlier copy.")
    return Changes(since, order.out, order.read, order.printing)


def _plan_all(sources: list[str], order: _Order) -> "dict[Path, tuple[Deck, Part]]":
    """Every file to write. Raises InputError with the faults of all the sources."""
    faults: list[Fault] = []
    planned: dict[Path, tuple[Deck, Part]] = {}
    for source in sources:
        try:
            for path, deck, part in _plan(find_source(source), order, faults):
                if path in planned:
                    raise refusal(Place(Path(source)), f"another source makes {path}. Rename one.")
                planned[path] = deck, part
        except InputError as error:
            faults += error.faults
    report(faults + (order.partial.faults if order.partial else []))
    return planned


def _plan(source: Path, order: _Order, faults: list[Fault]) -> "Iterator[tuple[Path, Deck, Part]]":
    from gunbai.layout.deck import Deck
    from gunbai.press.kit import kit_parts, part_path

    game = read_game(source, order.read, faults)
    faults += game.notes
    for language in game.chosen_languages(order.lang):
        tell_roles(deck := Deck(game, language, order.look))
        cards = set_cards(deck, faults)
        if order.partial:
            parts = order.partial.parts(source, deck, cards)
        else:
            parts = kit_parts(deck, cards, order.printing, order.boxing)
        faults += [*deck.faults, *deck.unused_choices()]
        for part in parts:
            yield part_path(order.out, game, part.name, language), deck, part


def _pdf(path: Path, deck: "Deck", part: "Part") -> bytes:
    from gunbai.press.pdf.document import Details, pdf_bytes

    details = Details(f"{deck.typesetter.plain_title}: {part.name}", deck.language, part.flip)
    return pdf_bytes(with_progress(part.pages, f"Drawing {path.name}", at_least=60), details)


def _tell_result(parts: "Mapping[Path, Part]", paper: Size, saved: Offset) -> None:
    width = max(len(str(path)) for path in parts)
    tell("Wrote:")
    for path, part in parts.items():
        tell(f"  {path!s:<{width}}  {part.summary}")
    name = next((name.capitalize() for name, size in PAPERS.items() if size == paper), paper)
    tell(f'\nPrint on {name} paper at 100% ("Actual size", not "Fit"), and check the ruler.')
    for advice in dict.fromkeys(line for part in parts.values() for line in part.advice):
        tell(advice)
    if any(saved) and any(part.flip for part in parts.values()):
        tell(f"Backs are moved {describe_offset(saved)}, as calibrated. --offset 0,0 stops that.")
