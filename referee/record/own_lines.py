"""The header lines of a designer's own game: where its folder is, and the rows of its card list."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from referee.engine.core import RefusalError
from referee.engine.terms import Numbers, is_number
from referee.games import GAME_NAMES
from referee.record.notation import folded, split_comment

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_BARE = r'[^\s"=#＃]'
_CELL = rf"\s+({_QUOTED}|{_BARE}+)=({_QUOTED}|{_BARE}*)"
_MOST_COPIES = 5000


def _written(text: str) -> str:
    """As it is if that is one plain word, and otherwise in quotes, as JSON."""
    if re.fullmatch(f"{_BARE}*", text) and text.isprintable():
        return text
    quoted = json.dumps(text, ensure_ascii=not text.isprintable())
    return quoted.replace("#", "\\u0023").replace("＃", "\\uff03")


def _read(written: str) -> str:
    with suppress(ValueError):
        return str(json.loads(written)) if written.startswith('"') else written
    return written.strip('"')  # a Windows path, typed by hand


def folder_line(folder: Path, near: Path | None) -> str:
    """By the way from the record, so that the two can be moved together."""
    way = folder
    with suppress(ValueError):  # On Windows there is no way to another drive.
        way = Path(os.path.relpath(folder, near.resolve())) if near else folder
    name = way.as_posix()
    return f"game {_written(f'./{name}' if folded(name) in GAME_NAMES else name)}"


def folder_named(line: str, near: Path) -> Path | None:
    """The game's folder that a `game` line names, from the record's folder or the current one."""
    word, name, *_ = *split_comment(line)[0].split(maxsplit=1), "", ""
    name = _read(name.strip())
    if folded(word) != "game" or not name or folded(name) in GAME_NAMES:
        return None
    for start in (near, Path()):
        with suppress(OSError, ValueError, RuntimeError):  # It need not be a path at all.
            if (start / name / "game.yaml").is_file():
                return (start / name).resolve()
    return None


def row_line(card: str, cells: Numbers) -> str:
    pairs = (f"{_written(column)}={_written(cell)}" for column, cell in cells.items())
    return " ".join(("row", card, *pairs))


def read_row(line: str) -> tuple[str, Numbers]:
    found = re.fullmatch(rf"\s*\S+\s+(\S+)((?:{_CELL})+)\s*", split_comment(line)[0])
    cells = {_read(key): _read(cell) for key, cell in re.findall(_CELL, found[2] if found else "")}
    copies = cells.get("copies", "")
    if not found or not is_number(copies) or int(copies) > _MOST_COPIES:
        raise RefusalError(None, "setting-shape", usage="row CARD copies=NUMBER COLUMN=VALUE")
    return folded(found[1]), cells
