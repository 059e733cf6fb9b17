"""`referee do`: add entries to a record."""

from collections.abc import Iterable
from pathlib import Path

import click

from referee.commands import options
from referee.engine.core import RefusalError
from referee.record.faults import RecordError
from referee.table.table import Table, parts_of
from referee.table.telling import narration, position, refused
from referee.terminal.screen import show


def _complete(ctx: click.Context, _: click.Parameter, incomplete: str) -> list[str]:
    from referee.table.completion import completions

    try:
        table = Table(ctx.params["file"] or Path(), "en")
    except RecordError:
        return []
    return completions(table, " ".join((*(ctx.params["entry"] or ()), incomplete)))


def _enter(table: Table, text: str) -> Iterable[str]:
    word, _, rest = text.partition(" ")
    if word == "rule" and (said := table.enter_house_rule(rest)):
        return [said]
    return narration(table.voice, table.enter(text))


@click.command("do")
@options.file_argument
@click.argument("entry", nargs=-1, required=True, shell_complete=_complete)
@options.language_option
def command(file: Path, entry: tuple[str, ...]) -> None:
    """Add ENTRY to the record in FILE, and say what comes of it.

    Several entries may be joined by ";". The first that is refused stops the rest.

    \b
    Examples:
      referee do game.txt deploy infantry b
      referee do game.txt "scout b; draw unit; end"
    """
    parts = [part for line in " ".join(entry).splitlines() for part in parts_of(line)]
    if not parts:
        raise RefusalError(None, "nothing-typed")
    table = Table(file, options.language())
    news: list[str] = []
    try:
        for part in parts:
            news += _enter(table, part)
    except RefusalError as refusal:
        show(news)
        show(refused(table.voice, part, refusal, table.match), err=True)
        raise click.exceptions.Exit(1) from refusal
    except RecordError:
        show(news)
        raise
    show(position(table.voice, table.match, news))
