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

from gunbai.inputs.faults import Fault, Place, raise_errors, refusal
from gunbai.inputs.files import read_bytes
from gunbai.output import replace_file, write_files

FORMAT = 1
LEDGER = ".gunbai-export.json"
_DRAFT = ".gunbai-draft"
_NAME = re.compile(r"(?:(?:fronts|backs)/)?[^./\\:][^/\\:]*")

Ledger = Mapping[str, list[str]]  # a file's name in the folder, and the digests it may have


@contextmanager
def draft_for(folder: Path) -> Iterator[Path]:
    """An empty folder to write in, on the same disk. It is gone afterwards."""
    draft = folder / _DRAFT
    shutil.rmtree(draft, ignore_errors=True)  # left by an export that was killed
    draft.mkdir(parents=True)
    try:
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def publish(draft: Path, folder: Path) -> list[Fault]:
    """Make `folder` hold the draft's files in place of the last export's. Returns warnings."""
    old = _read_ledger(folder / LEDGER)
    files = sorted(path for path in draft.rglob("*") if path.is_file())
    new = {path.relative_to(draft).as_posix(): [digest(path)] for path in files}
    both = {name: [*old.get(name, ()), *new.get(name, ())] for name in {**old, **new}}
    foreign = {name for name, ours in both.items() if _is_foreign(folder / name, ours)}
    in_the_way = "this file was edited, or Gunbai did not write it. Move it, or use another --out."
    raise_errors(Fault(Place(folder / name), in_the_way) for name in new if name in foreign)

    _write_ledger(folder, both)  # so that an interruption leaves nothing unaccounted for
    for name in old.keys() - new.keys() - foreign:
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # unless it holds something else
            (folder / name).parent.rmdir()
    for parent in {(folder / name).parent for name in new}:
        parent.mkdir(exist_ok=True)
    raise_errors([fault for name in new if (fault := replace_file(draft / name, folder / name))])
    _write_ledger(folder, new)
    kept = "this is no longer part of the export. It was edited, so it is left for you to remove."
    return [Fault(Place(folder / name), kept, "warning") for name in sorted(foreign)]


def is_exported(file: Path) -> bool:
    return any((folder / LEDGER).is_file() for folder in file.parents[:2])


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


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
            raise refusal(Place(path), "a newer Gunbai wrote this export. Use another --out.")
        case {"files": dict(files)} if all(
            _NAME.fullmatch(name) and isinstance(digests, list) for name, digests in files.items()
        ):
            return files
    message = "this list of the last export's files is damaged. Remove its folder, or use --out."
    raise refusal(Place(path), message)


def _write_ledger(folder: Path, files: Ledger) -> None:
    ledger = json.dumps({"format": FORMAT, "files": files}, indent=0, sort_keys=True)
    write_files({folder / LEDGER: ledger.encode()})
