"""Answering only this machine's own page.

Any web site can make a browser send requests to a local port, or point its own name at 127.0.0.1. The first shows in
Origin and the second in Host.
"""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = {name if port == 80 else f"{name}:{port}" for name in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refused = scope["type"] == "http" and not self._is_our_page(scope)
        app = PlainTextResponse("Cardwright answers only its own page.", 403) if refused else self._app
        await app(scope, receive, send_with_headers)

    def _is_our_page(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        only_reads = origin is None and scope["method"] in ("GET", "HEAD")
        return host in self._hosts and (only_reads or origin == f"http://{host}")
