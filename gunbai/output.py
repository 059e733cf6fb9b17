"""Writing files whole or not at all, and only where the user asked."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from gunbai.inputs.faults import Fault, InputError, Place, refusal, system_reason
from gunbai.phrases import say

DEFAULT_OUT = Path("build")
_DEVICE_FOLDERS = (Path("/dev"), Path("/dev/fd"))


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, and only then move each over the old one."""
    drafts = {}
    try:
        for path, content in files.items():
            with writing(path):
                if path.parent in _DEVICE_FOLDERS:  # such as /dev/stdout, which cannot be replaced
                    path.write_bytes(content)
                else:
                    drafts[path] = path.with_name(f".{os.urandom(6).hex()}.draft")
                    _write_draft(drafts[path], content, like=path)
        faults = [fault for path, draft in drafts.items() if (fault := replace_file(draft, path))]
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    if faults:
        raise InputError(*faults)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report a failure to write, such as a full disk, as a fault that names `path`."""
    try:
        yield
    except OSError as error:
        message = say(
            "cannot be written ({reason}). Make room, or choose another folder.",
            reason=system_reason(error),
        )
        raise refusal(Place(path), message) from error


def replace_file(draft: Path, path: Path) -> Fault | None:
    try:
        draft.replace(path)
    except PermissionError:
        message = say(
            "this file is locked, probably by a PDF viewer or Excel, and was left as it was. "
            "Close it there, and run the command again."
        )
        return Fault(Place(path), message)
    except OSError as error:
        message = say(
            "cannot be replaced ({reason}). Move it out of the way.", reason=system_reason(error)
        )
        return Fault(Place(path), message)
    return None


def refuse_links(out: Path, folder: Path) -> None:
    """Stop if a link leads `folder` away from the output folder `out`, in which it lies.

    A link may have come with someone else's game. Only an `out` that the user named may be one.
    """
    start = Path() if out == DEFAULT_OUT else out
    here = start
    for name in folder.relative_to(start).parts:
        parent, here = here, here / name
        # Comparing real paths also finds Windows' junctions.
        if Path(os.path.realpath(here)) != Path(os.path.realpath(parent), name):
            message = say(
                "this is a link to another place, and nothing is written through it. "
                "Remove the link, or name the real folder with --out."
            )
            raise refusal(Place(here), message)


def _write_draft(draft: Path, content: bytes, like: Path) -> None:
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    with suppress(OSError):  # there may be no earlier file to take the permissions from
        draft.chmod(like.stat().st_mode & 0o777 | 0o600)
