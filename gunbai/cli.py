"""The `gunbai` command. A subcommand's module is imported only when it is needed."""

import importlib
import os
from pathlib import Path
from typing import Any

import click

from gunbai import __version__
from gunbai.inputs.faults import Fault, InputError, Place, choices_hint, printable, system_reason
from gunbai.phrases import say

# Each is `command` in the module gunbai.commands.<name>.
COMMANDS = (
    "build",
    "list",
    "init",
    "preview",
    "proof",
    "diff",
    "calibrate",
    "export",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(say('No such command "{name}". {hint}', name=cmd_name, hint=_hint(cmd_name)))
        command: click.Command = importlib.import_module(f"gunbai.commands.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(str(error), err=True)
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            reason = say("{reason}.", reason=system_reason(error))
            if error.filename:
                click.echo(str(Fault(Place(Path(os.fsdecode(error.filename))), reason)), err=True)
            else:
                click.echo(printable(say("error: {reason}", reason=reason)), err=True)
        raise click.exceptions.Exit(1)


def _hint(typed: str) -> str:
    if typed in ("play", "serve", "simulate"):
        return say('Try "referee {command}".', command=typed)
    return choices_hint(typed, COMMANDS)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="gunbai")
def gunbai() -> None:
    """Turn card lists into printable decks, rule sheets, mats and boxes.

    \b
    Examples:
      gunbai build              both bundled games, ready to print
      gunbai build cards.csv    your own spreadsheet as a deck

    To follow a game at the table, use the referee command.
    """
