"""`cardwright cache`: show or clear what is kept between runs."""

from pathlib import Path

import click

from ..core.errors import UsageError
from ..core.paths import cache_folder

# Only Cardwright's own files, for CARDWRIGHT_CACHE may name a folder that holds others.
_OWN_FILES = (
    "faces/*.faces",
    "faces/.*.tmp",
    "fonts/symbols-*.ttf",
    "duels/*.json",
    "content/*.records",
    "content/.*.tmp",
)


@click.command()
@click.argument("action", type=click.Choice(["show", "clear"]), default="show")
def command(action: str) -> None:
    """Show or clear the cache of laid-out cards.

    Clearing it is always safe: the next build only takes longer. CARDWRIGHT_CACHE moves it.
    """
    from ..generator.faces.cache import LIMIT_BYTES

    folder = cache_folder()
    try:
        sizes = {path: _size_of(path) for pattern in _OWN_FILES for path in folder.glob(pattern)}
        for path in sizes if action == "clear" else ():
            path.unlink(missing_ok=True)
    except OSError as problem:
        raise UsageError(f"Cannot {action} the cache in {folder}: {problem.strerror}. Check its permissions.") from None
    held = f"{sum(sizes.values()) / 2**20:.1f} MB in {len(sizes):,} file{'' if len(sizes) == 1 else 's'}"
    if action == "clear":
        click.echo(f"Removed {held} from {folder}")
    else:
        click.echo(f"{folder}\n{held}, of at most {LIMIT_BYTES // 2**20} MB. `cardwright cache clear` empties it.")


def _size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:  # A build has just trimmed it.
        return 0
