"""What the formats for CI share."""

import os
from pathlib import Path

from ...core.diagnostics import Diagnostic


def repository_path(file: str) -> Path:
    """Relative to the checkout, which is how a pull request names its files; absolute if it lies outside."""
    path, root = Path(os.path.abspath(file)), Path(os.environ.get("GITHUB_WORKSPACE") or os.getcwd())
    return path.relative_to(root) if path.is_relative_to(root) else path


def full_message(diagnostic: Diagnostic) -> str:
    cell = f"{diagnostic.place.cell}: " if diagnostic.place.cell else ""
    return "\n".join(filter(None, [cell + diagnostic.message, diagnostic.advice]))
