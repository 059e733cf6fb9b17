"""`gunbai preview`: see the cards in a browser while editing them."""

import threading
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from gunbai.cardset.load import find_source
from gunbai.cardset.table import ReadOptions
from gunbai.commands.options import read_options, tell, tell_faults
from gunbai.commands.printing import lang_option, look_options

if TYPE_CHECKING:
    from gunbai.layout.deck import Look


@click.command("preview", short_help="See the cards in a browser as you edit them.")
@click.argument("source", type=click.Path())
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="NUMBER",
    help="The port to serve on.  [default: any free one]",
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@lang_option
@look_options
@read_options
def command(
    source: str, port: int, no_browser: bool, lang: str | None, look: "Look", read: ReadOptions
) -> None:
    """Show every card of SOURCE in a browser, and redraw them each time a file is saved.

    The page can be opened only on this computer. Press Ctrl-C to stop.

    \b
    Examples:
      gunbai preview my-game
      gunbai preview cards.csv --size poker
    """
    import webbrowser

    from gunbai.preview.gallery import Gallery
    from gunbai.preview.server import PreviewServer
    from gunbai.preview.watching import saves

    path = find_source(source)
    gallery = Gallery(path, lang, read, look)
    try:
        server = PreviewServer(gallery, port)
    except OSError as error:
        message = f"port {port} cannot be used ({error.strerror}). Choose another, or leave it out."
        raise click.BadParameter(message, param_hint="--port") from error
    with server, suppress(KeyboardInterrupt):
        changes = saves(path)
        tell_faults(gallery.refresh(next(changes)))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        click.echo(server.address)
        tell("The cards are redrawn each time you save. Press Ctrl-C to stop.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        for saved in changes:
            tell_faults(gallery.refresh(saved))
