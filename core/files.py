"""Writing files so that nobody ever sees half of one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import UsageError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write. It becomes `path` if the block succeeds; otherwise `path` is left as it was."""
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    temporary = target.with_name(f".{target.name[:80]}.{os.urandom(4).hex()}.tmp")
    try:
        if target.is_dir():
            raise UsageError(f"Cannot write {path}: it is a folder. Name a file.")
        if target.exists() and not target.is_file():
            raise UsageError(f"Cannot write {path}: it is not an ordinary file. Name another.")
        target.parent.mkdir(parents=True, exist_ok=True)
        yield temporary
        if target.exists():
            temporary.chmod(target.stat().st_mode)
        os.replace(temporary, target)
    except OSError as problem:
        reason = problem.strerror or problem
        raise UsageError(f"Cannot write {path}: {reason}. Mend that, or choose another place.") from problem
    finally:
        with suppress(OSError):
            temporary.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as temporary:
        temporary.write_bytes(data)
