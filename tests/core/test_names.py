import pytest

from cardwright.core.names import closest, join_words, name_key, slug


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("IMPERIAL  TROOPER", "Imperial Trooper"), ("Charon’s gift", "Charon's Gift"), ("spellcaster", "Spell-caster")],
)
def test_names_match_as_typed(typed, printed):
    assert name_key(typed) == name_key(printed)


def test_a_suggestion_is_near_or_absent():
    known = ["Imperial Trooper", "Goon", "Heavy Weapons Team"]
    assert closest("Imperial Troper", known) == "Imperial Trooper"
    assert closest("Heavy", known) == "Heavy Weapons Team"
    assert closest("Zebra", known) is None


def test_words_are_joined_as_in_a_sentence():
    assert [join_words(words, "or") for words in ([], "a", "ab", "abc")] == ["", "a", "a or b", "a, b or c"]


def test_a_slug_holds_no_path():
    assert [slug(name) for name in ("../Tea & <Biscuits>", "Владимир", "?")] == ["tea-biscuits", "владимир", "untitled"]
