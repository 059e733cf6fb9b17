"""Where a game's files may come from: its own folder and the bundled layouts, nowhere else."""

import re
import unicodedata
from itertools import product
from pathlib import Path, PureWindowsPath

from gunbai.inputs.faults import Fault, InputError, Place, refusal, system_reason
from gunbai.phrases import say

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it at the top.
_DATA = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
BUNDLED_CARDS = _DATA / "cards"
BUNDLED_LAYOUTS = _DATA / "layouts"
# NFC would swap the old forms of kanji in people's names (U+FA19) for the modern ones.
_COMPOSABLE = "[^\uf900-\ufaff\U0002f800-\U0002fa1f]+"


class OutsideError(InputError):
    """A file's name leads out of the game's folder."""


def find_file(name: str, folder: Path, place: Place) -> Path:
    """The file that `name`, written at `place`, refers to in the game at `folder`.

    It is looked for beside the file that names it, in the game's folder, in that folder's
    `layouts`, and in the bundled layouts.
    """
    message = say(
        '"{name}" lies outside the game\'s folder. Copy it in, and name it from there.', name=name
    )
    outside = OutsideError(Fault(place, message))
    # Checked before the disk is touched: on Windows, looking at \\host\share connects to it.
    if PureWindowsPath(name).anchor:
        raise outside
    roots = (folder.resolve(), BUNDLED_LAYOUTS.resolve())
    escapes = False
    bases = (place.file.parent, folder, folder / "layouts", BUNDLED_LAYOUTS)
    # Text is composed when it is read, but a file from a Mac keeps its accents and kana apart.
    spellings: dict[str, None] = dict.fromkeys((name, unicodedata.normalize("NFD", name)))
    for base, spelling in product(bases, spellings):
        try:
            path = (base / spelling.replace("\\", "/")).resolve()
            if not any(path.is_relative_to(root) for root in roots):
                escapes = True
            elif path.is_file():
                return path
        except (OSError, ValueError, RuntimeError):  # too long, a NUL, or a loop of links
            continue
    if escapes:
        raise outside
    raise refusal(
        place,
        say(
            'there is no file "{name}". Check its spelling, and put it in the game\'s folder.',
            name=name,
        ),
    )


def read_bytes(path: Path, limit_mb: int) -> bytes:
    """The file's content, unless it cannot be read or is larger than the limit."""
    try:
        if not path.is_file():
            raise refusal(Place(path), say("there is no such file. Check the name and the folder."))
        if path.stat().st_size > limit_mb * 1_000_000:
            raise refusal(
                Place(path),
                say("the file is larger than the limit of {mb} MB. Split it up.", mb=limit_mb),
            )
        return path.read_bytes()
    except OSError as error:
        raise refusal(
            Place(path),
            say(
                "cannot be read ({reason}). Close it in any program that has it open.",
                reason=system_reason(error),
            ),
        ) from error


def read_text(path: Path) -> str:
    """A settings file or template, which is UTF-8, or UTF-16 as Notepad writes it."""
    data = read_bytes(path, limit_mb=5)
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        place = Place(path, data.count(b"\n", 0, error.start) + 1)
        raise refusal(
            place, say("this is not UTF-8 text. Save the file again as UTF-8.")
        ) from error
    return composed(text)


def name_as_text(name: str) -> str:
    """A file's name as text that can be printed and saved, with _ for each byte that is none."""
    return re.sub("[\ud800-\udfff]", "_", name)


def composed(text: str) -> str:
    """`text` with accents and voicing marks joined to their letters, as fonts have them."""
    if unicodedata.is_normalized("NFC", text):
        return text
    return re.sub(_COMPOSABLE, lambda run: unicodedata.normalize("NFC", run[0]), text)
