"""What the prompt needs of each game when the referee holds the cards."""

import importlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from referee.engine.dealer import Choice
from referee.engine.grammar import Entry, Grammar
from referee.table.view import Paragraph, Phrases
from referee.table.voice import Voice


class Manners(NamedTuple):
    grammar: Grammar  # of what may be typed
    phrases: Phrases
    examples: Phrases  # for each verb that is typed otherwise than at a physical table
    japanese: Mapping[str, tuple[str, ...]]
    # As in `Game`, for a view.
    awaited: Callable[[Any], Entry]
    # The choices that typed words come to, if they are open. Raises RefusalError where they are
    # closed for a reason that the engine would not give.
    meant: Callable[[Any, Entry], tuple[Choice, ...]]
    # The entry that a spectator would see come of a choice at once, if any.
    public: Callable[[Any, Choice], Entry | None]
    # What to ask, where it is not what a physical table is asked.
    question: Callable[[Voice, Any], Paragraph]


def find_manners(game: str) -> Manners:
    manners: Manners = importlib.import_module(f"referee.games.{game}.table.against").MANNERS
    return manners
