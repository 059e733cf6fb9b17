"""Something that a check has found."""

from typing import NamedTuple

from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.record.header import Header


class Problem(NamedTuple):
    kind: str  # "crash", "lost-card", "no-move", "endless", "hidden-card", "chance", "example"...
    what: RefusalError  # to be put in words
    header: Header
    entries: tuple[Entry, ...]  # with `header`, a record that repeats it
