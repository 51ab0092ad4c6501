"""The result as GitHub Actions workflow commands, which annotate a pull request."""

from collections.abc import Iterator

from ...core.diagnostics import Diagnostic
from ..check import Checked
from .locations import full_message, repository_path
from .text_report import verdict

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_IN_MESSAGES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTIES = _IN_MESSAGES | str.maketrans({":": "%3A", ",": "%2C"})


def format_github(checked: Checked) -> str:
    return "\n".join([*map(_annotation, checked.diagnostics), verdict(checked)])


def _annotation(diagnostic: Diagnostic) -> str:
    properties = ",".join(f"{key}={str(value).translate(_IN_PROPERTIES)}" for key, value in _properties(diagnostic))
    return f"::{_COMMANDS[diagnostic.severity]} {properties}::{full_message(diagnostic).translate(_IN_MESSAGES)}"


def _properties(diagnostic: Diagnostic) -> Iterator[tuple[str, object]]:
    place = diagnostic.place
    yield "file", repository_path(place.file).as_posix()
    if not place.cell:
        yield from (("line", place.line), ("col", place.column), ("endColumn", place.column + place.width))
    yield "title", diagnostic.code
