"""What a server keeps in the user's settings, so that it comes back at the same address."""

import hashlib
import json
import os
import secrets
from pathlib import Path
from typing import NamedTuple

from gunbai.output import write_files
from gunbai.settings import settings_path

_SECRET_BYTES = 16


class Bookmark(NamedTuple):
    secret: str
    port: int = 0  # 0: any that is free
    record: Path | None = None  # the game that was on the page


def new_bookmark(record: Path | None = None) -> Bookmark:
    return Bookmark(secrets.token_urlsafe(_SECRET_BYTES), record=record)


def bookmark_path(served: Path) -> Path:
    """Where the bookmark is kept for a record, or for a folder in which games are started."""
    name = hashlib.sha256(os.fsencode(served.resolve())).hexdigest()[:16]
    folder = settings_path().parent / "addresses"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # Other users must not read the secret.
    return folder / f"{name}.json"


def read_bookmark(path: Path) -> Bookmark:
    """A new one, if there is none or it is damaged: only an address is lost."""
    try:
        saved = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return new_bookmark()
    match saved:
        case {"secret": str(secret), "port": int(port), "record": str(record)} if (
            len(secret) >= _SECRET_BYTES and 0 < port < 2**16
        ):
            return Bookmark(secret, port, Path(record) if record else None)
    return new_bookmark()


def save_bookmark(path: Path, bookmark: Bookmark) -> None:
    record = str(bookmark.record.resolve()) if bookmark.record else ""
    saved = {"format": 1, "secret": bookmark.secret, "port": bookmark.port, "record": record}
    write_files({path: json.dumps(saved, indent=2).encode() + b"\n"})
