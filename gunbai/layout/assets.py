"""The files that a game's layouts name, each found and read once."""

import re
from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple

from gunbai.graphics.bitmap import Bitmap, SvgOptions, is_svg
from gunbai.inputs.faults import InputError, Place
from gunbai.inputs.files import find_file
from gunbai.inputs.pictures import Pictures

_WITH_ID = re.compile(r"(.*\.svg)#([^/\\]*)", re.IGNORECASE | re.DOTALL)


class PictureFile(NamedTuple):
    path: Path
    element: str = ""  # the id after # in the name of an SVG


def is_layout(name: str) -> bool:
    return name.endswith((".yaml", ".yml"))


class Assets:
    """Methods raise InputError at a file that is missing or damaged."""

    def __init__(self, folder: Path, fonts: tuple[Path, ...] = ()) -> None:
        self.folder = folder
        self._fonts = fonts  # the game's own, which text in an SVG may use
        self._pictures = Pictures(folder)
        self._found: dict[tuple[str, Path, bool], Path] = {}
        self._missed: dict[tuple[str, Place, bool], InputError] = {}
        self._stamps: dict[Path, Hashable] = {path: _stamp(path) for path in fonts}
        self._bitmaps: dict[tuple[Path, SvgOptions], Bitmap | InputError] = {}

    def file(self, name: str, place: Place) -> Path:
        """The file that `name`, written at `place`, refers to."""
        return self._find(name, place, is_picture=False)

    def picture_file(self, name: str, place: Place) -> PictureFile:
        """As `file`, but anywhere in the game's folder, and an SVG's name may end in `#id`."""
        name, element = found.groups() if (found := _WITH_ID.fullmatch(name)) else (name, "")
        return PictureFile(self._find(name, place, is_picture=True), element.strip())

    def bitmap(self, file: PictureFile, options: SvgOptions | None = None) -> Bitmap:
        options = options if options and is_svg(file.path) else SvgOptions()
        key = (file.path, options._replace(element=file.element, fonts=self._fonts))
        if key not in self._bitmaps:
            from gunbai.graphics.images import read_bitmap

            try:
                self._bitmaps[key] = read_bitmap(*key)
            except InputError as error:
                self._bitmaps[key] = error
        if isinstance(bitmap := self._bitmaps[key], InputError):
            raise InputError(*bitmap.faults)
        return bitmap

    def watch(self, path: Path) -> None:
        """Have `is_fresh` look at this file or folder too."""
        self._stamps.setdefault(path, _stamp(path))

    def is_fresh(self) -> bool:
        """Whether every file that was found is unchanged, and every other still missing."""
        if any(_stamp(path) != stamp for path, stamp in self._stamps.items()):
            return False
        now = Assets(self.folder)
        return not any(now._exists(*sought) for sought in self._missed)

    def _exists(self, name: str, place: Place, is_picture: bool) -> bool:
        try:
            return bool(self._find(name, place, is_picture))
        except InputError:
            return False

    def _find(self, name: str, place: Place, is_picture: bool) -> Path:
        if path := self._found.get((name, place.file, is_picture)):
            return path
        if missed := self._missed.get((name, place, is_picture)):
            raise type(missed)(*missed.faults)
        try:
            if is_picture:
                path = self._pictures.find(name, place)
            else:
                path = find_file(name, self.folder, place)
        except InputError as error:
            self._missed[name, place, is_picture] = error
            raise
        self._found[name, place.file, is_picture] = path
        self.watch(path)
        return path


def _stamp(path: Path) -> Hashable:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns
