"""A process for slow work, so that the server goes on answering the page meanwhile."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from ..core.errors import UsageError

T = TypeVar("T")


class Worker:
    """Started when first needed, and again if it is lost."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def warm(self, load: Callable[[], None]) -> None:
        if self._pool is None:
            self._submit(load)

    def _submit(self, work: Callable[..., T], *values: Any) -> Future[T]:
        if self._pool is not None:
            with suppress(BrokenProcessPool):
                return self._pool.submit(work, *values)
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_the_server)
        return self._pool.submit(work, *values)

    async def run(self, work: Callable[..., T], *values: Any) -> T:
        try:
            return await asyncio.wrap_future(self._submit(work, *values))
        except BrokenProcessPool:
            raise UsageError("Drawing stopped unexpectedly. Try again, or run `cardwright doctor`.") from None

    def stop(self) -> None:
        if self._pool:
            for process in multiprocessing.active_children():
                process.terminate()  # Shutting down alone would wait for the job in hand.
            self._pool.shutdown(cancel_futures=True)


def _follow_the_server() -> None:
    """Leave Ctrl+C to the server, and end when it does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
