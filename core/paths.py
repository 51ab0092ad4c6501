"""Where the package keeps its data, and where the user's cache goes."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
CONTENT = PACKAGE / "content"
SCHEMAS = PACKAGE / "schemas"
TEMPLATES = PACKAGE / "templates"


def cache_folder() -> Path:
    """The cache's folder, which may not exist yet and may be read-only."""
    if moved := os.environ.get("CARDWRIGHT_CACHE"):
        return Path(moved)
    import platformdirs

    return platformdirs.user_cache_path("cardwright", appauthor=False)


def is_inside(path: Path, folder: Path) -> bool:
    """Whether `path` lies in `folder` once links and `..` are followed."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False
