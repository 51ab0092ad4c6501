import pytest

from cardwright.core.errors import UsageError
from cardwright.generator import fonts, icons


@pytest.mark.parametrize("role", fonts.FAMILIES)
def test_every_file_of_a_family_has_latin_and_cyrillic(role):
    for file in fonts.FAMILIES[role].files():
        assert set('AZaz09"éñßЁёЖжЯя') <= fonts.characters_in(file.path), file


def test_the_nearest_weight_and_slant_stand_in():
    file = fonts.FAMILIES["display"].file(700, italic=True)
    assert (file.weight, file.italic) == (400, False)


def test_missing_characters_are_named_once_each():
    assert fonts.missing_characters("Ж e\u0301\n✪🅕♠\ufe0f 漢\ue123漢\x07") == ["漢", "\ue123", "\x07"]


def test_an_icons_private_character_cannot_be_typed():
    wound = icons.icon_characters()["wound"]
    assert fonts.missing_characters(wound) == [wound]


def test_an_extra_font_adds_its_characters():
    mono = fonts.FAMILIES["mono"].file().path
    only_there = max(fonts.characters_in(mono) - fonts.characters_in(fonts.TEXT.file().path))
    assert fonts.missing_characters(only_there) == [only_there]
    assert fonts.missing_characters(only_there, [mono]) == []


def test_a_file_that_is_no_font_is_named(write):
    with pytest.raises(ValueError, match=r"broken\.ttf"):
        fonts.characters_in(write("not a font", "broken.ttf"))


def test_a_font_package_that_is_not_installed_is_named():
    with pytest.raises(UsageError, match="pip install fontpkg-no-such"):
        fonts.Family("No Such", "NoSuch").file()
