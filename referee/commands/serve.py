"""`referee serve`: the game in a browser."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gunbai.inputs.faults import printable
from referee.commands import options, own
from referee.games import GAME_NAMES
from referee.record.faults import file_error

if TYPE_CHECKING:
    from referee.engine.voice import Voice
    from referee.web.server import Opened


@click.command("serve")
@click.argument("file", type=options.FILE, required=False)
@click.option(
    "--phones", is_flag=True, help="Also listen on the local network, and show a QR code."
)
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
@click.option("--game", type=own.GAME, help="Offer this game first: a name, or a folder.")
@options.cards_option
@click.option(
    "--port", type=click.IntRange(1024, 65535), metavar="N", help="Default: the same as last time."
)
@options.language_option
@own.trust_option
def command(
    file: Path | None,
    phones: bool,
    no_open: bool,
    game: str | Path | None,
    cards: Path | None,
    port: int | None,
) -> None:
    """Show the game in a browser, on a phone or tablet beside the mat. Tap what happens.

    With the FILE of a game, go on with it. The first line printed is the address, which holds a
    secret: give it only to the players.

    \b
    Examples:
      referee serve --phones
      referee serve hoisen-2027-01-31.txt
      referee serve --game my-game
    """
    from referee.table.voices import voice_for
    from referee.web.server import Settings, opened

    if file and not file.is_file() and (file.is_dir() or str(file) in GAME_NAMES):
        file, game = None, own.GAME.convert(str(file), None, None)
    if file and not file.parent.is_dir():
        raise file_error(file, "folder-missing")
    voice = voice_for(None, options.language())
    follows_browser = not options.is_language_chosen()
    settings = Settings(file, cards or game, phones, port, voice.language, follows_browser)
    with opened(settings) as server, suppress(KeyboardInterrupt):
        click.echo(server.addresses[0])
        _explain(voice, server, phones)
        if not no_open:
            _open_browser(server.addresses[-1])
        server.run()


def _explain(voice: "Voice", server: "Opened", phones: bool) -> None:
    import segno

    *local, _ = server.addresses
    notes = [voice.say("serve-moved")] if server.has_moved else []
    if local:
        segno.make_qr(local[0]).terminal(compact=True, border=2)
        notes.append(voice.say("serve-scan"))
        notes += [voice.say("serve-others", addresses=local[1:])] if local[1:] else []
    else:
        notes.append(voice.say("serve-no-network" if phones else "serve-phones"))
    notes += [voice.say("serve-record", file=server.record)] if server.record else []
    for note in (*notes, voice.say("serve-stop")):
        click.echo(printable(note), err=True)


def _open_browser(address: str) -> None:
    """On another thread, because some browsers keep their caller waiting until they are closed."""
    import threading
    import webbrowser

    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
