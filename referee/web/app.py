"""The server's addresses, and what answers at each."""

import asyncio
import io
import json
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import segno
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from gunbai.inputs.files import BUNDLED_LAYOUTS
from referee.engine.terms import is_number
from referee.table.reply import plain
from referee.table.voices import LANGUAGES
from referee.web import art, views
from referee.web.catalogue import folder_of
from referee.web.changes import make_change
from referee.web.host import TROUBLES, Host
from referee.web.lookups import LOOKUPS
from referee.web.requests import Asked, MalformedError

LARGEST_BODY = 8_192  # bytes
_LONGEST_WAIT = 20  # seconds, after which a device asks again, and so learns that we are there
_GLANCE = 0.05

_PAGE = Path(__file__).parent / "page"
# Named here, because Windows takes the types from a registry in which they may be wrong.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# No other file is ever sent.
_FILES = {
    **{path.relative_to(_PAGE).as_posix(): path for path in _PAGE.glob("*/*")},
    "": _PAGE / "index.html",
    "fonts/regular.ttf": BUNDLED_LAYOUTS / "fonts/FiraSans-Regular.ttf",
    "fonts/bold.ttf": BUNDLED_LAYOUTS / "fonts/FiraSans-SemiBold.ttf",
}
_KEEP = {"Cache-Control": "private, max-age=3600"}


def make_app(host: Host, language: str, follows_browser: bool) -> Starlette:
    """`language` is for a device that has chosen none, unless its browser's is to be followed."""
    routes = [
        Route("/state", _state),
        Route("/do/{action}", _change, methods=["POST"]),
        Route("/picture", _picture),
        Route("/code.svg", _code),
        *(Route(f"/{name}", partial(_look_up, lookup)) for name, lookup in LOOKUPS.items()),
        *(Route(f"/{name}", partial(_file, path)) for name, path in _FILES.items()),
    ]
    handlers = dict.fromkeys((MalformedError, ClientDisconnect), _malformed)
    app = Starlette(routes=routes, exception_handlers=handlers)
    app.state.host, app.state.language, app.state.follows_browser = host, language, follows_browser
    return app


def _asked(request: Request, values: Mapping[str, Any]) -> Asked:
    settings, query = request.app.state, request.query_params
    accepted = request.headers.get("accept-language", "") if settings.follows_browser else ""
    wanted = (query.get("lang"), *(one.strip()[:2].lower() for one in accepted.split(",")))
    language = next((code for code in wanted if code in LANGUAGES), None) or settings.language
    seat = query.get("seat", "")
    return Asked(language, int(seat) if is_number(seat) else None, values)


async def _state(request: Request) -> Response:
    """Waits until the state is no longer the one that the device has `seen`."""
    host: Host = request.app.state.host
    seen, deadline = request.query_params.get("seen"), time.monotonic() + _LONGEST_WAIT
    while host.version == seen and time.monotonic() < deadline and not host.closed.is_set():
        await asyncio.sleep(_GLANCE)
    return await _look_up(views.state, request)


async def _look_up(lookup: Callable[[Host, Asked], views.Json], request: Request) -> Response:
    host, asked = request.app.state.host, _asked(request, request.query_params)

    def answer() -> Response:
        with host.locked(asked.language):
            try:
                return _json(lookup(host, asked))
            except TROUBLES as error:
                return _json({"refusal": views.in_words(error, host, asked.language)}, 409)

    return await run_in_threadpool(answer)


async def _change(request: Request) -> Response:
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        return Response(status_code=415)
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            return Response(status_code=413, headers={"Connection": "close"})
    host, asked = request.app.state.host, _asked(request, _object_in(body))

    def answer() -> Response:
        refusal: tuple[str, ...] = ()
        with host.locked(asked.language):
            try:
                if menu := make_change(host, request.path_params["action"], asked):
                    return _json({"menu": menu})
            except TROUBLES as error:
                refusal = views.in_words(error, host, asked.language)
        with host.locked(asked.language):
            after = {"state": views.state(host, asked), "refusal": refusal}
        return _json(after, 409 if refusal else 200)

    return await run_in_threadpool(answer)


def _object_in(body: bytes) -> dict[str, Any]:
    try:
        values = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise MalformedError from error
    if not isinstance(values, dict):
        raise MalformedError
    return values


def _json(data: views.Json, status: int = 200) -> Response:
    return Response(json.dumps(plain(data)), status, media_type="application/json")


def _malformed(request: Request, error: Exception) -> Response:
    return Response(status_code=400)


def _picture(request: Request) -> Response:
    host: Host = request.app.state.host
    asked = _asked(request, request.query_params)
    game = host.catalogue.games.get(asked.text("game"))
    which = (asked.text("card"), asked.text("owner"), asked.text("back"))
    if game and (png := art.picture(folder_of(game), asked.language, *which)):
        return Response(png, media_type="image/png", headers=_KEEP)
    return Response(status_code=404)


def _code(request: Request) -> Response:
    """The QR code of the address for phones."""
    if not (address := request.app.state.host.phones):
        return Response(status_code=404)
    drawing = io.BytesIO()
    segno.make_qr(address).save(drawing, kind="svg", omitsize=True, light="white")
    return Response(drawing.getvalue(), media_type=_TYPES[".svg"])


async def _file(path: Path, request: Request) -> Response:
    is_font = path.suffix == ".ttf"
    return FileResponse(
        path, media_type=_TYPES.get(path.suffix), headers=_KEEP if is_font else None
    )
