"""`cardwright tables`."""

from pathlib import Path

import click

from ..generator.options import PrintOptions
from .console import source_options
from .pieces import print_pieces
from .print_options import output_option, print_options


@click.command("tables")
@click.argument("source")
@output_option("The PDF to write. [default: output/SOURCE-table-sheets.pdf]")
@source_options
@print_options
def command(source: str, output: Path | None, game: str | None, root: Path | None, options: PrintOptions) -> None:
    """Print tables as whole pages, with each row's chance. `cards` prints them as cards."""
    print_pieces("tables", source, output, game, root, options, "table-sheets")
