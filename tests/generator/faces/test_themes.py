import io

import pikepdf
import pytest
from fontTools.ttLib import TTFont

from cardwright.core.errors import UsageError
from cardwright.core.paths import PACKAGE
from cardwright.core.printables import Block
from cardwright.generator.fonts import FAMILIES

FRONT = "theme/templates/base/card-front.html"


@pytest.fixture
def theme(tmp_path):
    return tmp_path / "theme"


def test_the_worked_example(run, pdf_text):
    run("cards", PACKAGE / "examples/custom", "--theme", PACKAGE / "examples/theme", "-o", "out.pdf")
    assert pdf_text().count("Q♥") == 2


def test_each_edit_of_a_theme_reaches_the_card(write, theme, card, render, page):
    for colour, expected in (("#f00", (255, 0, 0)), ("#00f", (0, 0, 255))):
        write(f":root {{ --accent: {colour} }}", "theme/theme.css")
        assert page(render(card(), theme=theme)[0].front).image().getpixel((2, 2)) == expected


def test_a_new_font_under_the_old_name_reaches_the_card(write, theme, card, render, page):
    write(":root { --body-font: Runes }", "theme/theme.css")
    (theme / "fonts").mkdir()
    pictures = set()
    for role in ("display", "mono"):
        font = TTFont(FAMILIES[role].file().path)
        for record in font["name"].names:
            record.string = "Runes" if record.nameID in (1, 4, 6, 16) else record.string
        font.save(theme / "fonts/runes.ttf")
        pictures.add(page(render(card(), theme=theme)[0].front).image().tobytes())
    assert len(pictures) == 2


def test_a_font_in_the_theme_supplies_a_missing_character(theme, card, render, page):
    font = TTFont(FAMILIES["display"].file().path)
    font["cmap"].tables = [table for table in font["cmap"].tables if table.format == 4]
    for table in font["cmap"].tables:
        table.cmap[0xE123] = table.cmap[ord("A")]
    for record in font["name"].names:
        record.string = "Runes" if record.nameID in (1, 4, 6, 16) else record.string
    (theme / "fonts").mkdir(parents=True)
    font.save(theme / "fonts/runes.ttf")
    letters = page(render(card("Sigil \ue123"), theme=theme)[0].front).letters()
    assert ["Runes" in letter.font for letter in letters if letter.character == "\ue123"] == [True]


@pytest.mark.parametrize(
    ("file", "text", "says"),
    [
        ("theme/theme.css", "p {\n colr: red }", "colr"),
        ("theme/cards.css", "p {\n font-family: 'PT Serf' }", "PT Serif"),
        ("theme/theme.css", "\n.face { background: url(gone.png) }", "gone.png"),
        ("theme/theme.css", "\n.face { background: url(../secret.svg) }", "outside"),
        ("theme/theme.css", "\n@import 'https://example.invalid/a.css';", "network"),
        ("theme/theme.css", "\n@font-face { font-family: X; src: url(../secret.svg) }", "outside"),
        ("theme/cards.css", "\n.card-front .title { position: fixed }", "fixed"),
        (FRONT, "\n<style>p { color: red }</style>", "<style>"),
        (FRONT, "\n{% if name %}", "endif"),
        (FRONT, "\n{{ nmae }}", "nmae"),
        (FRONT, "\n{{ icon('diamnd') }}", "diamond"),
        (FRONT, "\n{{ name.__class__.__name__ }}", "unsafe"),
        (FRONT, "\n{{ name * 10000000000 }}", "too long"),
        (FRONT, "\n{% include '../../secret.svg' %}", "no template"),
        (FRONT, "\n<img src='../secret.svg'>", "outside"),
    ],
)
def test_a_fault_has_its_file_and_line_once(write, theme, card, refusal, file, text, says):
    write('<svg xmlns="http://www.w3.org/2000/svg"/>', "secret.svg")
    path = write("", file)
    path.write_text(text)
    fault, *others = refusal(card(), card(name="Other"), theme=theme)
    assert (fault.place.file, fault.place.line, fault.code, others) == (str(path), 2, "theme-fault", [])
    assert says in fault.message


def test_a_link_out_of_the_theme_is_refused(write, theme, card, refusal):
    theme.mkdir()
    (theme / "theme.css").symlink_to(write("p { color: red }", "elsewhere.css"))
    assert [fault.code for fault in refusal(card(), theme=theme)] == ["outside-folder"]


def test_links_and_attachments_stay_out_of_the_pdf(write, theme, card, render):
    write("p {}", "theme/theme.css")
    write('<a rel=attachment href=theme.css>x</a><a href="https://example.invalid">{{ name }}</a>', FRONT)
    with pikepdf.open(io.BytesIO(render(card(), theme=theme)[0].front.pdf)) as pdf:
        assert not pdf.attachments
        assert not pdf.pages[0].get("/Annots")


@pytest.mark.parametrize(
    "html",
    [
        '<div style="height: 9mm; overflow: hidden"><p>{{ blocks[0].text * 30 }}</p></div>',
        '<div style="width: 9mm; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">{{ name * 5 }}</div>',
        '<div style="width: 9mm; overflow: hidden"><p style="width: 50mm">{{ name * 5 }}</p></div>',
        '<div style="position: absolute; top: 90mm">{{ name }}</div>',
        '<div data-zone="flow" style="height: 9mm">{{ blocks[0].text * 90 }}</div>',
    ],
)
def test_a_theme_cannot_clip_text_in_silence(write, theme, card, refusal, html):
    write(html, FRONT)
    assert [fault.code for fault in refusal(card(), theme=theme)] == ["does-not-fit"]


def test_floats_do_not_stretch_a_zone(write, theme, card, render, page):
    floats = '{% for b in blocks %}<p style="float: left; width: 100%; height: 9mm" data-block={{ loop.index0 }}>x</p>'
    zone = '<div data-zone="flow" style="position: absolute; top: 9mm; bottom: 50mm; width: 50mm">'
    write(zone + floats + "{% endfor %}</div>", FRONT)
    assert [page(part.front).text.count("x") for part in render(card([Block()] * 5), theme=theme)] == [3, 2]


def test_backgrounds_and_transforms_move_with_aligned_content(write, theme, card, render, page):
    zone = '<div data-zone="z" style="height: 88mm; --align: bottom">{}</div>'
    write(zone.format('<div style="height: 10mm; background: #f00; transform: rotate(180deg)"></div>'), FRONT)
    image = page(render(card(), theme=theme)[0].front).image()
    assert [image.getpixel((90, y)) for y in (10, 240)] == [(255, 255, 255), (255, 0, 0)]


def test_tiny_text_is_raised(write, theme, card, render, page):
    write(".card-front .subtitle, .card-front .text { font-size: 2pt }", "theme/theme.css")
    letters = page(render(card("x", subtitle="y"), theme=theme)[0].front).letters()
    assert {letter.character: letter.size for letter in letters if letter.character in "xy"} == {"x": 6, "y": 5}


def test_a_folder_that_is_no_theme_is_a_wrong_call(theme, card, render):
    theme.mkdir()
    with pytest.raises(UsageError, match=r"theme\.css"):
        render(card(), theme=theme)
