"""Which file each of a game's icons is. They are listed under `icons:`, or lie in a folder."""

import os
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from gunbai.inputs.faults import Place
from gunbai.inputs.files import composed
from gunbai.inputs.nodes import Node
from gunbai.inputs.pictures import PICTURE_SUFFIXES
from gunbai.layout.assets import Assets
from gunbai.layout.tints import Tint, read_tint
from gunbai.phrases import say

_USUAL_FOLDER = "icons"
_MAX_FILES = 20_000
# Of two files with one name, the one that comes first here is the icon.
_SUFFIXES = tuple(dict.fromkeys((".yaml", ".yml", ".svg", *PICTURE_SUFFIXES)))


class IconSource(NamedTuple):
    name: str  # of a file or a folder
    place: Place
    tint: Tint = Tint()


class IconFiles:
    """`faults` holds what is wrong in the setting."""

    def __init__(self, setting: Node, assets: Assets) -> None:
        setting = setting.afresh()
        self._assets = assets
        self._listed: dict[str, IconSource] = {}
        self._folders: list[IconSource] = []
        for entry in setting.items():
            if isinstance(entry.value, dict) and (entry is setting or "folder" not in entry.value):
                self._listed |= {name: _source(node, "file") for name, node in entry.value.items()}
                continue
            self._folders.append(folder := _source(entry, "folder"))
            if not self._inside(folder.name):
                message = say(
                    'there is no folder "{name}" in the game\'s folder. Check its spelling.',
                    name=folder.name,
                )
                entry.complain(message)
        self._folders.append(IconSource(_USUAL_FOLDER, setting.place))
        self.faults = tuple(setting.faults)

    @property
    def names(self) -> list[str]:
        return [*self._listed, *self._in_folders]

    def find(self, name: str) -> IconSource | None:
        if name in self._listed:
            return self._listed[name]
        return self._in_folders.get(name) or self._in_any_case.get(name.casefold())

    @cached_property
    def _in_folders(self) -> dict[str, IconSource]:
        """Each file of the folders under its name without the extension."""
        found: dict[str, IconSource] = {}
        root = self._assets.folder.resolve()
        for folder in self._folders:
            for path in islice(self._files(folder.name), _MAX_FILES):
                source = folder._replace(name=path.relative_to(root).as_posix())
                found.setdefault(composed(path.stem), source)
        return found

    @cached_property
    def _in_any_case(self) -> dict[str, IconSource]:
        return {name.casefold(): source for name, source in reversed(self._in_folders.items())}

    def _files(self, folder: str) -> Iterator[Path]:
        top = self._inside(folder)
        self._assets.watch(top or self._assets.folder / _USUAL_FOLDER)
        for parent, folders, names in os.walk(top) if top else ():
            self._assets.watch(Path(parent))
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            paths = [Path(parent, name) for name in sorted(names)]
            for suffix in _SUFFIXES:
                yield from (path for path in paths if path.suffix.lower() == suffix)

    def _inside(self, name: str) -> Path | None:
        """The folder of that name, if the game's own folder holds one."""
        if PureWindowsPath(name).anchor:  # on Windows, looking at \\host\share connects to it
            return None
        root = self._assets.folder.resolve()
        try:
            path = (root / name.replace("\\", "/")).resolve()
            return path if path.is_relative_to(root) and path.is_dir() else None
        except (OSError, ValueError, RuntimeError):  # too long, a NUL, or a loop of links
            return None


def _source(node: Node, key: str) -> IconSource:
    """A name alone, or under `key` beside a `tint`."""
    if not isinstance(node.value, dict):
        return IconSource(node.text(), node.place)
    tint = node.mapping((key, "tint")).get("tint", node.get("tint"))
    named = node.need(key)
    try:
        typed = tint.text_mapping() if isinstance(tint.value, dict) else tint.text()
        return IconSource(named.text(), named.place, read_tint(typed))
    except ValueError as error:
        tint.complain(str(error))
        return IconSource(named.text(), named.place)
