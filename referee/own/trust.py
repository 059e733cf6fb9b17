"""The folders whose code the user has agreed to run. The list is kept with their settings."""

import json
from pathlib import Path

from gunbai.inputs.faults import printable, short_path
from gunbai.output import writing
from gunbai.settings import settings_path
from referee.engine.core import RefusalError


def trust_list() -> Path:
    return settings_path().with_name("trusted-games.txt")


def is_trusted(folder: Path) -> bool:
    """Trust is for one folder, by its real path: not for a copy, nor for a folder inside it."""
    path = trust_list()
    return path.is_file() and _line(folder) in path.read_bytes().splitlines()


def require_trust(folder: Path) -> None:
    if not is_trusted(folder):
        raise RefusalError(None, "untrusted", folder=printable(short_path(folder.resolve())))


def grant_trust(folder: Path) -> None:
    path = trust_list()
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        # Appending loses nothing to another referee. An editor may have left the last line open.
        with path.open("ab") as file:
            file.write(b"\n" + _line(folder) + b"\n")


def _line(folder: Path) -> bytes:
    """Quoted, so that no folder's name can stand for two lines."""
    return json.dumps(str(folder.resolve()), ensure_ascii=False).encode(errors="surrogatepass")
