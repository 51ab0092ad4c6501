import pytest

from cardwright.core.language import ENGLISH


@pytest.mark.parametrize(
    ("text", "caused"),
    [
        ("Ignores cover and leaves one enemy Infected.", True),
        ("It is immune to Poisoned and makes one enemy Infected.", True),
        ("It may shed Stunned to leave one enemy Infected.", True),
        ("Immune to On Fire, Poisoned and Infected.", False),
        ("An ally sheds Stunned or Infected.", False),
    ],
)
def test_a_token_is_left_out_only_when_its_status_is_just_resisted(check, text, caused):
    checked = check(f"""
        game: 7tv
        abilities: [{{name: Knack, text: "{text}"}}]
        profiles: [{{name: Don, based_on: Kingpin, add_effects: [Knack]}}]
        roster: {{members: [Don]}}
    """)
    assert not checked.diagnostics
    assert ("Infected" in {token.name for token in checked.packs[0].pack.tokens(ENGLISH)}) is caused
