"""Listening on loopback, and running the page until Ctrl+C."""

import errno
import os
import socket
from contextlib import suppress
from pathlib import Path

import uvicorn

from ..core.errors import UsageError
from ..generator.options import PrintOptions
from .app import create_app

LOOPBACK = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """A browser may connect from now on; it is answered once `run` has started."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as problem:
        reason = "it is in use, perhaps by another `cardwright serve`"
        if problem.errno != errno.EADDRINUSE:
            reason = os.strerror(problem.errno or 0).lower()
        raise UsageError(f"Cannot listen on port {port}: {reason}. Choose another with --port N.") from None


def run(listener: socket.socket, root: Path, defaults: PrintOptions) -> None:
    app = create_app(root, listener.getsockname()[1], defaults)
    # Its errors are those of requests cut short by Ctrl+C; the page is told of all others.
    level = "warning" if os.environ.get("CARDWRIGHT_DEBUG") else "critical"
    config = uvicorn.Config(app, log_level=level, ws="none", proxy_headers=False, timeout_graceful_shutdown=1)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
