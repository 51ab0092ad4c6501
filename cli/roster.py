"""`cardwright roster`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..generator.jobs.destinations import pdf_destination, write_pdf
from ..generator.options import PrintOptions
from .console import announce, load_for_printing, progress, source_options
from .print_options import card_options, force_option, output_option

if TYPE_CHECKING:
    from ..validator.check import Checked


@click.command("roster")
@click.argument("source", metavar="FILE")
@output_option("The PDF to write. [default: output/FILE-roster.pdf]")
@force_option
@card_options
@source_options
def command(
    source: str, output: Path | None, force: bool, options: PrintOptions, game: str | None, root: Path | None
) -> None:
    """Print a roster's sheet, its cards and a glossary, in one PDF."""
    checked = load_for_printing(source, game, root, force)
    _print_pdf(checked, options, pdf_destination(output, source, "roster"), force)


def _print_pdf(checked: "Checked", options: PrintOptions, path: Path, force: bool) -> None:
    from ..generator.jobs.roster import roster_pdf

    with progress("Drawing the roster") as advance:
        pdf = roster_pdf(checked, options, force=force, progress=advance)
    announce([write_pdf(path, pdf)])
