import ctypes
from dataclasses import dataclass

import pypdfium2
import pypdfium2.raw as pdfium
import pytest

from cardwright.core.diagnostics import Place
from cardwright.core.errors import ContentError
from cardwright.core.printables import Block, Card, Face, Picture
from cardwright.generator.faces.render import render_cards
from cardwright.generator.faces.types import FaceSize, Style

PLACE = Place("deck.yaml", 3, 5)
POKER = FaceSize()


@dataclass(frozen=True)
class Letter:
    character: str
    size: float
    box: tuple[float, float, float, float]  # Left, bottom, right and top, in mm.
    font: str


class Page:
    """A printed face, as a PDF reader sees it."""

    def __init__(self, face):
        self.document = pypdfium2.PdfDocument(face.pdf)
        self.page = self.document[face.page]
        self.reader = self.page.get_textpage()
        self.lines = self.reader.get_text_range().replace("\ufffe", "-\n").splitlines()
        self.text = " ".join(" ".join(self.lines).split())

    def letters(self):
        for index in range(self.reader.count_chars()):
            character = chr(pdfium.FPDFText_GetUnicode(self.reader, index))
            if not character.isspace():
                font = ctypes.create_string_buffer(100)
                pdfium.FPDFText_GetFontInfo(self.reader, index, font, 100, None)
                size = pdfium.FPDFText_GetFontSize(self.reader, index) * 0.75  # WeasyPrint draws in CSS pixels.
                box = tuple(edge * 25.4 / 72 for edge in self.reader.get_charbox(index))
                yield Letter(character, round(size, 2), box, font.value.decode())

    def image(self):
        return self.page.render(scale=1).to_pil().convert("RGB")


@pytest.fixture
def page():
    return Page


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def card(tmp_path):
    def card(text="Draw one.", name="Omen", back=None, image=None, **fields):
        blocks = (Block(text=text),) if isinstance(text, str) else tuple(text)
        picture = image and Picture(image, tmp_path / "deck", tmp_path / "deck", PLACE)
        front = Face("base/card-front.html", "custom", {"name": name, **fields}, blocks, picture)
        return Card(name, "cards", front, back and Face("base/card-back.html", "custom", {"text": back}), PLACE)

    return card


@pytest.fixture
def render():
    return lambda *cards, size=POKER, **style: render_cards(cards, size, Style(**style))


@pytest.fixture
def refusal(render):
    """The diagnostics of a job that must fail."""

    def refusal(*cards, **options):
        with pytest.raises(ContentError) as raised:
            render(*cards, **options)
        return raised.value.diagnostics

    return refusal
