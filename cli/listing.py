"""`cardwright list`."""

import codecs
import json
import shutil
import sys
import textwrap
from collections.abc import Iterator
from typing import Any

import click

from ..core.errors import UsageError
from ..core.names import did_you_mean, name_key
from ..games.registry import require_game
from ..validator.check import check_sources
from ..validator.loading.yaml_writing import to_yaml
from ..validator.schema.shapes import record_kinds
from ..validator.spreadsheets.export import to_csv


@click.command("list")
@click.argument("game_id", metavar="GAME")
@click.argument("kind")
@click.option("--format", "form", type=click.Choice(["text", "json", "csv", "yaml"]), default="text", show_default=True)
def command(game_id: str, kind: str, form: str) -> None:
    """Show a game's built-in records of one KIND, such as profiles or abilities.

    As CSV or YAML they are a file to start your own from.
    """
    game = require_game(game_id)
    kinds = {name_key(known): known for known in record_kinds(game.id)}
    if name_key(kind) not in kinds:
        hint = did_you_mean(kind, kinds.values())
        raise UsageError(f"{game.title} has no '{kind}'.{hint} Its kinds are: {', '.join(kinds.values())}.")
    checked = check_sources([game.id])
    checked.require_printable()
    kind = kinds[name_key(kind)]
    records = checked.packs[0].pack.listing(kind)
    if form == "json":
        click.echo(json.dumps(records, indent=2))
    elif form == "csv":
        _echo_file(to_csv(records, game.id, kind), marked=True)
    elif form == "yaml":
        _echo_file(to_yaml({"game": game.id, kind: records}), marked=False)
    else:
        click.echo("\n".join(_text_lines(records)) or f"{game.title} has no built-in {kind}.")


def _echo_file(text: str, marked: bool) -> None:
    """UTF-8 whatever the console's code page. Excel needs the byte order mark to read anything but ASCII."""
    if sys.stdout.isatty():
        click.echo(text, nl=False)
    else:
        click.echo((codecs.BOM_UTF8 if marked and not text.isascii() else b"") + text.encode(), nl=False)


def _text_lines(records: list[dict[str, Any]]) -> Iterator[str]:
    """A table of the short values, with a record's rule text below its row."""
    keys = dict.fromkeys(key for record in records for key in record if key not in _NOT_COLUMNS)
    columns = {key: [_cell(record.get(key, "")) for record in records] for key in keys}
    shown = {key: cells for key, cells in columns.items() if key == "name" or 0 < max(map(len, cells)) <= 60}
    widths = [max(len(key), *map(len, cells)) for key, cells in shown.items()]

    def row(cells: Any) -> str:
        return "  ".join(cell.ljust(width) for cell, width in zip(cells, widths, strict=True)).rstrip()

    if records:
        yield click.style(row(shown), bold=True)
    for record, cells in zip(records, zip(*shown.values(), strict=True), strict=True):
        yield row(cells)
        width = min(shutil.get_terminal_size().columns, 110)
        yield from textwrap.wrap(record.get("text", ""), width, initial_indent="    ", subsequent_indent="    ")


_NOT_COLUMNS = ("text", "translations", "secondary_source", "aliases")


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_cell(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return "yes" if value is True else "?" if value is None else str(value)
