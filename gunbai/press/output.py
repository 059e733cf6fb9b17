"""Writing files so that a failure leaves the earlier ones whole."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gunbai.inputs.faults import Fault, InputError, Place, refusal


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, and only then move each over the old one."""
    drafts = {path: path.with_name(f".{os.getpid()}-{n}.draft") for n, path in enumerate(files)}
    try:
        for path, content in files.items():
            _write_draft(path, drafts[path], content)
        faults = [fault for path, draft in drafts.items() if (fault := replace_file(draft, path))]
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    if faults:
        raise InputError(*faults)


def _write_draft(path: Path, draft: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        message = f"cannot be written ({error.strerror}). Make room, or choose another folder."
        raise refusal(Place(path), message) from error


def replace_file(draft: Path, path: Path) -> Fault | None:
    try:
        draft.replace(path)
    except PermissionError:
        return Fault(
            Place(path),
            "this file is locked, probably by a PDF viewer or Excel, and was left as it was. "
            "Close it there, and run the command again.",
        )
    except OSError as error:
        return Fault(Place(path), f"cannot be replaced ({error.strerror}). Move it out of the way.")
    return None
