"""Saying why YAML could not be parsed, from what stands at the place where the parser stopped."""

import re

import yaml

from ...core.diagnostics import Place

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def explain_syntax(problem: yaml.YAMLError, text: str, file: str) -> tuple[Place, str, str]:
    """The place, the message and the way to mend it."""
    if not isinstance(problem, yaml.MarkedYAMLError) or problem.problem_mark is None:
        return _explain_character(text, file)
    lines = text.split("\n")
    mark, opened = problem.problem_mark, problem.context_mark
    line = lines[mark.line] if mark.line < len(lines) else ""
    place = Place(file, mark.line + 1, mark.column + 1)
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return place, "This line is indented with a tab, which YAML does not allow.", "Indent with spaces."
    opener = lines[opened.line][opened.column : opened.column + 1] if opened and opened.line < len(lines) else ""
    if opened and opener and opener in "[{\"'" and opened.line != mark.line:
        message = f"This {opener} is not closed, or a comma is missing before line {place.line}."
        return Place(file, opened.line + 1, opened.column + 1), message, "Close it, or add the comma."
    if line[mark.column : mark.column + 1] == ":":
        fix = "Put text that holds ': ' in quotes. If this is a key, line it up with the keys beside it."
        return place, "A colon cannot stand here.", fix
    if opener in ("*", "&") or line[mark.column : mark.column + 1] in ("@", "`", "%"):
        return place, "Plain text cannot start with this character.", "Put the text in quotes."
    fix = "Check the indentation, brackets and quotes here. Text that holds : # , [ or { needs quotes."
    return place, f"This cannot be read: {problem.problem}.", fix


def _explain_character(text: str, file: str) -> tuple[Place, str, str]:
    if found := _CONTROL.search(text):
        start = found.start()
        place = Place(file, text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start))
        return place, f"The control character U+{ord(found[0]):04X} is not allowed.", "Delete it."
    return Place(file), "This file cannot be read as text.", "Save it as UTF-8."
