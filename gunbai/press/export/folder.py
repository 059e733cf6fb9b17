"""An export's folder, in which Gunbai replaces and removes only what it wrote there itself.

A ledger in the folder lists each such file with a digest of its content, so that a file which the
user has added, or has edited since, is never lost.
"""

import hashlib
import json
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from gunbai.inputs.faults import Fault, InputError, Place, raise_errors, refusal
from gunbai.inputs.files import read_bytes
from gunbai.output import refuse_links, replace_file, write_files, writing
from gunbai.phrases import say

FORMAT = 1
LEDGER = ".gunbai-export.json"
_DRAFT = ".gunbai-draft"
_LOCK = ".gunbai-lock"
_NAME = re.compile(r"(?:(?:fronts|backs)/)?[^./\\:][^/\\:]*")

Ledger = Mapping[str, list[str]]  # a file's name in the folder, and the digests it may have


@contextmanager
def draft_for(folder: Path) -> Iterator[Path]:
    """An empty folder to write in, on the same disk. It is gone afterwards.

    Meanwhile, any other export into `folder` is refused.
    """
    draft = folder / _DRAFT
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for name in ("fronts", "backs", _DRAFT, _LOCK):
            refuse_links(folder, folder / name)
        with _locked(folder):
            shutil.rmtree(draft, ignore_errors=True)  # left by an export that was killed
            draft.mkdir()
            try:
                yield draft
            except InputError as error:
                raise InputError(*(_as_published(f, draft) for f in error.faults)) from error
            finally:
                shutil.rmtree(draft, ignore_errors=True)


def publish(draft: Path, folder: Path) -> list[Fault]:
    """Make `folder` hold the draft's files in place of the last export's. Returns warnings."""
    old = _read_ledger(folder / LEDGER)
    # Pictures first, so that a manifest never lists one that has yet to arrive.
    files = sorted(filter(Path.is_file, draft.rglob("*")), key=lambda p: (p.suffix != ".png", p))
    new = {path.relative_to(draft).as_posix(): [digest(path)] for path in files}
    both = {name: [*old.get(name, ()), *new.get(name, ())] for name in {**old, **new}}
    foreign = {name for name, ours in both.items() if _is_foreign(folder / name, ours)}
    in_the_way = say(
        "this file was edited, or Gunbai did not write it. Move it, or use another --out."
    )
    raise_errors(Fault(Place(folder / name), in_the_way) for name in new if name in foreign)

    _write_ledger(folder, both)  # so that an interruption leaves nothing unaccounted for
    for parent in {(folder / name).parent for name in new}:
        parent.mkdir(exist_ok=True)
    raise_errors([fault for name in new if (fault := replace_file(draft / name, folder / name))])
    for name in old.keys() - new.keys() - foreign:
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # unless it holds something else
            (folder / name).parent.rmdir()
    _write_ledger(folder, new)
    kept = say(
        "this is no longer part of the export. It was edited, so it is left for you to remove."
    )
    return [Fault(Place(folder / name), kept, "warning") for name in sorted(foreign)]


def is_exported(file: Path) -> bool:
    return any((folder / LEDGER).is_file() for folder in file.parents[:2])


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system frees the lock when its holder dies, however that happens."""
    from filelock import FileLock, Timeout

    try:
        lock = FileLock(folder / _LOCK, timeout=0).acquire()
    except Timeout as error:
        message = say(
            "another export is writing this folder. Wait for it to end, or use another --out."
        )
        raise refusal(Place(folder), message) from error
    with lock:
        yield


def _as_published(fault: Fault, draft: Path) -> Fault:
    """A fault in a draft's file, under the name that the user knows it by."""
    if not fault.place.file.is_relative_to(draft):
        return fault
    return fault._replace(place=Place(draft.parent / fault.place.file.relative_to(draft)))


def _is_foreign(path: Path, ours: list[str]) -> bool:
    return path.exists() and not (path.is_file() and digest(path) in ours)


def _read_ledger(path: Path) -> Ledger:
    if not path.exists():
        return {}
    content = None
    with suppress(ValueError, RecursionError):
        content = json.loads(read_bytes(path, limit_mb=100))
    match content:
        case {"format": int(version)} if version > FORMAT:
            raise refusal(Place(path), say("a newer Gunbai wrote this export. Use another --out."))
        case {"files": dict(files)} if all(
            _NAME.fullmatch(name) and isinstance(digests, list) for name, digests in files.items()
        ):
            return files
    message = say(
        "this list of the last export's files is damaged. Remove its folder, or use --out."
    )
    raise refusal(Place(path), message)


def _write_ledger(folder: Path, files: Ledger) -> None:
    ledger = json.dumps({"format": FORMAT, "files": files}, indent=0, sort_keys=True)
    write_files({folder / LEDGER: ledger.encode()})
