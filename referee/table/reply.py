"""What the table answers with. Every text is already in the players' language."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from referee.engine.scene import Scene


class Account(NamedTuple):
    """One entry and what came of it. Without an entry, it tells of an undo or the like."""

    entry: str
    said: tuple[str, ...] = ()
    chores: tuple[str, ...] = ()  # what to do with the real cards
    ending: tuple[str, ...] = ()  # who has won, if this entry ended the game


News = tuple[Account, ...]


class Block(NamedTuple):
    """An answer that is only text. Each row is something to type or look up, and its meaning."""

    title: str = ""
    paragraphs: tuple[str, ...] = ()
    rows: tuple[tuple[str, str], ...] = ()
    items: tuple[str, ...] = ()  # short ones, which may stand side by side


class Reply(NamedTuple):
    """With a scene, it holds the whole position. Without, the one shown last still stands."""

    version: str = ""  # changes whenever the record does
    scene: Scene | None = None
    news: News = ()
    question: tuple[str, ...] = ()
    how: tuple[str, ...] = ()  # to type the answer
    chooser: int | None = None
    over: bool = False
    series: str = ""
    text: tuple[Block, ...] = ()
    refusal: tuple[str, ...] = ()


class HistoryLine(NamedTuple):
    """Number 0 has no entry, and holds the comments that stand before the first."""

    number: int
    entry: str
    words: tuple[str, ...]
    comments: tuple[str, ...] = ()
    turn: int = 0
    seat: int | None = None  # whose choice it was


def plain(data: Any) -> Any:
    """Any of these as dicts and lists, ready for JSON."""
    if hasattr(data, "_asdict"):
        data = data._asdict()
    if isinstance(data, Mapping):
        return {key: plain(value) for key, value in data.items()}
    return [plain(item) for item in data] if isinstance(data, tuple | list) else data
