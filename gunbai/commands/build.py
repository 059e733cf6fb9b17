"""`gunbai build`: games and card lists to printable PDFs."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from gunbai.cardset.faults import Fault, InputError, Place, refusal
from gunbai.cardset.load import default_sources, find_source, read_game
from gunbai.cardset.roles import describe_roles
from gunbai.cardset.table import ReadOptions
from gunbai.commands.options import read_options, tell, with_progress
from gunbai.commands.printing import (
    chosen_languages,
    flip_option,
    lang_option,
    look_options,
    paper_option,
    parse_offset,
    report,
    set_cards,
)
from gunbai.typeset.units import PAPERS, Size

if TYPE_CHECKING:
    from gunbai.press.kit import Part
    from gunbai.press.sheets import Printing
    from gunbai.typeset.deck import Deck, Look


class _Order(NamedTuple):
    out: Path
    lang: str | None
    read: ReadOptions
    look: "Look"
    printing: "Printing"


@click.command("build", short_help="Make printable PDFs: cards, rules, mat and box.")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1, type=click.Path())
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    show_default=True,
    metavar="DIR",
    help="Where to write.",
)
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
    help="Move duplex backs this many millimetres right and down.",
)
@look_options
@read_options
def command(
    sources: tuple[str, ...],
    out: Path,
    lang: str | None,
    paper: Size,
    backs: str,
    flip: str,
    offset: tuple[float, float] | None,
    look: "Look",
    read: ReadOptions,
) -> None:
    """Make printable PDFs from each SOURCE: a game's folder, a bundled game or a card list.

    With no SOURCE, it builds the games in ./cards, or else the bundled ones.

    \b
    Examples:
      gunbai build senjo --lang en --paper letter
      gunbai build cards.csv --title Name --size poker
    """
    from gunbai.press.output import write_files
    from gunbai.press.sheets import Printing

    order = _Order(out, lang, read, look, Printing(paper, backs, flip, offset or (0, 0)))
    faults: list[Fault] = []
    planned: dict[Path, tuple[Deck, Part]] = {}
    for source in dict.fromkeys(sources) or map(str, default_sources()):
        try:
            for path, deck, part in _plan(find_source(source), order, faults):
                if path in planned:
                    raise refusal(Place(Path(source)), f"another source makes {path}. Rename one.")
                planned[path] = deck, part
        except InputError as error:
            faults += error.faults
    report(faults)
    write_files({path: _pdf(path, deck, part) for path, (deck, part) in planned.items()})
    _tell_result({path: part for path, (_, part) in planned.items()}, paper)


def _plan(source: Path, order: _Order, faults: list[Fault]) -> "Iterator[tuple[Path, Deck, Part]]":
    from gunbai.press.kit import kit_parts, part_path
    from gunbai.typeset.deck import Deck

    game = read_game(source, order.read, faults)
    faults += game.notes
    for language in chosen_languages(game, order.lang):
        deck = Deck(game, language, order.look)
        if deck.roles:
            tell("\n".join(describe_roles(deck.roles)))
        parts = kit_parts(deck, set_cards(deck, faults), order.printing)
        faults += [*deck.faults, *deck.unused_choices()]
        for part in parts:
            yield part_path(order.out, game, part.name, language), deck, part


def _pdf(path: Path, deck: "Deck", part: "Part") -> bytes:
    from gunbai.press.pdf import Details, pdf_bytes

    details = Details(f"{deck.typesetter.title}: {part.name}", deck.language, part.flip)
    return pdf_bytes(with_progress(part.pages, f"Drawing {path.name}", at_least=60), details)


def _tell_result(parts: "Mapping[Path, Part]", paper: Size) -> None:
    width = max(len(str(path)) for path in parts)
    tell("Wrote:")
    for path, part in parts.items():
        tell(f"  {path!s:<{width}}  {part.summary}")
    name = next((name.capitalize() for name, size in PAPERS.items() if size == paper), paper)
    tell(f'\nPrint on {name} paper at 100% ("Actual size", not "Fit"), and check the ruler.')
    for advice in dict.fromkeys(line for part in parts.values() for line in part.advice):
        tell(advice)
