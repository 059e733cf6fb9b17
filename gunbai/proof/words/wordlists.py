"""The word lists in the `data` folder. A line that begins with # is a comment."""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent / "data"


@cache
def rows(name: str) -> tuple[tuple[str, ...], ...]:
    """The words on each line of a list."""
    lines = (_FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(tuple(line.split()) for line in lines if line.strip() and line[0] != "#")


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(word for row in rows(name) for word in row)


@cache
def pairs(name: str) -> dict[str, str]:
    """A list whose entries are `wrong>right`. An underscore stands for a space."""
    entries = (word.replace("_", " ").partition(">") for row in rows(name) for word in row)
    return {wrong: right for wrong, _, right in entries}
