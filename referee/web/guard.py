"""Which requests reach the game: those with the secret, from our own page, in moderation."""

import secrets
import time
from collections.abc import Callable, Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LONGEST_ADDRESS = 2_000
BURST = 200  # requests at once from one device. Opening the page takes about 50.
REQUESTS_A_SECOND = 25

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # the address holds the secret
    "X-Content-Type-Options": "nosniff",
}


class RateLimit:
    """A token bucket for each device."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}  # tokens left, and when

    def allows(self, device: str) -> bool:
        now = self._clock()
        tokens, then = self._buckets.get(device, (BURST, now))
        tokens = min(tokens + (now - then) * REQUESTS_A_SECOND, BURST)
        allowed = tokens >= 1
        self._buckets[device] = (tokens - 1 if allowed else tokens, now)
        return allowed


class Guard:
    """Serves `app` under /SECRET/. `hosts` are this server's own names, each with its port."""

    def __init__(self, app: ASGIApp, secret: str, hosts: Collection[str], refusal: str) -> None:
        self._app, self._secret, self._hosts, self._refusal = app, secret, hosts, refusal
        self._limit = RateLimit()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        answer = self._own_answer(scope) or self._app
        await answer({**scope, "root_path": f"/{self._secret}"}, receive, send_with_headers)

    def _own_answer(self, scope: Scope) -> Response | None:
        """What a request gets in place of the game, if it is not to reach it."""
        offered, slash, _ = scope["path"][1:].partition("/")
        knows_secret = secrets.compare_digest(offered.encode(), self._secret.encode())
        if not knows_secret or not self._is_from_our_page(Headers(scope=scope)):
            return PlainTextResponse(self._refusal, 403)
        # Counted only now, so that a stranger's requests cannot use up a player's share.
        if not self._limit.allows(scope["client"][0]):
            return Response(status_code=429, headers={"Retry-After": "1"})
        if len(scope["path"]) + len(scope["query_string"]) > LONGEST_ADDRESS:
            return Response(status_code=414)
        return None if slash else RedirectResponse(f"/{self._secret}/")

    def _is_from_our_page(self, headers: Headers) -> bool:
        host = headers.get("host")
        ours = f"http://{host}"
        # Browsers send Sec-Fetch-Site only to this computer. Over Wi-Fi, Referer names the site.
        referrer = headers.get("referer", "")
        from_a_site = referrer.startswith(("http:", "https:"))
        return (
            host in self._hosts
            and headers.get("origin", ours) == ours
            and headers.get("sec-fetch-site", "none") in ("none", "same-origin")
            and (not from_a_site or referrer.startswith(f"{ours}/"))
        )
