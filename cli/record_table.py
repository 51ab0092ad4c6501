"""Records as text for a terminal: a table of the short values, with the others below each row."""

import shutil
import textwrap
from collections.abc import Iterator
from typing import Any

import click

Listed = dict[str, Any]
_WIDEST_COLUMN = 30
_LONGEST_LINE = 110
_UNSHOWN = ("translations", "secondary_source", "aliases", "terms", "outcome", "sample", "map", "maps")
# Where these hold a record or a list they are for the simulator. As plain values they are statistics.
_DUEL_DATA = ("combat", "fight")


def table_lines(records: list[Listed]) -> Iterator[str]:
    rows = [{key: _cell(value) for key, value in record.items() if _is_shown(key, value)} for record in records]
    widths = _columns(rows)
    width = min(shutil.get_terminal_size().columns, _LONGEST_LINE)

    def line(row: dict[str, str]) -> str:
        return "  ".join(row.get(key, "").ljust(room) for key, room in widths.items()).rstrip()

    if rows:
        yield click.style(line({key: key for key in widths}), bold=True)
    for row in rows:
        yield line(row)
        for key, cell in row.items():
            if cell and key not in widths:
                text = cell if key == "text" else f"{key.replace('_', ' ')}: {cell}"
                yield from textwrap.wrap(text, width, initial_indent=" " * 4, subsequent_indent=" " * 6)


def _columns(rows: list[dict[str, str]]) -> dict[str, int]:
    """The width of each key that is short, and that half of the records have."""
    widths = {}
    for key in dict.fromkeys(key for row in rows for key in row):
        lengths = [len(row[key]) for row in rows if row.get(key)]
        is_usual = key != "text" and len(lengths) * 2 >= len(rows)
        if key == "name" or (is_usual and max(lengths) <= _WIDEST_COLUMN):
            widths[key] = max(len(key), *lengths)
    return widths


def _is_shown(key: str, value: Any) -> bool:
    return key not in _UNSHOWN and not (key in _DUEL_DATA and isinstance(value, dict | list))


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        if "name" in value:
            return str(value["name"])
        return ", ".join(f"{key} {_cell(item)}" for key, item in value.items() if _is_shown(key, item))
    if isinstance(value, list):
        has_records = any(isinstance(item, dict) and "name" not in item for item in value)
        return ("; " if has_records else ", ").join(map(_cell, value))
    return "yes" if value is True else "no" if value is False else "?" if value is None else str(value)
