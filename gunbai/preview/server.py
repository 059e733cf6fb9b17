"""Serves the preview, and nothing else, to this machine alone."""

import json
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from gunbai.inputs.faults import InputError
from gunbai.preview.gallery import Gallery

_FILES = {
    "/": ("page.html", "text/html; charset=utf-8"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_PATIENCE = 20  # seconds for which a request waits for a change


class PreviewServer(ThreadingHTTPServer):
    # On Windows this would let a second preview take over the first one's port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, gallery: Gallery, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.gallery = gallery

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        with suppress(ConnectionError):  # the tab was closed
            self._answer(*self.path.partition("?")[::2])

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the game's faults, not for requests."""

    def _answer(self, path: str, query: str) -> None:
        # Another site can point its own name at this machine, but it cannot change this header.
        if self.headers.get("Host", "").partition(":")[0] not in ("127.0.0.1", "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path in _FILES:
            name, kind = _FILES[path]
            self._send(Path(__file__).with_name(name).read_bytes(), kind)
        elif path == "/state":
            state = self.server.gallery.state(query, _PATIENCE)
            self._send(json.dumps(state).encode(), "application/json")
        else:
            self._picture(path.removeprefix("/pictures/"))

    def _picture(self, name: str) -> None:
        try:
            png = self.server.gallery.picture(name)
        except InputError as error:  # a picture file that was whole when the card was set
            self.send_error(HTTPStatus.UNPROCESSABLE_ENTITY, explain=str(error))
            return
        if png:
            self._send(png, "image/png", "private, max-age=86400, immutable")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, body: bytes, kind: str, cache: str = "no-store") -> None:
        self.send_response(HTTPStatus.OK)
        own = {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": cache}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
