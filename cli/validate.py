"""`cardwright validate`."""

from pathlib import Path

import click

from ..validator.check import check_sources
from ..validator.reports.json_report import format_json
from ..validator.reports.text_report import format_text
from .console import paint, source_options


@click.command("validate")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@source_options
def command(sources: tuple[str, ...], form: str, strict: bool, game: str | None, root: Path | None) -> None:
    """Check and price files: schema, names, costs and legality."""
    checked = check_sources(sources, game=game, root=root)
    click.echo(format_json(checked) if form == "json" else format_text(checked, paint))
    failing = ("error", "warning") if strict else ("error",)
    if any(diagnostic.severity in failing for diagnostic in checked.diagnostics):
        raise SystemExit(1)
