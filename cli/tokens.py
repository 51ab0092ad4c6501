"""`cardwright tokens`."""

from pathlib import Path

import click

from ..generator.options import PrintOptions
from .console import source_options
from .pieces import print_pieces
from .print_options import output_option, print_options


@click.command("tokens")
@click.argument("source")
@output_option("The PDF to write. [default: output/SOURCE-tokens.pdf]")
@source_options
@print_options
def command(source: str, output: Path | None, game: str | None, root: Path | None, options: PrintOptions) -> None:
    """Print tokens, and standees for profiles with an image.

    For a game, its full set; for a roster's file, those that the roster can cause or needs, and the file's own.
    """
    print_pieces("tokens", source, output, game, root, options)
