"""`cardwright list`."""

import json
import shutil
import textwrap
from collections.abc import Iterator
from typing import Any

import click

from ..core.errors import UsageError
from ..core.names import did_you_mean, name_key
from ..games.registry import require_game
from ..validator.check import check_sources
from ..validator.schema.shapes import record_kinds


@click.command("list")
@click.argument("game_id", metavar="GAME")
@click.argument("kind")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True)
def command(game_id: str, kind: str, form: str) -> None:
    """Show a game's built-in records of one KIND, such as profiles or abilities."""
    game = require_game(game_id)
    kinds = {name_key(known): known for known in record_kinds(game.id)}
    if name_key(kind) not in kinds:
        hint = did_you_mean(kind, kinds.values())
        raise UsageError(f"{game.title} has no '{kind}'.{hint} Its kinds are: {', '.join(kinds.values())}.")
    checked = check_sources([game.id])
    checked.require_printable()
    pack = checked.packs[0].pack
    records = pack.listing(kinds[name_key(kind)])
    if form == "json":
        click.echo(json.dumps(records, indent=2))
    else:
        click.echo("\n".join(_text_lines(records)) or f"{game.title} has no built-in {kind}.")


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
