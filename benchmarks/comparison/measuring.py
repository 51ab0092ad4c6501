"""Running a command, and what it cost over all its processes."""

import os
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

_SAMPLE_SECONDS = 0.02
_SAMPLES_A_SEARCH = 20  # Looking for child processes costs far more than reading their memory.


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.wall:.2f} s, {self.cpu:.2f} s, {self.megabytes:.0f} MB"


def middle(costs: list[Cost]) -> Cost:
    """The median times, and the highest peak."""
    return Cost(median(c.wall for c in costs), median(c.cpu for c in costs), max(c.megabytes for c in costs))


def measure(command: list[object], folder: Path, status: int = 0) -> Cost:
    """Stops the benchmark if the command ends with another status."""
    # Installed programs run from bytecode, so both sides may keep theirs, even from a checkout.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment |= {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "CARDWRIGHT_CACHE": str(folder / "cache")}
    words, peak, ended = [str(word) for word in command], [0], threading.Event()
    with tempfile.TemporaryFile() as log:
        cpu, start = _childrens_cpu(), time.perf_counter()
        process = subprocess.Popen(words, cwd=folder, env=environment, stdout=log, stderr=log)
        watcher = threading.Thread(target=_watch, args=(process.pid, peak, ended), daemon=True)
        watcher.start()
        process.wait()
        wall = time.perf_counter() - start
        ended.set()
        watcher.join()
        if process.returncode != status:
            log.seek(0)
            said = log.read()[-2000:].decode(errors="replace")
            raise SystemExit(f"{' '.join(words)} ended with status {process.returncode}:\n{said}")
    return Cost(wall, _childrens_cpu() - cpu, peak[0] / 1e6)


def _childrens_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _watch(pid: int, peak: list[int], ended: threading.Event) -> None:
    """The highest sum of resident memory. Pages that processes share are counted once for each."""
    with suppress(psutil.Error):
        top = psutil.Process(pid)
        family, samples = [top], 0
        while not ended.wait(_SAMPLE_SECONDS):
            if (samples := samples + 1) % _SAMPLES_A_SEARCH == 0:
                family = [top, *top.children(recursive=True)]
            peak[0] = max(peak[0], sum(map(_resident, family)))


def _resident(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.Error:
        return 0
