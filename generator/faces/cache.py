"""Laid-out faces on disk. The cache is only ever a saving: whatever is wrong with it, the job goes on without it.

An entry is one chunk: a line with a checksum, a line of JSON with each face's pages, and the PDF.
"""

import hashlib
import json
import os
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from ...core.errors import UsageError
from ...core.files import write_atomically
from ...core.paths import cache_folder
from .work import Outcome

LIMIT_BYTES = 256 * 2**20
_ABANDONED_SECONDS = 3600


def folder() -> Path:
    return cache_folder() / "faces"


def fetch(setting: str, keys: Collection[str]) -> Iterator[Outcome]:
    """The intact entries that hold any of these faces."""
    wanted = set(keys)
    for path in _matching(f"{setting}-*.faces"):
        if not wanted:
            return
        try:
            with path.open("rb") as entry:
                checksum, index = entry.readline(100), entry.readline(2**20)
                pages = json.loads(index)
                if wanted.isdisjoint(pages):
                    continue
                pdf = entry.read()
            if checksum.strip() != _checksum(index + pdf).encode():
                raise ValueError("The entry is damaged.")
        except (ValueError, TypeError, RecursionError):
            _remove(path)
        except OSError:
            continue
        else:
            with suppress(OSError):
                os.utime(path)  # The entries used longest ago are the first to go.
            found = wanted.intersection(pages)
            wanted -= found
            yield Outcome(pdf, {key: tuple(pages[key]) for key in found})


def store(setting: str, outcome: Outcome) -> None:
    if outcome.pages:
        body = json.dumps(dict(outcome.pages)).encode() + b"\n" + outcome.pdf
        checksum = _checksum(body)
        with suppress(UsageError, OSError):
            write_atomically(folder() / f"{setting}-{checksum[:24]}.faces", checksum.encode() + b"\n" + body)


def entries() -> list[tuple[float, int, Path]]:
    """Each entry's last use, size and path, the latest first."""
    found = []
    for path in _matching("*.faces"):
        with suppress(OSError):
            status = path.stat()
            found.append((status.st_mtime, status.st_size, path))
    return sorted(found, reverse=True)


def trim(limit: int | None = None) -> None:
    """Remove the entries used longest ago until the rest are within the limit, and files that a killed build left."""
    room = LIMIT_BYTES if limit is None else limit
    for _, size, path in entries():
        if (room := room - size) < 0:
            _remove(path)
    for path in _matching(".*.tmp"):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                path.unlink()


def _matching(pattern: str) -> list[Path]:
    try:
        return sorted(folder().glob(pattern))
    except OSError:
        return []


def _checksum(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
