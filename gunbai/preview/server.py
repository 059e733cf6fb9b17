"""Serves the preview, and nothing else, to this machine alone."""

import json
import sys
import threading
import zlib
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from gunbai.inputs.faults import InputError
from gunbai.preview.gallery import Gallery
from gunbai.preview.showing import described
from gunbai.preview.words import page_words

_SCRIPT = "text/javascript"
_FILES = {
    "/": ("page.html", "text/html; charset=utf-8"),
    "/page.css": ("page.css", "text/css"),
    **{f"/{name}": (name, _SCRIPT) for name in ("page.js", "parts.js", "columns.js")},
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_PATIENCE = 20  # seconds for which a request waits for a change
_LONGEST_REQUEST = 10_000  # bytes
_USUAL_PORTS = range(20_000, 30_000)  # browsers block none, and systems hand out higher ones
_PORTS_TO_TRY = 20


class PreviewServer(ThreadingHTTPServer):
    # On Windows this would let a second preview take over the first one's port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, gallery: Gallery, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.gallery = gallery
        self.has_page = threading.Event()  # set once a browser's tab follows it

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"


def server_on_usual_port(gallery: Gallery) -> PreviewServer:
    """A source gets the same port each time, so that its open tab finds the preview again."""
    first = _USUAL_PORTS[zlib.crc32(bytes(gallery.source)) % len(_USUAL_PORTS)]
    for port in range(first, first + _PORTS_TO_TRY):
        with suppress(OSError):
            return PreviewServer(gallery, port)
    return PreviewServer(gallery, 0)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        with suppress(ConnectionError):  # the tab was closed
            if self._is_local():
                self._answer(*self.path.partition("?")[::2])
            else:
                self.send_error(HTTPStatus.FORBIDDEN)

    def do_POST(self) -> None:
        if not self._is_local() or self.headers["Origin"] != f"http://{self.headers['Host']}":
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path != "/columns":
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._choose_columns()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the game's faults, not for requests."""

    def _is_local(self) -> bool:
        # Another site can point its own name at this machine, but it cannot change this header.
        return self.headers.get("Host", "").partition(":")[0] in ("127.0.0.1", "localhost")

    def _answer(self, path: str, query: str) -> None:
        if path in _FILES:
            name, kind = _FILES[path]
            self._send(Path(__file__).with_name(name).read_bytes(), kind)
        elif path == "/words":
            self._send_json(page_words())
        elif path == "/state":
            self.server.has_page.set()
            self._send_json(self.server.gallery.state(query, _PATIENCE))
        elif path == "/findings":
            self._send_json(self.server.gallery.findings())
        else:
            self._picture(path.removeprefix("/pictures/"), on_press=query == "press")

    def _picture(self, name: str, on_press: bool) -> None:
        try:
            png = self.server.gallery.picture(name, on_press)
        except InputError as error:  # a picture file whose header is whole, but not its pixels
            self._send_json(described(error.faults)[0], HTTPStatus.UNPROCESSABLE_ENTITY)
            return
        if png:
            self._send(png, "image/png", cache="private, max-age=86400, immutable")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _choose_columns(self) -> None:
        request = None
        with suppress(ValueError, RecursionError):
            if 0 < (length := int(self.headers.get("Content-Length", ""))) <= _LONGEST_REQUEST:
                request = json.loads(self.rfile.read(length))
        match request:
            case {"deck": str(deck), "column": str(column), "role": str(role)}:
                self.server.gallery.choose(deck, column, role)
            case {"deck": str(deck)}:
                self.server.gallery.forget_choices(deck)
            case _:
                self.send_error(HTTPStatus.BAD_REQUEST)
                return
        self._send_json(None)

    def _send_json(self, data: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send(json.dumps(data).encode(), "application/json", status)

    def _send(
        self, body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK, cache: str = "no-store"
    ) -> None:
        self.send_response(status)
        own = {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": cache}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
