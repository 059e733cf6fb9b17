"""The arguments and options that several subcommands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from referee.games import GAME_NAMES
from referee.record.header import LANGUAGES, Header, with_house_rule
from referee.record.notation import folded

_LANGUAGE = "referee.language"


def language() -> str:
    """What --lang says, before or after the subcommand, or else the locale."""
    from referee.table.voice import locale_language

    return click.get_current_context().meta.get(_LANGUAGE) or locale_language()


def _keep_language(ctx: click.Context, _: click.Parameter, value: str | None) -> None:
    if value:
        ctx.meta[_LANGUAGE] = value


class _GameName(click.Choice[str]):
    """Also by its Japanese name, or by its first letters."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from referee.table.lexicon import game_named

        game = game_named(value)
        if not game and value and Path(value).is_dir():
            self.fail(f"name hoisen or senjo here, and your copy of it with --cards {value!r}.")
        return super().convert(game or value, param, ctx)


GAME = _GameName(GAME_NAMES)
FILE = click.Path(readable=False, path_type=Path)

game_argument = click.argument("game", type=GAME, metavar="GAME")
file_argument = click.argument("file", type=FILE)
language_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    callback=_keep_language,
    expose_value=False,
    help="The language of messages. Default: your system's.",
)
cards_option = click.option(
    "--cards", type=FILE, metavar="DIR", help="Use your own edited copy of the game's folder."
)
rule_option = click.option(
    "--rule",
    "rules",
    metavar="NAME=VALUE",
    multiple=True,
    help='A house rule, such as margin=8. "referee rule GAME" lists them.',
)


def new_header(game: str, cards: Path | None, rules: Iterable[str]) -> Header:
    """The header that --cards and --rule ask for."""
    from referee.record.cardlist import header_of, load_cards
    from referee.table.names import printed_names

    return with_rules(header_of(game, load_cards(game, cards), printed_names(game)), rules)


def with_rules(header: Header, rules: Iterable[str]) -> Header:
    """These NAME=VALUE pairs override the header's own house rules."""
    chosen = Header(header.game)
    for rule in rules:
        name, _, value = " ".join(folded(rule).replace("=", " ").split()).partition(" ")
        chosen = with_house_rule(chosen, name, value)
    house_rules = {**header.terms.house_rules, **chosen.terms.house_rules}
    return header._replace(terms=header.terms._replace(house_rules=house_rules))
