"""`gunbai export`: cards as images, and as files for print shops and virtual tables."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from gunbai.cardset.load import find_source, read_game
from gunbai.cardset.table import ReadOptions
from gunbai.commands.colors import ink_limit_option, profile_option
from gunbai.commands.options import Command, read_options, tell, tell_faults, with_progress
from gunbai.commands.printing import lang_option, look_options, out_option, report, tell_roles
from gunbai.graphics.units import MM
from gunbai.phrases import say

if TYPE_CHECKING:
    from gunbai.layout.deck import Look
    from gunbai.layout.decks import SetDeck
    from gunbai.press.export.formats import Exported, Target


class _Request(NamedTuple):
    """The options that every format takes."""

    source: str
    out: Path
    lang: str | None
    look: "Look"
    read: ReadOptions

    def decks(self, for_shop: bool = False, bleed: float | None = None) -> "list[SetDeck]":
        from gunbai.pipeline import typeset
        from gunbai.press.export.formats import as_a_shop_sees_it

        game = read_game(find_source(self.source), self.read)
        look = self.look if bleed is None else self.look._replace(bleed=bleed)
        decks, faults = typeset(game, self.lang, look, with_progress)
        tell_roles(decks)
        report(list(map(as_a_shop_sees_it, faults)) if for_shop else faults)
        return decks

    @property
    def target(self) -> "Target":
        from gunbai.press.export.formats import Target

        return Target(self.out, with_progress)


class _Formats(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands and not ctx.resilient_parsing:
            formats = ", ".join(self.commands)
            ctx.fail(say("Name a format first, then the source: {formats}.", formats=formats))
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


def _format(name: str) -> Callable[[Command], click.Command]:
    """Make a function a subcommand with the common options, which it is given as a `_Request`."""

    def register(export: Command) -> click.Command:
        @command.command(name)
        @click.argument("source", type=click.Path())
        @out_option
        @lang_option
        @look_options
        @read_options
        @functools.wraps(export)
        def run(**arguments: Any) -> None:
            request = _Request(*(arguments.pop(name) for name in _Request._fields))
            export(request, **arguments)

        return run

    return register


@_format("png")
@click.option(
    "--dpi", type=click.IntRange(30, 2400), default=300, show_default=True, help="Resolution."
)
@click.option("--bleed/--no-bleed", help="Add the bleed beyond the cut on every side.")
@click.option("--round-corners", is_flag=True, help="Round the corners, leaving them transparent.")
def _png(request: _Request, dpi: int, bleed: bool, round_corners: bool) -> None:
    """An image of each different front and back, and a list of quantities.

    \b
    Example:
      gunbai export png cards.csv --out images --dpi 600 --bleed
    """
    from gunbai.press.export.formats import export_png

    bleed = bleed or bool(request.look.bleed)
    if bleed and round_corners:
        raise click.UsageError(say("Give only one of --bleed and --round-corners."))
    _tell(export_png(request.decks(), request.target, dpi, bleed, round_corners))


@_format("tgc")
def _tgc(request: _Request) -> None:
    """Images at the sizes that The Game Crafter asks for.

    \b
    Example:
      gunbai export tgc hoisen --lang en --size poker
    """
    _images_for_shop("tgc", request)


@_format("mpc")
def _mpc(request: _Request) -> None:
    """Images at the sizes that MakePlayingCards asks for.

    \b
    Example:
      gunbai export mpc senjo --lang ja
    """
    _images_for_shop("mpc", request)


@_format("dtc")
@profile_option
def _dtc(request: _Request, profile: Path | None) -> None:
    """The PDF/X-1a file that DriveThruCards asks for.

    \b
    Example:
      gunbai export dtc hoisen --lang en --size poker
    """
    from gunbai.press.export.formats import export_drivethru
    from gunbai.press.export.single_pages import DRIVETHRU, DRIVETHRU_MARGIN
    from gunbai.press.separation import load_separation

    if request.look.bleed is not None:
        raise click.UsageError(say("DriveThruCards takes 1/8 in of bleed. Leave out --bleed-size."))
    separation = load_separation(profile)
    decks = request.decks(for_shop=True, bleed=DRIVETHRU_MARGIN)
    _tell(export_drivethru(decks, request.target, separation))
    tell(say("Upload the PDF to {shop}, and order one proof before more.", shop=DRIVETHRU))


@_format("press")
@click.option("--cmyk", is_flag=True, help="Use the four printing inks, with text in pure black.")
@click.option("--pdfx", is_flag=True, help="Write PDF/X-1a:2003: CMYK, with no transparency.")
@profile_option
@ink_limit_option
def _press(
    request: _Request, cmyk: bool, pdfx: bool, profile: Path | None, ink_limit: int | None
) -> None:
    """A PDF for a print shop: one card a page, with bleed and trim boxes.

    \b
    Example:
      gunbai export press cards/mygame --pdfx --profile shop.icc
    """
    from gunbai.press.export.formats import export_press
    from gunbai.press.export.single_pages import ShopPdf
    from gunbai.press.separation import load_separation

    in_inks = cmyk or pdfx or profile or ink_limit
    separation = load_separation(profile, ink_limit) if in_inks else None
    decks = request.decks(for_shop=True)
    _tell(export_press(decks, request.target, ShopPdf(separation, pdfx)))
    for size, bleed in dict.fromkeys((deck.size, deck.bleed) for deck, _ in decks):
        tell(
            say(
                "Tell the shop: trim to {size}, with {bleed:.4g} mm of bleed, in {colors}.",
                size=size,
                bleed=bleed / MM,
                colors=f"CMYK ({separation.name})" if separation else "RGB",
            )
        )


@_format("tts")
@click.option(
    "--url",
    metavar="URL",
    help="The web folder where you will put the images, so that other players see them.",
)
def _tts(request: _Request, url: str | None) -> None:
    """Sheets and a saved object for Tabletop Simulator.

    \b
    Example:
      gunbai export tts senjo --lang en --url https://example.com/senjo/
    """
    from gunbai.press.export.formats import export_tabletop

    if url and not url.startswith(("https://", "http://")):
        raise click.BadParameter(
            say("give an address that begins with https://"), param_hint="--url"
        )
    _tell(export_tabletop(request.decks(), request.target, url))
    tell(
        say(
            "Copy the .json file and the picture of the same name into Tabletop Simulator's "
            '"Saves/Saved Objects" folder.'
        )
    )
    local = say("The images load from this computer only. To play online, see --url.")
    tell(say("Upload the images to {url}", url=url) if url else local)


def _images_for_shop(key: str, request: _Request) -> None:
    from gunbai.press.export.formats import export_for_shop
    from gunbai.press.export.frames import SHOPS

    _tell(export_for_shop(request.decks(for_shop=True), request.target, key))
    tell(
        say(
            "Upload the images to {shop}. manifest.csv has each card's back and quantity.",
            shop=SHOPS[key].name,
        )
    )


def _tell(exports: "Iterable[Exported]") -> None:
    for path, summary, warnings in exports:
        tell_faults(warnings)
        tell(say("Wrote {path}: {summary}", path=path, summary=summary))
