"""Chunks on several processes.

Workers are always spawned, on every system, and are fed through pipes. Unlike multiprocessing's, they do not run the
caller's main script again, and they end by themselves when this process dies. This process lays out chunks too, and
takes over the chunk of any worker that is lost.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import SimpleQueue

from .work import Chunk, Outcome

_FACES_A_PROCESS = 30  # Fewer do not repay a process's start.
_MOST_BY_DEFAULT = 4  # Each takes about 100 MB.

_SLOW_SOURCE_SECONDS = 0.1

_early: list["subprocess.Popen[bytes]"] = []  # A worker that was started before there was work for it.

Done = tuple[Chunk, Outcome | None]


def process_count(jobs: int | None, faces: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(jobs or min(cores, _MOST_BY_DEFAULT), faces // _FACES_A_PROCESS))


@contextmanager
def head_start(jobs: int | None) -> Iterator[None]:
    """Let a worker load WeasyPrint while a source is read, unless the source is read in a moment."""

    def start() -> None:
        with suppress(OSError):
            _early.append(_spawn())

    timer = threading.Timer(_SLOW_SOURCE_SECONDS, start)
    if process_count(jobs, 2 * _FACES_A_PROCESS) > 1:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
        if timer.ident:
            timer.join()
        while _early:
            with _early.pop() as unused:
                unused.terminate()


def outcomes(chunks: Sequence[Chunk], processes: int) -> Generator[tuple[Chunk, Outcome], None, None]:
    """Each chunk with its outcome, as they are finished. Close the iterator to stop the workers."""
    waiting, done = deque(chunks), SimpleQueue[Done]()
    workers: list[_Worker] = []
    try:
        if _early:
            # It has loaded WeasyPrint and this process may not have, so a lone chunk is better left to it.
            workers.append(_Worker(_early.pop(), waiting, done, waiting.pop()))
        with suppress(OSError):  # If no more processes are to be had, fewer will do.
            while len(workers) < min(processes, len(chunks)) - 1:
                workers.append(_Worker(_spawn(), waiting, done))
        for _ in chunks:
            own = _take(waiting) if done.empty() else None
            chunk, outcome = (own, None) if own else done.get()
            yield chunk, outcome or _lay_out_here(chunk)
    finally:
        waiting.clear()
        for worker in workers:
            worker.stop()


def _lay_out_here(chunk: Chunk) -> Outcome:
    from .chunk import lay_out_chunk

    return lay_out_chunk(chunk)


def _take(waiting: deque[Chunk], last: bool = False) -> Chunk | None:
    """Workers take from the end, so that they and this process meet different templates and learn each only once."""
    try:
        return waiting.pop() if last else waiting.popleft()
    except IndexError:
        return None


def _spawn() -> "subprocess.Popen[bytes]":
    # -P keeps the working folder, which may hold a stranger's files, off the import path.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )


class _Worker:
    def __init__(
        self,
        process: "subprocess.Popen[bytes]",
        waiting: deque[Chunk],
        done: SimpleQueue[Done],
        first: Chunk | None = None,
    ) -> None:
        self.process = process
        self.feeder = threading.Thread(target=self._feed, args=(waiting, done, first), daemon=True)
        self.feeder.start()

    def _feed(self, waiting: deque[Chunk], done: SimpleQueue[Done], chunk: Chunk | None) -> None:
        to_worker, from_worker = self.process.stdin, self.process.stdout
        assert to_worker and from_worker
        try:
            from_worker.read(1)  # It is ready. Until then, no further chunk should wait for it.
            while chunk := chunk or _take(waiting, last=True):
                pickle.dump(chunk, to_worker)
                to_worker.flush()
                done.put((chunk, pickle.load(from_worker)))
                chunk = None
        except Exception:  # However it was lost, this process will meet any real fault again, and report it.
            if chunk:
                done.put((chunk, None))
        finally:
            for pipe in (to_worker, from_worker):
                with suppress(OSError):
                    pipe.close()

    def stop(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(0.05)  # An idle worker ends by itself, and clears its temporary files.
        self.process.kill()
        self.process.wait()
        self.feeder.join()
