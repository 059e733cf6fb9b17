"""The `referee` command. A subcommand's module is imported only when it is needed."""

import importlib
from typing import Any

import click

from gunbai import __version__
from gunbai.inputs.faults import InputError, choices_hint, printable, system_reason
from gunbai.phrases import say
from referee.commands.options import language, language_option
from referee.engine.core import RefusalError
from referee.record.faults import RecordError

# Each is `command` in the module referee.commands.<name>.
COMMANDS = (
    "play",
    "serve",
    "new",
    "do",
    "undo",
    "show",
    "replay",
    "judge",
    "rule",
    "simulate",
    "check",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            found: click.Command = importlib.import_module(f"referee.commands.{cmd_name}").command
            return found
        if not ctx.resilient_parsing:
            ctx.fail(
                say('No such command "{name}". {hint}', name=cmd_name, hint=_way_out(cmd_name))
            )
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly
        except (RecordError, RefusalError, InputError, OSError) as error:
            click.echo(_in_words(error), err=True)
            ctx.exit(1)


def _way_out(typed: str) -> str:
    if typed in ("build", "init", "preview", "proof", "export"):
        return say('Try "gunbai {command}".', command=typed)
    return choices_hint(typed, COMMANDS)


def _in_words(error: Exception) -> str:
    from referee.table.refusals import record_error, refusal_error
    from referee.table.voices import voice_for

    voice = voice_for(None, language())
    if isinstance(error, RecordError):
        return record_error(voice.language, error)
    if isinstance(error, RefusalError):
        return refusal_error(voice, error)
    if isinstance(error, OSError):
        where = voice.part("place", file=error.filename) if error.filename else ""
        return printable(voice.part("error", text=f"{where}{system_reason(error)}"))
    return str(error)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="referee")
@language_option
def referee() -> None:
    """Referee Hoisen and Senjo at the table: keep the score, settle every fight, and say why.

    \b
    Examples:
      referee play                          start a game
      referee play hoisen-1.txt             resume one
      referee judge hoisen cavalry archer   settle one argument
    """
