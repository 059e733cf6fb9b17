"""A bot's name on the command line."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from gunbai.phrases import listed, say
from referee.simulate.bots import BOT_NAMES, Bot, read_bot

F = TypeVar("F", bound=Callable[..., Any])


def bot_option(flag: str, default: str | None, meaning: str) -> Callable[[F], F]:
    return click.option(
        flag, metavar="BOT", default=default, callback=_read, shell_complete=_complete, help=meaning
    )


def _read(_: click.Context, __: click.Parameter, name: str | None) -> Bot | None:
    bot = read_bot(name.lower()) if name else None
    if name is not None and bot is None:
        raise click.BadParameter(
            say(
                "{name!r} is not a bot. Choose {bots}, or search:N for N playouts "
                "a move, as in search:100.",
                name=name,
                bots=listed(BOT_NAMES),
            )
        )
    return bot


def _complete(_: click.Context, __: click.Parameter, incomplete: str) -> list[str]:
    return [name for name in BOT_NAMES if name.startswith(incomplete)]
