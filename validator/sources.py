"""From a SOURCE on the command line to the files that it stands for."""

import os
from pathlib import Path

from ..core.errors import UsageError
from ..core.names import did_you_mean
from ..games.registry import GAME_IDS
from .loading.files import SUFFIXES


def files_of(source: str) -> tuple[list[Path], Path]:
    """The files, and the folder outside which nothing is read."""
    path = Path(source)
    if os.path.isdir(path):
        if files := _search(path):
            return files, path
        raise UsageError(f"The folder {source} holds no Cardwright files.")
    if os.path.lexists(path):
        return [path], path.parent
    beside = [str(path.parent / name) for name in os.listdir(path.parent)] if os.path.isdir(path.parent) else []
    hint = did_you_mean(source, [*GAME_IDS, *beside]) or f" The games are {', '.join(GAME_IDS)}."
    raise UsageError(f"There is no game, file or folder called '{source}'.{hint}")


def _search(folder: Path) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if name.lower().endswith(SUFFIXES) and not name.startswith(".")]
    return sorted(found)
