"""`gunbai init`: start a game of one's own."""

from pathlib import Path

import click

from gunbai.cardset.load import games_in
from gunbai.cardset.table import ReadOptions
from gunbai.commands.options import read_options, tell, tell_faults
from gunbai.inputs.faults import Fault, Place, raise_errors
from gunbai.inputs.files import BUNDLED_CARDS
from gunbai.phrases import say


@click.command("init", short_help="Start a game of your own in a new folder.")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--cards",
    "card_list",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Build the game around a copy of your card list.",
)
@click.option(
    "--from",
    "bundled",
    type=click.Choice([game.name for game in games_in(BUNDLED_CARDS)], case_sensitive=False),
    help="Copy a bundled game, with its layouts.",
)
@click.option(
    "--referee",
    "refereed",
    is_flag=True,
    help="Write a whole game for 2 to 4 players, with its rules in play.py for the referee.",
)
@read_options
def command(
    folder: Path, card_list: Path | None, bundled: str | None, refereed: bool, read: ReadOptions
) -> None:
    """Make a small working game in DIR, with a commented layout, back and rule sheet.

    No file that is already there is changed.

    \b
    Examples:
      gunbai init my-game
      gunbai init my-game --cards cards.xlsx
      gunbai init my-senjo --from senjo
      gunbai init my-game --referee
    """
    from gunbai.output import refuse_links, write_files
    from gunbai.starter import copy_of, game_around, refereed_game, sample_list

    if card_list and bundled:
        raise click.UsageError(say("Give --cards or --from, not both."))
    if refereed and (card_list or bundled):
        raise click.UsageError(say("--referee brings its own cards. Leave out --cards and --from."))
    if refereed:
        files = refereed_game()
    elif bundled:
        files = copy_of(BUNDLED_CARDS / bundled)
    else:
        files, game = game_around(card_list or sample_list(), read, folder.resolve().name)
        tell_faults(game.notes)
    placed = {folder / name: content for name, content in files.items()}
    raise_errors(
        Fault(Place(path), say("this file is already there. Choose a new folder, or move it away."))
        for path, content in placed.items()
        if path.exists() and not (path.is_file() and path.read_bytes() == content)
    )
    for parent in {path.parent for path in placed}:
        refuse_links(folder, parent)
    write_files({path: content for path, content in placed.items() if not path.exists()})
    shown = f'"{folder}"' if " " in str(folder) else folder
    names = ", ".join(sorted({name.parts[0] for name in files}))
    tell(say("Made {folder}: {names}.", folder=folder, names=names))
    tell()
    tell(say("See the cards as you edit:  gunbai preview {folder}", folder=shown))
    tell(say("Make the PDFs:              gunbai build {folder}", folder=shown))
    if refereed:
        tell(say("Try its rules:              referee check {folder} --trust", folder=shown))
