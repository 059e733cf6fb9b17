"""`referee do`: add entries to a record."""

from pathlib import Path

import click

from referee.commands import options, own
from referee.engine.core import RefusalError
from referee.record.faults import RecordError
from referee.table.conversation import Conversation, parts_of
from referee.table.table import Table
from referee.terminal.replies import show_reply


def _complete(ctx: click.Context, _: click.Parameter, incomplete: str) -> list[str]:
    from referee.table.completion import completions

    try:
        table = Table(ctx.params["file"] or Path(), "en")
    except RecordError:
        return []
    line = " ".join((*(ctx.params["entry"] or ()), incomplete))
    return completions(table.offer(), table.lexicon, line)


@click.command("do")
@options.file_argument
@click.argument("entry", nargs=-1, required=True, shell_complete=_complete)
@options.language_option
@own.trust_option
def command(file: Path, entry: tuple[str, ...]) -> None:
    """Add ENTRY to the record in FILE, and say what comes of it.

    Several entries may be joined by ";". The first that is refused stops the rest. The prompt's
    commands, such as fix and name, work here too.

    \b
    Examples:
      referee do game.txt deploy infantry b
      referee do game.txt "scout b; draw unit; end"
      referee do game.txt fix 5 deploy archer b
    """
    line = " ".join(entry)
    if not parts_of(line):
        raise RefusalError(None, "nothing-typed")
    table = Table(file, options.language())
    table.require_changeable()
    for reply in Conversation(table).answer(line):
        show_reply(table.voice, reply)
        if reply.refusal:
            raise click.exceptions.Exit(1)
