import pytest

from cardwright.core.errors import ContentError, UsageError
from cardwright.core.language import ENGLISH
from cardwright.generator.jobs.cards import cards_pdf
from cardwright.generator.jobs.selection import select_cards
from cardwright.generator.options import PrintOptions

DECKS = """
    game: custom
    cards:
      - {name: Raven's Call, text: x, deck: Omens}
      - {name: Gold, text: x, deck: loot}
      - {name: Red Moon, text: x, deck: omens}
"""
CAST = "game: 7tv\nroster: {members: [{profile: Kingpin}]}\n"


def names(checked, **choice):
    return [card.name for card in select_cards(checked, ENGLISH, **choice)]


def test_cards_come_deck_by_deck(check):
    checked = check(DECKS)
    assert names(checked) == names(checked, decks=["LOOT", "omens"]) == ["Raven's Call", "Red Moon", "Gold"]
    assert names(checked, decks=["omens"]) == ["Raven's Call", "Red Moon"]
    assert names(checked, only=["gold", "ravens-call", "Gold"]) == ["Raven's Call", "Gold"]


@pytest.mark.parametrize(
    ("choice", "says"),
    [
        ({"decks": ["omen"]}, "Did you mean 'Omens'. This source has Omens and loot"),
        ({"only": ["Gold", "Red Mon"]}, "Did you mean 'Red Moon'"),
        ({"decks": ["loot"], "only": ["Red Moon"]}, "is in the deck 'Omens'"),
    ],
)
def test_a_name_that_matches_nothing(check, choice, says):
    with pytest.raises(UsageError, match=says):
        names(check(DECKS), **choice)


def test_a_roster_lends_its_cards(check):
    assert names(check(CAST)) == ["Kingpin"]
    with_own = check(CAST + "cards: [{name: Omen, text: x}]")
    assert names(with_own) == ["Omen"]
    assert names(with_own, only=["kingpin"]) == ["Kingpin"]


def test_too_many_cards_for_one_job(check):
    checked = check("game: custom\ncards:\n" + "".join(f"  - {{name: C{n}, text: x, count: 999}}\n" for n in range(21)))
    with pytest.raises(ContentError, match="20,979 cards; the limit is 20,000"):
        cards_pdf(checked, PrintOptions())
