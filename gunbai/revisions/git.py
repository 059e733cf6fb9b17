"""Reading a git repository, which may be a stranger's, without running anything that it names.

A repository's settings and attributes can name programs: filters, hooks, a file monitor, or the
transport that fetches a missing object. So only commands that read stored objects are used, none
that compares or writes a working tree, and the monitor and every transport are switched off.
"""

import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from gunbai.inputs.faults import excerpt
from gunbai.phrases import say

LINK, SUBMODULE = "120000", "160000"  # the modes of entries that are no ordinary files
_MAX_OUTPUT = 500_000_000  # bytes; a tiny repository can describe an endless tree
_MAX_LISTING = 30_000_000
_BATCH = 50_000_000
_SETTINGS = ("-c", "core.fsmonitor=", "-c", f"core.hooksPath={os.devnull}", "--no-pager")
_NO_FETCHING = {"GIT_ALLOW_PROTOCOL": "none", "GIT_NO_LAZY_FETCH": "1", "GIT_TERMINAL_PROMPT": "0"}


class GitError(Exception):
    """Git refused. The text is its own explanation."""


class NoGitError(GitError):
    """Git is not installed."""


class Entry(NamedTuple):
    name: str  # its path from the folder that was asked about, with forward slashes
    mode: str
    id: str
    size: int


def top_folder(folder: Path) -> Path:
    return _path(folder, "--show-toplevel")


def git_folder(folder: Path) -> Path:
    return _path(folder, "--git-common-dir")


def commit_id(folder: Path, revision: str) -> str:
    verify = ("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    return _git(folder, *verify).decode().strip()


def entries(folder: Path, commit: str) -> list[Entry]:
    """What `commit` holds under `folder`."""
    found = []
    for line in _listing(folder, "ls-tree", "-r", "--long", "-z", commit):
        details, _, name = line.partition("\t")
        mode, _, object_id, size = details.split()
        found.append(Entry(name, mode, object_id, int(size) if size.isdigit() else 0))
    return found


def tracked(folder: Path) -> set[str]:
    """The names under `folder` that git keeps today."""
    return set(_listing(folder, "ls-files", "--cached", "-z"))


def contents(folder: Path, files: Sequence[Entry]) -> Iterator[tuple[Entry, bytes]]:
    """Each file's bytes as they are stored, which no filter has touched."""
    for batch in _batches(files):
        ids = "".join(f"{entry.id}\n" for entry in batch).encode()
        output, position = _git(folder, "cat-file", "--batch", send=ids), 0
        for entry in batch:
            start = output.index(b"\n", position) + 1
            if not (heading := output[position:start].split())[-1].isdigit():
                raise GitError(f"{entry.name}: {os.fsdecode(heading[-1])}")
            position = start + int(heading[-1]) + 1
            yield entry, output[start : position - 1]


def _batches(files: Sequence[Entry]) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    size = 0
    for entry in files:
        if batch and size + entry.size > _BATCH:
            yield batch
            batch, size = [], 0
        batch.append(entry)
        size += entry.size
    if batch:
        yield batch


def _path(folder: Path, option: str) -> Path:
    return (folder / os.fsdecode(_git(folder, "rev-parse", option)).rstrip("\r\n")).resolve()


def _listing(folder: Path, *arguments: str) -> list[str]:
    return os.fsdecode(_git(folder, *arguments, limit=_MAX_LISTING)).split("\0")[:-1]


def _git(folder: Path, *arguments: str, send: bytes = b"", limit: int = _MAX_OUTPUT) -> bytes:
    # Files, where pipes could fill up while the output is being read.
    with TemporaryFile() as sent, TemporaryFile() as said:
        sent.write(send)
        sent.seek(0)
        with subprocess.Popen(
            [_program(), *_SETTINGS, *arguments],
            cwd=folder,
            env=os.environ | _NO_FETCHING,
            stdin=sent,
            stdout=subprocess.PIPE,
            stderr=said,
        ) as process:
            assert process.stdout
            output = process.stdout.read(limit)
            if process.stdout.read(1):
                process.kill()
                raise GitError(say("the revision is larger than Gunbai reads"))
        if process.returncode:
            said.seek(0)
            raise GitError(excerpt(os.fsdecode(said.read(2000)), 200))
    return output


def _program() -> str:
    """Never from the current folder, where Windows looks first and a stranger's may lie."""
    name = "git.exe" if os.name == "nt" else "git"
    places = (Path(folder, name) for folder in os.get_exec_path() if Path(folder).is_absolute())
    if program := next(filter(None, map(shutil.which, map(str, places))), None):
        return program
    raise NoGitError
