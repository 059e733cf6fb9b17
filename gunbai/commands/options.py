"""Options and messages that several subcommands share."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

import click

from gunbai.cardset.faults import Fault, printable
from gunbai.cardset.table import ReadOptions

Command = Callable[..., None]

_READ_OPTIONS = {
    "encoding": ("NAME", "The list's encoding, such as utf-8, cp932 or cp1252."),
    "delimiter": ("NAME", "What separates cells: comma, semicolon or tab."),
    "header": ("LINE|none", "The line that names the columns, or none."),
    "sheet": ("NAME", "The workbook's sheet that holds the cards."),
    "quantity": ("COLUMN", "The column that says how many of each card, or none."),
}


def read_options(command: Command) -> Command:
    """Add the options that settle how a list is read. The command gets them as `read`."""

    @functools.wraps(command)
    def gathered(**arguments: Any) -> None:
        read = ReadOptions(**{name: arguments.pop(name) for name in _READ_OPTIONS})
        command(read=read, **arguments)

    for name, (metavar, explanation) in reversed(_READ_OPTIONS.items()):
        click.option(f"--{name}", metavar=metavar, help=explanation)(gathered)
    return gathered


def tell(message: str = "") -> None:
    """Messages go to stderr, so that stdout holds only data."""
    click.echo(printable(message), err=True)


def tell_faults(faults: Iterable[Fault]) -> None:
    for fault in dict.fromkeys(faults):
        tell(str(fault))
