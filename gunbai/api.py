"""Gunbai from Python: `load` a game, then `build` or `proofread` it.

Each function reads its arguments and takes the same steps of `gunbai.pipeline` as the commands.
"""

import logging
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, TypeVar

from gunbai.cardset.dicts import table_of_dicts
from gunbai.cardset.load import find_source, game_of_table, read_game
from gunbai.cardset.roles import ROLES
from gunbai.cardset.table import ReadOptions
from gunbai.graphics.units import PAPERS, parse_size
from gunbai.inputs.faults import Fault, InputError, Place, choices_hint, raise_errors, refusal
from gunbai.layout.deck import Look
from gunbai.objects import Card, Finding, Game
from gunbai.phrases import say
from gunbai.pipeline import Order, plan_build, write_plan
from gunbai.press.box.measures import Boxing
from gunbai.press.sheets import Printing
from gunbai.settings import saved_offset

__all__ = ["Card", "Fault", "Finding", "Game", "InputError", "build", "load", "proofread"]

T = TypeVar("T")
Source = str | os.PathLike[str] | Iterable[Mapping[str, object]]
Names = str | Sequence[str]

_NAME_OF_DICTS = Path("cards")
_log = logging.getLogger("gunbai")


def load(
    source: Source,
    *,
    size: str | None = None,
    columns: Mapping[str, Names] | None = None,
    quantity: str | None = None,
    sheet: Names = (),
    encoding: str | None = None,
    delimiter: str | None = None,
    header: int | Literal["none"] | None = None,
) -> Game:
    """Read a card list, a game's folder, a bundled game, or a dict for each card.

    The keywords mean what the commands' options do. `columns` chooses for the default layout, as
    in {"title": "Name", "text": ["Effect", "Note"]}. Raises InputError with every error found.
    """
    roles = {_one_of(ROLES, role, "columns"): _names(to) for role, to in (columns or {}).items()}
    look = Look(size=_parsed(parse_size, size, "size") if size else None, roles=roles)
    if isinstance(source, str | os.PathLike):
        line = None if header is None else str(header)
        read = ReadOptions(encoding, delimiter, line, _names(sheet), quantity)
        content = read_game(find_source(os.fspath(source)), read)
    else:
        content = game_of_table(table_of_dicts(source, _NAME_OF_DICTS), quantity)
    raise_errors(content.faults)
    return Game(content, look)


def build(
    game: Game | Source,
    out: str | os.PathLike[str] = "build",
    *,
    lang: str | None = None,
    paper: str = "a4",
    backs: Literal["duplex", "fold", "none"] = "duplex",
    flip: Literal["long", "short"] = "long",
    ink_saver: bool = False,
    box: bool | None = None,
    components: Names = (),
    only: Names = (),
) -> list[Path]:
    """Write the game's PDFs as `gunbai build` does, and return their paths.

    Warnings go to the logger "gunbai". Raises InputError, with nothing written, at any error.
    """
    game = game if isinstance(game, Game) else load(game)
    printing = Printing(
        paper=_parsed(lambda text: parse_size(text, PAPERS), paper, "paper"),
        backs=_one_of(("duplex", "fold", "none"), backs, "backs"),
        flip=_one_of(("long", "short"), flip, "flip"),
        offset=saved_offset() if backs == "duplex" else (0, 0),
    )
    look = game._look._replace(ink_saver=ink_saver, components=_names(components))
    order = Order(Path(out), lang, look, printing, Boxing(box), _names(only))
    plan = plan_build([game._content], order)
    for fault in plan.faults:
        if fault.severity != "error":
            _log.log(logging.WARNING if fault.severity == "warning" else logging.INFO, "%s", fault)
    return write_plan(plan)


def proofread(game: Game | Source) -> list[Finding]:
    """What `gunbai proof` finds in the game, by file and line. No file is changed."""
    from gunbai.proof.review import review
    from gunbai.proof.source.manuscript import Lexicon

    game = game if isinstance(game, Game) else load(game)
    findings = review(game._content, ReadOptions(), game._look, Lexicon()).findings
    return [
        Finding(f.place, f.message, f.severity, f.check, f.text, f.suggestion) for f in findings
    ]


def _names(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _parsed(parse: Callable[[str], T], text: str, argument: str) -> T:
    try:
        return parse(text)
    except ValueError as error:
        raise refusal(Place(Path(argument)), str(error)) from error


def _one_of(choices: Sequence[str], text: str, argument: str) -> str:
    if text not in choices:
        hint = choices_hint(text, choices)
        message = say('"{text}" is not a choice. {hint}', text=text, hint=hint)
        raise refusal(Place(Path(argument)), message)
    return text
