"""Finding the earlier version of a game: a copy of its folder or its list, or a git revision."""

import dataclasses
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gunbai.cardset.components import MAIN
from gunbai.cardset.game import Component, Game
from gunbai.cardset.load import SETTINGS_FILE, load_game
from gunbai.cardset.table import ReadOptions
from gunbai.inputs.faults import Fault, InputError, Place, refusal
from gunbai.phrases import say
from gunbai.revisions.checkout import check_out


def is_one_game(ref: str) -> bool:
    """Whether `ref` is a copy of one game, and so cannot be the past of several."""
    return os.path.isfile(ref) or os.path.isfile(Path(ref, SETTINGS_FILE))  # noqa: PTH113


@contextmanager
def earlier_game(ref: str, game: Game, read: ReadOptions) -> Iterator[Game]:
    """`game` as `ref` has it. Its files last until the exit."""
    source = game.source
    if os.path.exists(ref):  # noqa: PTH110 - unlike Path's, it takes any text as a name
        yield _renamed(_from_copy(Path(ref), source, game, read), game)
        return
    with TemporaryDirectory(prefix="gunbai-", ignore_cleanup_errors=True) as scratch:
        then = check_out(ref, game, Path(scratch).resolve())
        if not (then / SETTINGS_FILE if source.is_dir() else then).is_file():
            message = say(
                "git has no such game or list at {ref}. Name a later revision, or a copy.", ref=ref
            )
            raise refusal(Place(source), message)
        try:
            yield _renamed(load_game(then, read), game)
        except InputError as error:
            folder = then if source.is_dir() else then.parent
            raise InputError(*(_at_revision(f, ref, folder) for f in error.faults)) from error


def _from_copy(copy: Path, source: Path, game: Game, read: ReadOptions) -> Game:
    found = _counterpart(copy, source, game)
    if any(found.samefile(path) for path in (source, *(table.path for table in game.tables))):
        raise refusal(Place(copy), say("this is the present version. Name an earlier copy of it."))
    if found.is_dir():
        return load_game(found, read)
    if source.is_dir():  # the earlier list, with today's settings and layouts
        return load_game(source, read, _with_list(game, found))
    earlier = load_game(found, read)
    return earlier if _has_own_files(earlier) else dataclasses.replace(earlier, folder=game.folder)


def _counterpart(copy: Path, source: Path, game: Game) -> Path:
    """The game or list that `copy` is, or holds."""
    if copy.is_file():
        return copy.parent if copy.name == SETTINGS_FILE else copy
    folders = (copy, copy / game.name, copy / "cards" / game.name)
    games = [folder for folder in folders if (folder / SETTINGS_FILE).is_file()]
    lists = [path for table in game.tables if (path := copy / table.path.name).is_file()]
    if source.is_dir() and games:
        return games[0]
    if len(lists) == 1:
        return lists[0]
    message = say(
        'there is no earlier "{name}" in this folder. Name its copy itself.',
        name=source.resolve().name,
    )
    raise refusal(Place(copy), message)


def _with_list(game: Game, earlier: Path) -> dict[Path, Path]:
    """The list of today's that `earlier` stands in for: the one of its name, or the only one."""
    lists = list(dict.fromkeys(t.path for t in game.tables if t.path.name != SETTINGS_FILE))
    named = [path for path in lists if path.name == earlier.name] or lists
    if len(named) != 1:
        message = say(
            "give this copy the name of the list it was ({names}), or name a whole folder.",
            names=", ".join(path.name for path in lists),
        )
        raise refusal(Place(earlier), message)
    return {named[0]: earlier}


def _has_own_files(game: Game) -> bool:
    """Whether a list was copied together with the pictures that it names."""
    cells = {cell.strip().replace("\\", "/") for card in game.rows for cell in card.fields.values()}
    # A name that begins at a root is never looked at: on Windows it could be another computer.
    names = (cell for cell in cells if "." in cell[-5:] and not cell.startswith("/"))
    return any(os.path.isfile(game.folder / name) for name in names)  # noqa: PTH113


def _renamed(earlier: Game, game: Game) -> Game:
    """A game without a title is called after its file, and a copy's name was never printed."""
    titled = earlier.settings.get("title").given
    title = earlier.title if titled else earlier.title._replace(texts={"": game.name})
    return dataclasses.replace(
        earlier, name=game.name, title=title, components=_paired(earlier, game)
    )


def _paired(earlier: Game, game: Game) -> tuple[Component, ...]:
    """The main deck is still the same deck when it gains or loses a name, as a sheet's does."""
    (then, *others), now = earlier.components, game.components[0]
    names = [{each.name for each in version.components} for version in (earlier, game)]
    is_renamed = now.name not in names[0] and then.name not in names[1]
    if is_renamed and MAIN in (then.name, now.name):
        return (dataclasses.replace(then, name=now.name), *others)
    return earlier.components


def _at_revision(fault: Fault, ref: str, folder: Path) -> Fault:
    """The scratch folder will be gone by the time the user reads this."""
    file = fault.place.file
    if not file.is_relative_to(folder):
        return fault
    return fault._replace(
        place=fault.place._replace(file=Path(f"{ref}:{file.relative_to(folder)}"))
    )
