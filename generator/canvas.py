"""A ReportLab canvas that gives the same bytes each time, and names only embedded fonts."""

import hashlib
from pathlib import Path
from typing import Any, BinaryIO

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from .fonts import FAMILIES, REGULAR
from .icons import outline

FILL_NON_ZERO = 1  # The rule by which fonts are filled, so that an icon looks the same as its glyph.


def start_canvas(output: BinaryIO, page_mm: tuple[float, float], title: str = "") -> Canvas:
    """A canvas in points, with the text font set. Left alone, ReportLab would name Helvetica without embedding it."""
    size = (page_mm[0] * mm, page_mm[1] * mm)
    font: Any = font_name()  # ReportLab's type stubs take this name for a number.
    canvas = Canvas(output, pagesize=size, invariant=1, pageCompression=1, initialFontName=font)
    canvas.setTitle(title)
    canvas.setCreator("Cardwright")
    canvas.setAuthor("")
    canvas.setSubject("")
    return canvas


def font_name(role: str = "text", weight: int = REGULAR) -> str:
    """The name for `setFont` and `stringWidth` of one of `fonts.FAMILIES`."""
    return register_font(FAMILIES[role].file(weight).path)


def register_font(path: Path) -> str:
    status = path.stat()
    name = hashlib.sha256(f"{path}:{status.st_mtime_ns}".encode(errors="replace")).hexdigest()[:16]
    if name not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont(name, str(path)))
    return name


def draw_icon(canvas: Canvas, name: str, left: float, bottom: float, side: float) -> None:
    """Fill an icon in the current colour."""
    path = canvas.beginPath()
    for step, points in outline(name):
        numbers = [number for x, y in points for number in (left + x * side, bottom + y * side)]
        getattr(path, "close" if step == "closePath" else step)(*numbers)
    canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)
