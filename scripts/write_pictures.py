"""Write the README's picture of real cards. A test fails when it is stale."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

from cardwright import api

ROOT = Path(__file__).resolve().parent.parent
PICTURE = ROOT / "docs" / "images" / "cards.png"
# A source, a card in it, and which of its sides to show.
CARDS = [
    ("7tv", "Secret Agent", 0),
    ("7tv", "Evil Overlord", 1),
    (ROOT / "examples/asobh/gutter-court.yaml", "Gutter King", 0),
    (ROOT / "examples/hardwired28/night-audit.yaml", "Kade", 0),
]
DPI, GAP, CORNER = 160, 20, 18


def face(source: str | Path, name: str, side: int) -> Image.Image:
    page = pypdfium2.PdfDocument(api.render(source, "cards", only=[name], layout="pages"))[side]
    page.set_cropbox(*page.get_trimbox())
    image = page.render(scale=DPI / 72).to_pil().convert("RGBA")
    outline = (0, 0, image.width - 1, image.height - 1)
    ImageDraw.Draw(image).rounded_rectangle(outline, CORNER, outline="#999")
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).rounded_rectangle(outline, CORNER, fill=255)
    image.putalpha(mask)
    return image


def picture() -> Image.Image:
    faces = [face(*card) for card in CARDS]
    step = faces[0].width + GAP
    row = Image.new("RGBA", (step * len(faces) - GAP, faces[0].height))
    for index, each in enumerate(faces):
        row.paste(each, (index * step, 0))
    return row


if __name__ == "__main__":
    picture().save(PICTURE, optimize=True)
