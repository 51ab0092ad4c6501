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
from collections.abc import Generator, Sequence
from contextlib import suppress
from queue import SimpleQueue

from .work import Chunk, Outcome

_FACES_A_PROCESS = 30  # Fewer do not repay a process's start.
_MOST_BY_DEFAULT = 4  # Each takes about 100 MB.

Done = tuple[Chunk, Outcome | None]


def process_count(jobs: int | None, faces: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(jobs or min(cores, _MOST_BY_DEFAULT), faces // _FACES_A_PROCESS))


def outcomes(chunks: Sequence[Chunk], processes: int) -> Generator[tuple[Chunk, Outcome], None, None]:
    """Each chunk with its outcome, as they are finished. Close the iterator to stop the workers."""
    waiting, done = deque(chunks), SimpleQueue[Done]()
    workers: list[_Worker] = []
    try:
        with suppress(OSError):  # If no more processes are to be had, fewer will do.
            for _ in range(min(processes, len(chunks)) - 1):
                workers.append(_Worker(waiting, done))
        from .chunk import lay_out_chunk

        for _ in chunks:
            own = _take(waiting) if done.empty() else None
            chunk, outcome = (own, None) if own else done.get()
            yield chunk, outcome or lay_out_chunk(chunk)
    finally:
        waiting.clear()
        for worker in workers:
            worker.stop()


def _take(waiting: deque[Chunk]) -> Chunk | None:
    try:
        return waiting.popleft()
    except IndexError:
        return None


class _Worker:
    def __init__(self, waiting: deque[Chunk], done: SimpleQueue[Done]) -> None:
        # -P keeps the working folder, which may hold a stranger's files, off the import path.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self.feeder = threading.Thread(target=self._feed, args=(waiting, done), daemon=True)
        self.feeder.start()

    def _feed(self, waiting: deque[Chunk], done: SimpleQueue[Done]) -> None:
        to_worker, from_worker = self.process.stdin, self.process.stdout
        assert to_worker and from_worker
        chunk = None
        try:
            from_worker.read(1)  # It is ready. Until then, no chunk should wait for it.
            while chunk := _take(waiting):
                pickle.dump(chunk, to_worker)
                to_worker.flush()
                done.put((chunk, pickle.load(from_worker)))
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
