"""The fonts on this computer. They are looked through only when no other font will do."""

import os
import sys
from functools import cache
from pathlib import Path

from gunbai.text.fonts.families import REGULAR, Family, family_of
from gunbai.text.fonts.files import Face, installed_faces

_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")


def font_folders() -> tuple[Path, ...]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home fails for a user with no home)
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home / "AppData/Local"))
        system = Path(os.environ.get("WINDIR", "C:/Windows"))
        return local / "Microsoft/Windows/Fonts", system / "Fonts"
    if sys.platform == "darwin":
        return home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts")
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return home / ".fonts", *(Path(folder, "fonts") for folder in (own, *shared) if folder)


def installed_family(name: str) -> Family | None:
    """The family called `name`, or that of the one face so called, such as "Georgia Bold"."""
    families = _families(font_folders())
    if faces := families.get(_key(name)):
        return family_of(faces)._replace(installed=faces[0].family)
    for faces in families.values():
        if named := [face for face in faces if _key(name) in map(_key, face.names)]:
            face = min(named, key=lambda face: (face.italic, abs(face.weight - REGULAR)))
            alike = [other for other in faces if other.width == face.width]
            weight = REGULAR if "wght" in face.axes else face.weight
            return family_of(alike, weight, face.italic)._replace(installed=name)
    return None


def installed_families() -> list[Family]:
    """All of them, by name, but for those that have only stand-in boxes to offer."""
    return [
        family_of(faces)._replace(installed=faces[0].family)
        for key, faces in sorted(_families(font_folders()).items())
        if "lastresort" not in key and "blank" not in key and not key.startswith(".")
    ]


def installed_names() -> list[str]:
    return [faces[0].family for faces in _families(font_folders()).values()]


@cache
def _families(folders: tuple[Path, ...]) -> dict[str, list[Face]]:
    families: dict[str, list[Face]] = {}
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.suffix.lower() in _ENDINGS:
                for face in installed_faces(path):
                    families.setdefault(_key(face.family), []).append(face)
    return families


def _key(name: str) -> str:
    return name.casefold().replace(" ", "").replace("-", "")
