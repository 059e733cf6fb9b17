"""Notices when a game's files are saved, and when its folder is moved or replaced."""

import time
from collections.abc import Iterator
from pathlib import Path

from watchfiles import watch

_MAX_FOLDERS = 100
_QUIET_MS = 15  # a save may be several writes
_GLANCE_MS = 200  # how often it checks that the folders are still the same ones

Folders = dict[Path, tuple[int, int]]  # each with the numbers by which the disk knows it


def saves(source: Path) -> Iterator[set[Path]]:
    """The files of each save. An empty set, as at first, means that anything may have changed."""
    while True:
        folders = _folders(source)
        try:
            yield from _saves_within(folders, source)
        except OSError:  # a folder went just as it was to be watched
            time.sleep(_GLANCE_MS / 1000)


def _saves_within(folders: Folders, source: Path) -> Iterator[set[Path]]:
    """Ends once `folders` are no longer the ones to watch."""
    if not folders:
        yield set()
        while not _folders(source):
            time.sleep(_GLANCE_MS / 1000)
        return
    changes = watch(
        *folders,
        watch_filter=None,
        recursive=source in folders,
        step=_QUIET_MS,
        rust_timeout=_GLANCE_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    next(changes)  # from here on, nothing can be missed
    yield set()
    for changed in changes:
        if _folders(source) != folders:
            return
        if paths := {path for _, name in changed if _matters(path := Path(name), source)}:
            yield paths


def _folders(source: Path) -> Folders:
    """A game's folder; or the nearest ones around a bare list, which may lie in a huge one."""
    try:
        if source.is_dir():
            paths = [source]
        elif source.exists():
            inside = (p for p in source.parent.iterdir() if p.is_dir() and p.name[0] != ".")
            paths = [source.parent, *sorted(inside)[:_MAX_FOLDERS]]
        else:
            return {}
        return {path: (path.stat().st_dev, path.stat().st_ino) for path in paths}
    except OSError:
        return {}


def _matters(path: Path, source: Path) -> bool:
    """Not what programs leave beside the game's files: locks, drafts, PDFs and git's own."""
    if path == source:
        return True
    root = source if path.is_relative_to(source) else source.parent
    names = path.relative_to(root).parts if path.is_relative_to(root) else (path.name,)
    is_hidden = any(name.startswith((".", "~")) for name in names)
    return not (is_hidden or path.name.endswith(("~", ".pdf", ".tmp", ".pyc")))
