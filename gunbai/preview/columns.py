"""Each column's role as the preview shows it, and the options or settings that keep a choice."""

import os
import shlex
import subprocess
from collections.abc import Mapping
from typing import Any

import yaml

from gunbai.cardset.components import MAIN
from gunbai.cardset.roles import ROLES, Roles
from gunbai.inputs.faults import excerpt
from gunbai.layout.deck import Deck

QUANTITY = "quantity"
_ONE_COLUMN = (QUANTITY, "title", "type", "picture")

Choice = Mapping[str, tuple[str, ...]]  # the columns of each role that the designer has changed


def with_role(choice: Choice, roles: Roles, column: str, role: str) -> Choice:
    """`choice` once `column` has `role`, or "" for none. The other columns keep theirs."""
    by_column = roles.by_column()
    if role in _ONE_COLUMN:
        by_column = {name: has for name, has in by_column.items() if has != role}
    by_column[column] = role
    # All the roles are settled, or a column that has been freed would be guessed anew.
    changed = [*ROLES]
    if QUANTITY in choice or QUANTITY in (role, roles.by_column().get(column)):
        changed.append(QUANTITY)
    return {each: tuple(name for name, has in by_column.items() if has == each) for each in changed}


def described_columns(deck: Deck, choice: Choice) -> dict[str, Any] | None:
    """None if the deck's layout names its own columns."""
    if not deck.roles:
        return None
    by_column = deck.roles.by_column()
    names = dict.fromkeys(name for table in deck.component.tables for name in table.columns)
    return {
        "roles": [QUANTITY, *ROLES] if takes_quantity(deck) else ROLES,
        "list": [
            {"name": name, "role": by_column.get(name, ""), "sample": _sample(deck, name)}
            for name in names
        ],
        "options": _as_options(choice, deck) if choice else "",
        "settings": _as_settings(choice, deck) if choice else "",
    }


def takes_quantity(deck: Deck) -> bool:
    """Whether --quantity speaks of this deck's list, and of no other."""
    is_only_sheet = len(deck.game.components) == 1 and not deck.component.declared
    return deck.component.name == MAIN or is_only_sheet


def _sample(deck: Deck, column: str) -> str:
    cells = (card.fields.get(column, "").strip() for card in deck.component.rows)
    return excerpt(next(filter(None, cells), ""))


def _as_options(choice: Choice, deck: Deck) -> str:
    words = [] if takes_quantity(deck) else ["--component", deck.component.name]
    for role, columns in choice.items():
        words += [f"--{role}", ",".join(columns) or "none"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _as_settings(choice: Choice, deck: Deck) -> str:
    def value(role: str) -> object:
        columns = choice[role]
        return columns[0] if len(columns) == 1 else list(columns) or "none"

    settings: dict[str, object] = {"columns": {role: value(role) for role in ROLES}}
    if QUANTITY in choice:
        settings["read"] = {QUANTITY: value(QUANTITY)}
    if deck.component.declared:
        settings = {"components": {deck.component.name: settings}}
    return yaml.safe_dump(settings, allow_unicode=True, sort_keys=False, default_flow_style=None)
