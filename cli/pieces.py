"""What `tokens` and `templates` share."""

from pathlib import Path

from ..core.errors import UsageError
from ..generator.jobs.destinations import pdf_destination, write_pdf
from ..generator.options import PrintOptions
from .console import announce, load_for_printing


def print_pieces(
    kind: str, source: str, output: Path | None, game: str | None, root: Path | None, options: PrintOptions
) -> None:
    from ..generator.pieces.kit import template_sheets, token_sheets

    path = pdf_destination(output, source, kind)
    checked = load_for_printing(source, game, root)
    pdf = (token_sheets if kind == "tokens" else template_sheets)(checked, options)
    if pdf is None:
        raise UsageError(
            f"{source} has no {kind} to print. List some under `{kind}:` in a file, "
            f"or name a game for its full set: cardwright {kind} 7tv"
        )
    announce([write_pdf(path, pdf)])
