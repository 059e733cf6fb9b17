"""A game's files as a git revision has them, in a scratch folder."""

import hashlib
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from gunbai.cardset.game import Game
from gunbai.inputs.faults import InputError, Place, refusal
from gunbai.inputs.files import BUNDLED_LAYOUTS
from gunbai.phrases import phrase, say
from gunbai.press.export.folder import is_exported
from gunbai.revisions import git

_FONTS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_ART = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg", *_FONTS)
_MAX_FILE = 400_000_000  # bytes; no list, picture or font that Gunbai reads is larger
_MAX_TOTAL = 4_000_000_000
_MAX_NESTING = 5  # of submodules
_LFS_POINTER = re.compile(rb"version https://git-lfs\S+\noid sha256:([0-9a-f]{64})\nsize \d+\n")
_NO_GIT = phrase(
    "there is no such file or folder, and git is not installed. Name an earlier copy instead."
)
_NO_HISTORY = phrase(
    "there is no such file or folder, and git knows no history of {folder}. "
    "Name an earlier copy instead. (git: {said})"
)
_NO_REVISION = phrase(
    'there is no such file or folder, and no such git revision. "git log --oneline" lists them. '
    "(git: {said})"
)
_UNREADABLE = phrase("this revision cannot be read. Name an earlier copy instead. (git: {said})")

Wanted = Callable[[PurePosixPath], bool]


def check_out(revision: str, game: Game, scratch: Path) -> Path:
    """Put the game's folder or bare list in `scratch` as it was, and say where it is."""
    folder = game.folder.resolve()
    copy, is_bare = scratch / (folder.name or "game"), not game.source.is_dir()

    def wanted(name: PurePosixPath) -> bool:  # a bare list may lie among many unrelated files
        return not is_bare or str(name) == game.source.name or name.suffix.lower() in _ART

    failure = _NO_HISTORY
    try:
        top = git.top_folder(folder)
        failure = _NO_REVISION
        commit = git.commit_id(folder, revision)
        failure = _UNREADABLE
        _extract(folder, commit, copy, wanted)
        for name in _untracked_art(game, every=not is_bare):
            _supply(folder / name, copy / name)
        if BUNDLED_LAYOUTS.is_relative_to(top):
            # In a checkout of Gunbai itself they have a history too. A game's own come first.
            _extract(BUNDLED_LAYOUTS, commit, copy / "layouts", lambda n: n.suffix not in _FONTS)
    except git.GitError as error:
        raise _refusal(revision, failure, folder, error) from error
    return copy / game.source.name if is_bare else copy


def _refusal(revision: str, failure: str, folder: Path, error: git.GitError) -> InputError:
    template = _NO_GIT if isinstance(error, git.NoGitError) else failure
    return refusal(Place(Path(revision)), say(template, folder=folder, said=error))


def _extract(folder: Path, commit: str, copy: Path, wanted: Wanted, depth: int = 0) -> None:
    entries = [entry for entry in git.entries(folder, commit) if _stays_inside(entry.name)]
    files = [
        entry
        for entry in entries
        if entry.mode == git.LINK
        or (entry.mode != git.SUBMODULE and wanted(PurePosixPath(entry.name)))
        if entry.size <= _MAX_FILE
    ]
    if sum(entry.size for entry in files) > _MAX_TOTAL:
        raise git.GitError(say("the revision is larger than Gunbai reads"))
    for entry, stored in git.contents(folder, files):
        if _make_room(target := copy / entry.name):
            if entry.mode != git.LINK:
                target.write_bytes(_as_checked_out(stored, folder, entry.name))
                continue
            with suppress(OSError, ValueError):  # Windows may allow no links
                target.symlink_to(os.fsdecode(stored))
    for entry in entries if depth < _MAX_NESTING else ():
        inner = folder / entry.name
        if entry.mode == git.SUBMODULE and inner.resolve() == inner and (inner / ".git").exists():
            with suppress(git.GitError):  # without that commit, today's pictures stand in
                _extract(inner, entry.id, copy / entry.name, wanted, depth + 1)


def _stays_inside(name: str) -> bool:
    """Git itself stores no such name, but a repository can be made by other means."""
    path = PureWindowsPath(name)
    return not path.anchor and ".." not in path.parts


def _as_checked_out(stored: bytes, folder: Path, name: str) -> bytes:
    """What git's usual conversions would give: a file of Git LFS, or Windows' line endings."""
    today = folder / name
    if pointer := _LFS_POINTER.fullmatch(stored):
        digest = pointer[1].decode()
        kept = git.git_folder(folder) / "lfs/objects" / digest[:2] / digest[2:4] / digest
        found = (data for path in (today, kept) if (data := _read(path)))
        return next((data for data in found if hashlib.sha256(data).hexdigest() == digest), stored)
    if name.lower().endswith(".svg") and (data := _read(today)).replace(b"\r\n", b"\n") == stored:
        return data
    return stored


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() and path.stat().st_size <= _MAX_FILE else b""


def _untracked_art(game: Game, every: bool) -> Iterator[str]:
    """Pictures and fonts that are kept out of git have no earlier version but today's."""
    folder = game.folder.resolve()
    tracked = git.tracked(folder)
    cells = (cell.strip() for card in game.rows for cell in card.fields.values())
    named = set() if every else {PureWindowsPath(cell).stem.casefold() for cell in cells}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for file in (Path(parent, name) for name in names):
            if file.suffix.lower() in _ART and (every or file.stem.casefold() in named):
                name = file.relative_to(folder).as_posix()
                is_own = file.resolve().is_relative_to(folder) and not is_exported(file)
                if is_own and name not in tracked:
                    yield name


def _supply(file: Path, target: Path) -> None:
    if file.is_file() and _make_room(target):
        shutil.copyfile(file, target)


def _make_room(target: Path) -> bool:
    """Whether a new file can go there. Never through a link of the revision, which may lead out."""
    if Path(os.path.realpath(target)) != target or os.path.lexists(target):
        return False
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):  # a file then, and a folder now
        return False
    return True
