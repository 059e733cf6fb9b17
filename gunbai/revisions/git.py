"""A game's files as a git revision has them. The repository itself is left as it is."""

import os
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

from gunbai.cardset.game import Game
from gunbai.inputs.faults import Place, excerpt, refusal
from gunbai.inputs.files import BUNDLED_LAYOUTS
from gunbai.press.export.folder import is_exported

_ART = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".svg", ".ttf", ".otf")
_NO_COPY = "there is no such file or folder, and"


class _Repository:
    """Works through an index of its own in `scratch`, so that the user's is never touched."""

    def __init__(self, revision: str, folder: Path, scratch: Path) -> None:
        self._place, self._folder = Place(Path(revision)), folder
        self._index = {"GIT_INDEX_FILE": str(scratch / "index")}
        self._tree = scratch / "tree"
        # The repository's hooks and its file monitor are programs, and meant for the real index.
        settings = ("core.splitIndex=false", "core.fsmonitor=", f"core.hooksPath={scratch}")
        self._command = ["git", *(part for setting in settings for part in ("-c", setting))]
        outside = f"{_NO_COPY} git knows no history of {folder}. Name an earlier copy instead."
        self.top = Path(self._git("rev-parse", "--show-toplevel", or_else=outside).rstrip("\r\n"))
        unknown = f'{_NO_COPY} no such git revision. "git log --oneline" lists them.'
        verify = ("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
        self._git("read-tree", self._git(*verify, or_else=unknown).strip())

    def files(self, folder: Path, *options: str, today: bool = False) -> list[Path]:
        """The files under `folder`, by their place in the working tree."""
        listing = self._git("ls-files", "-z", "--full-name", *options, within=folder, today=today)
        return [self.top / name for name in listing.split("\0") if name]

    def check_out(self, files: Iterable[Path]) -> None:
        names = "".join(f"{file.relative_to(self.top).as_posix()}\0" for file in files)
        prefix = f"--prefix={self._tree.as_posix()}/"
        self._git("checkout-index", "--force", "-z", "--stdin", prefix, within=self.top, send=names)

    def copy_of(self, path: Path) -> Path:
        return self._tree / path.relative_to(self.top)

    def _git(
        self,
        *arguments: str,
        within: Path | None = None,
        send: str = "",
        today: bool = False,
        or_else: str = "",
    ) -> str:
        try:
            done = subprocess.run(
                [*self._command, *arguments],
                cwd=within or self._folder,
                env=os.environ | ({} if today else self._index),
                input=os.fsencode(send),
                capture_output=True,
                check=False,
            )
        except FileNotFoundError as error:
            message = f"{_NO_COPY} git is not installed. Name an earlier copy instead."
            raise refusal(self._place, message) from error
        if done.returncode:
            said = excerpt(os.fsdecode(done.stderr), 200)
            raise refusal(self._place, f"{or_else} (git: {said})".strip())
        return os.fsdecode(done.stdout)


def check_out(revision: str, source: Path, game: Game, scratch: Path) -> Path:
    """Put `source`, a folder or a list, in `scratch` as it was, and say where it is."""
    folder = game.folder.resolve()
    repository = _Repository(revision, folder, scratch)
    then = repository.files(folder)
    if source.is_dir():
        own = folder
    else:  # a bare list may lie among any number of unrelated files
        own = folder / source.name
        then = [file for file in then if file == own or file.suffix.lower() in _ART]
    repository.check_out(then)
    for file in _untracked_art(repository, game, every=source.is_dir()):
        _supply(file, repository.copy_of(file))
    if BUNDLED_LAYOUTS.is_relative_to(repository.top):
        # In a checkout of Gunbai itself they have a history too. A game's own come first.
        layouts = [file for file in repository.files(BUNDLED_LAYOUTS) if file.suffix != ".ttf"]
        repository.check_out(layouts)
        for file in layouts:
            target = repository.copy_of(folder) / "layouts" / file.relative_to(BUNDLED_LAYOUTS)
            _supply(repository.copy_of(file), target)
    return repository.copy_of(own)


def _untracked_art(repository: _Repository, game: Game, every: bool) -> Iterator[Path]:
    """Pictures and fonts that are kept out of git have no earlier version but today's."""
    folder = game.folder.resolve()
    cells = {cell.strip().replace("\\", "/") for card in game.rows for cell in card.fields.values()}
    for file in repository.files(folder, "--others", today=True):
        is_art = file.suffix.lower() in _ART and not is_exported(file)
        if is_art and (every or file.relative_to(folder).as_posix() in cells):
            yield file


def _supply(file: Path, target: Path) -> None:
    """Never through a link that the revision holds, since that may lead anywhere."""
    is_direct = Path(os.path.realpath(target)) == target
    if file.is_file() and is_direct and not os.path.lexists(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
