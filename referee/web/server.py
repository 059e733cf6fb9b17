"""Running the server: at the address that it had last time, until it is stopped."""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import uvicorn
from filelock import FileLock, Timeout

from referee.engine.core import RefusalError
from referee.table.voices import voice_for
from referee.web.app import make_app
from referee.web.bookmark import Bookmark, bookmark_path, new_bookmark, read_bookmark, save_bookmark
from referee.web.catalogue import Catalogue
from referee.web.guard import Guard
from referee.web.host import Host, is_recent
from referee.web.network import host_of, listen


class Settings(NamedTuple):
    file: Path | None
    game: str | Path | None  # to offer first for a new game
    phones: bool
    port: int | None
    language: str
    follows_browser: bool  # whether a browser's own language comes before that one


class Opened(NamedTuple):
    """A server that is listening. It answers once `run` is called."""

    addresses: list[str]  # The last is for this computer only.
    has_moved: bool  # The address of last time was taken.
    record: Path | None
    run: Callable[[], None]


@contextmanager
def opened(settings: Settings) -> Iterator[Opened]:
    path = bookmark_path(settings.file or Path())
    with ExitStack() as stack:
        earlier = read_bookmark(path)
        try:
            stack.enter_context(FileLock(path.with_suffix(".lock"), timeout=1))
        except Timeout as error:
            address = f"http://127.0.0.1:{earlier.port}/{earlier.secret}/"
            raise RefusalError(None, "serve-running", address=address) from error
        bookmark, listeners = _listening(earlier, settings)
        for listener in listeners:
            stack.enter_context(listener)
        addresses = [f"http://{host_of(one)}/{bookmark.secret}/" for one in listeners]

        def remember(record: Path) -> None:
            save_bookmark(path, bookmark._replace(record=record))

        phones = addresses[0] if addresses[1:] else ""
        host = Host(settings.file, Catalogue(settings.game), phones, remember)
        if record := _record_to_show(settings.file, earlier.record):
            host.open(record)
        else:
            save_bookmark(path, bookmark._replace(record=None))
        has_moved = bool(earlier.port) and bookmark.secret != earlier.secret
        yield Opened(
            addresses, has_moved, record, lambda: _run(host, bookmark, listeners, settings)
        )


def _listening(earlier: Bookmark, settings: Settings) -> tuple[Bookmark, list[socket.socket]]:
    bookmark = earlier
    try:
        listeners = listen(
            earlier.port if settings.port is None else settings.port, settings.phones
        )
    except OSError as error:
        if settings.port:
            raise RefusalError(None, "serve-port", port=settings.port) from error
        # Phones have been sending the old secret to whatever has that port now.
        bookmark, listeners = new_bookmark(), listen(0, settings.phones)
    return bookmark._replace(port=listeners[0].getsockname()[1]), listeners


def _record_to_show(file: Path | None, earlier: Path | None) -> Path | None:
    """The game that was on the page, if it may still be going on. Otherwise the one named."""
    if file and not file.exists():
        return None
    if earlier and is_recent(earlier) and not (file and _is_newer(file, earlier)):
        return earlier
    return file


def _is_newer(one: Path, other: Path) -> bool:
    return one.stat().st_mtime_ns > other.stat().st_mtime_ns


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, host: Host) -> None:
        super().__init__(config)
        self._host = host

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._host.closed.set()  # Otherwise it would wait for the requests that wait for a move.
        await super().shutdown(sockets)


def _run(
    host: Host, bookmark: Bookmark, listeners: list[socket.socket], settings: Settings
) -> None:
    hosts = {*map(host_of, listeners), f"localhost:{bookmark.port}"}
    app = make_app(host, settings.language, settings.follows_browser)
    refusal = voice_for(None, settings.language).say("serve-refused")
    config = uvicorn.Config(
        Guard(app, bookmark.secret, hosts, refusal),
        loop="asyncio",
        http="h11",
        ws="none",
        lifespan="off",
        log_level="error",
        access_log=False,  # Each address holds the secret.
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    threading.Thread(target=host.watch, daemon=True).start()
    _Server(config, host).run(listeners)
