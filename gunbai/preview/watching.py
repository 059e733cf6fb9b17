"""Notices when a game's files are saved."""

from collections.abc import Iterator
from pathlib import Path

from watchfiles import watch

_DRAWN_FROM = {".yaml", ".yml", ".ttf", ".otf", ".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif"}
_DRAWN_FROM |= {".bmp", ".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods"}
_MAX_FOLDERS = 100
_QUIET_MS = 20  # a save may be several writes


def saves(source: Path) -> Iterator[set[Path]]:
    """The files of each save. The first set is empty, and comes once nothing can be missed."""
    source = source.resolve()
    # A bare list may lie in a home folder, which is too large to watch whole.
    folders = [source] if source.is_dir() else [source.parent, *_subfolders(source.parent)]
    changes = watch(
        *folders,
        watch_filter=None,
        recursive=source.is_dir(),
        step=_QUIET_MS,
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for number, changed in enumerate(changes):
        paths = {path for _, name in changed if _matters(path := Path(name), source)}
        if paths or not number:
            yield paths if number else set()


def _subfolders(folder: Path) -> list[Path]:
    inside = (path for path in folder.iterdir() if path.is_dir() and path.name[0] != ".")
    return sorted(inside)[:_MAX_FOLDERS]


def _matters(path: Path, source: Path) -> bool:
    """Not the lock files and drafts that spreadsheets and editors leave beside the real one."""
    return path == source or (path.suffix.lower() in _DRAWN_FROM and path.name[0] not in ".~")
