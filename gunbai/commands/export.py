"""`gunbai export`: cards as images, and as files for print shops and virtual tables."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from gunbai.cardset.load import find_source, read_game
from gunbai.cardset.table import ReadOptions
from gunbai.commands.options import Command, read_options, tell, tell_faults, with_progress
from gunbai.commands.printing import (
    lang_option,
    look_options,
    out_option,
    report,
    tell_roles,
)

if TYPE_CHECKING:
    from gunbai.layout.deck import Deck, Look, SetCard
    from gunbai.layout.decks import SetDeck
    from gunbai.press.export.render import Progress


class _Edition(NamedTuple):
    """A game in one language, and where its export goes."""

    deck: "Deck"
    cards: "Sequence[SetCard]"
    path: Path


class _Formats(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands and not ctx.resilient_parsing:
            ctx.fail(f"Name a format first, then the source: {', '.join(self.commands)}.")
        return super().get_command(ctx, cmd_name)


@click.group(
    "export", cls=_Formats, short_help="Make images, or files for a print shop or a virtual table."
)
def command() -> None:
    """Export a game's folder, a bundled game or a card list.

    A repeated export removes the cards that are gone, and nothing that it did not write.

    \b
    Examples:
      gunbai export png cards.csv --dpi 150
      gunbai export tts senjo --lang en
    """


def _format(name: str, suffix: str = "") -> Callable[[Command], click.Command]:
    """Make a function a subcommand with the common options. It is given the `editions`."""

    def register(export: Command) -> click.Command:
        @command.command(name)
        @click.argument("source", type=click.Path())
        @out_option
        @lang_option
        @look_options
        @read_options
        @functools.wraps(export)
        def run(
            source: str, out: Path, lang: str | None, look: "Look", read: ReadOptions, **own: Any
        ) -> None:
            from gunbai.press.kit import part_name, part_path

            decks = _set(find_source(source), lang, look, read)
            paths = [
                part_path(out, deck.game, part_name(deck, name), deck.language, suffix)
                for deck, _ in decks
            ]
            export([_Edition(*each, path) for each, path in zip(decks, paths, strict=True)], **own)

        return run

    return register


@_format("png")
@click.option(
    "--dpi", type=click.IntRange(30, 2400), default=300, show_default=True, help="Resolution."
)
@click.option("--bleed/--no-bleed", help="Add 3 mm beyond the cut on every side.")
def _png(editions: Sequence[_Edition], dpi: int, bleed: bool) -> None:
    """An image of each different front and back, and a list of quantities.

    \b
    Example:
      gunbai export png cards.csv --out images --dpi 600 --bleed
    """
    from gunbai.press.export.catalogue import catalogue
    from gunbai.press.export.frames import plain_frame
    from gunbai.press.export.images import write_images

    for deck, cards, path in editions:
        frame = plain_frame(deck, dpi, bleed)
        _fill(path, functools.partial(write_images, catalogue(deck, cards), frame))


@_format("tgc")
def _tgc(editions: Sequence[_Edition]) -> None:
    """Images at the sizes that The Game Crafter asks for.

    \b
    Example:
      gunbai export tgc hoisen --lang en --size poker
    """
    _for_shop("tgc", editions)


@_format("mpc")
def _mpc(editions: Sequence[_Edition]) -> None:
    """Images at the sizes that MakePlayingCards asks for.

    \b
    Example:
      gunbai export mpc senjo --lang ja
    """
    _for_shop("mpc", editions)


@_format("press", ".pdf")
@click.option("--cmyk", is_flag=True, help="Use the four printing inks, with text in pure black.")
def _press(editions: Sequence[_Edition], cmyk: bool) -> None:
    """A PDF for a print shop: one card a page, with bleed and trim boxes.

    \b
    Example:
      gunbai export press cards/mygame --cmyk
    """
    from gunbai.output import write_files
    from gunbai.press.export.single_pages import has_backs, missing_bleed, single_pages
    from gunbai.press.kit import counted
    from gunbai.press.pdf.document import Details, pdf_bytes
    from gunbai.press.separation import load_separation

    tell_faults(fault for deck, cards, _ in editions for fault in missing_bleed(deck, cards))
    for deck, cards, path in editions:
        pages, two_sided = single_pages(cards, deck.size), has_backs(cards)
        # Whichever edge is upright, as a card is turned over from left to right.
        flip = "long" if deck.size.height >= deck.size.width else "short"
        details = Details(deck.typesetter.plain_title, deck.language, flip if two_sided else None)
        shown = with_progress(pages, f"Drawing {path.name}")
        write_files(
            {path: pdf_bytes(shown, details._replace(inks=load_separation()) if cmyk else details)}
        )
        order = "each front followed by its back" if two_sided else "fronts only"
        tell(f"Wrote {path}: {counted(deck.component.total, 'card')}, {order}")
    tell(f"Tell the shop: trim to {deck.size}, with 3 mm of bleed, in {'CMYK' if cmyk else 'RGB'}.")


@_format("tts")
@click.option(
    "--url",
    metavar="URL",
    help="The web folder where you will put the images, so that other players see them.",
)
def _tts(editions: Sequence[_Edition], url: str | None) -> None:
    """Sheets and a saved object for Tabletop Simulator.

    \b
    Example:
      gunbai export tts senjo --lang en --url https://example.com/senjo/
    """
    from gunbai.press.export.catalogue import catalogue
    from gunbai.press.export.tabletop import Table, write_tabletop

    if url and not url.startswith(("https://", "http://")):
        raise click.BadParameter("give an address that begins with https://", param_hint="--url")
    for deck, cards, path in editions:
        # Tabletop Simulator takes what follows file:/// as a path, without decoding it.
        folder = url or f"file:///{path.resolve().as_posix().lstrip('/')}"
        name = f"{path.name}.json"
        table = Table(deck.typesetter.plain_title, deck.size, name, f"{folder.rstrip('/')}/")
        _fill(path, functools.partial(write_tabletop, catalogue(deck, cards), table))
    tell('Copy the .json file into Tabletop Simulator\'s "Saves/Saved Objects" folder.')
    local = "The images load from this computer only. To play online, see --url."
    tell(f"Upload the images to {url}" if url else local)


def _for_shop(key: str, editions: Sequence[_Edition]) -> None:
    from gunbai.press.export.catalogue import catalogue
    from gunbai.press.export.frames import SHOPS, shop_frame, unsafe_text
    from gunbai.press.export.images import write_images

    shop = SHOPS[key]
    for deck, cards, path in editions:
        frame = shop_frame(deck, shop)
        tell_faults(unsafe_text(deck, cards, frame, shop))
        _fill(path, functools.partial(write_images, catalogue(deck, cards), frame))
    tell(f"Upload the images to {shop.name}. manifest.csv has each card's back and quantity.")


def _set(source: Path, lang: str | None, look: "Look", read: ReadOptions) -> "list[SetDeck]":
    from gunbai.pipeline import typeset

    decks, faults = typeset(read_game(source, read), lang, look, with_progress)
    tell_roles(decks)
    report(faults)
    return decks


def _fill(folder: Path, write: "Callable[[Path, Progress], str]") -> None:
    from gunbai.press.export.folder import draft_for, publish

    with draft_for(folder) as draft:
        summary = write(draft, lambda batches: with_progress(batches, f"Drawing {folder.name}"))
        tell_faults(publish(draft, folder))
    tell(f"Wrote {folder}: {summary}")
