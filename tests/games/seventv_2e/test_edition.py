from pathlib import Path

import pytest

from cardwright.core.language import ENGLISH
from cardwright.validator.builtin import builtin_records
from cardwright.validator.check import check_sources

EXAMPLE = Path(__file__).parents[3] / "examples/7tv-2e/dead-letter-office.yaml"


def profile(name="Porter", kind="extra", genres="Civilian", side="neutral", more=""):
    stats = "{fight: 3, shoot: 2, defence: 7, mind: 3, body: 3, spirit: 3, health: 1}"
    billing = f"name: {name}, type: {kind}, affiliation: {side}, genres: [{genres}]"
    return f"  - {{{billing}, ratings: 2, stats: {stats}, {more}}}\n"


def attack(effect, kind="fight"):
    return profile(more=f"attacks: [{{name: Mop, type: {kind}, range: 0, strike: 6, effects: [{effect}]}}]")


def file(*profiles, rest="", game="7tv-2e"):
    return f"game: {game}\nprofiles:\n{''.join(profiles)}{rest}"


CORE_STATUSES = ["Captured", "Distracted", "Immobilised", "Infected (Zombie)", "Poisoned", "Scared"]


@pytest.mark.parametrize(
    "text",
    [
        file(attack("Stunned", "presence")),
        file(attack("Stunned", "Presence")),
        *(file(attack(status)) for status in CORE_STATUSES),
        file(profile(more="special_effects: [Magic User (1)]")),
        file(profile(more="stunts: [Ram]")),
        file("  - {name: Don, based_on: Kingpin}\n"),
        file(profile(), rest="grimoires: [{name: Tome}]"),
        file(profile(kind="star"), rest="roster: {members: [{profile: Porter, spells: [Fireball]}]}"),
        file(profile(), rest="roster: {members: [Kingpin]}"),
    ],
)
def test_core_content_is_refused_as_such(text, check):
    (error,) = check(text).errors
    assert "Core Rulebook" in error.message
    assert "game: 7tv`" in error.fix


@pytest.mark.parametrize(
    "text",
    [
        "game: 7tv\ngadgets: [{name: Pen}]",
        "game: 7tv\nroster: {members: [Kingpin], gadgets: [Pen]}",
        file(profile(genres="Action, Civilian"), game="7tv"),
    ],
)
def test_second_edition_content_is_refused_as_such(text, check):
    (error,) = check(text).errors
    assert "Second Edition" in error.message


def test_an_effect_without_a_rule_prints_by_name_alone(check):
    cast = "roster: {members: [Porter]}\n"
    checked = check(file(attack("2 Shots"), rest=cast))
    assert {found.code for found in checked.diagnostics} == {"undefined-effect", "no-star"}
    printed = checked.packs[0].pack.roster_print(ENGLISH)
    assert "2 Shots" in [block.text for block in printed.cards[0].front.blocks]
    assert not printed.glossary
    assert not check(
        file(attack("2 Shots, Poisoned"), rest="weapon_effects: [{name: 2 Shots}, {name: Poisoned}]")
    ).diagnostics


def test_a_gadget_brings_its_status_to_the_glossary_and_the_tokens(check):
    rest = "gadgets: [{name: Gas, text: The target is Weakened.}]\nroster: {members: [Porter], gadgets: [Gas, Gas]}"
    pack = check(file(profile(kind="star"), rest=rest)).packs[0].pack
    printed = pack.roster_print(ENGLISH)
    assert [term.name for term in printed.glossary] == ["All statuses", "Weakened"]
    assert (printed.cards[-1].name, printed.cards[-1].count) == ("Gas", 2)
    assert "Weakened" in [token.name for token in pack.tokens(ENGLISH)]


def test_a_slip_is_not_a_new_effect(check):
    (error,) = check(file(attack("Stuned"))).errors
    assert "Did you mean 'Stunned'?" in error.message


@pytest.mark.parametrize(
    ("extra", "codes"),
    [
        ({"genres": "law and order"}, ["genre-mismatch"]),
        ({"genres": "SECRET"}, []),
        ({"genres": "All"}, []),
        ({"genres": "Secret", "side": "villainous"}, ["affiliation-mismatch"]),
    ],
)
def test_the_rules_of_casting(extra, codes, check):
    text = file(profile("Spy", "star", "Secret", "heroic"), profile(**extra), rest="roster: {members: [Spy, Porter]}")
    assert [error.code for error in check(text).errors] == codes


def test_a_vehicle_takes_its_speed_from_move_and_its_armour_is_no_roll():
    van = next(card for card in check_sources([str(EXAMPLE)]).packs[0].pack.cards(ENGLISH) if card.name == "Mail Van")
    assert dict(van.front.fields["stats"]) == {"Capacity": "4", "Speed": '10"', "Defence": "8", "Armour": "3"}


def test_the_built_in_content_is_whole_in_russian():
    assert not check_sources(["7tv-2e"]).diagnostics
    records = builtin_records("7tv-2e")
    assert [status["name"] for status in records["statuses"]] == ["Dominated", "On Fire", "Stunned", "Weakened"]
    for record in (record for kind in records.values() for record in kind):
        assert record.keys() & {"name", "text", "note", "back", "removal"} <= record["translations"]["ru"].keys()


def test_the_example_prints_with_its_gadgets(run, pdf_text):
    run("roster", EXAMPLE, "-o", "out.pdf")
    text = pdf_text()
    assert all(words in text for words in ("30 / 30", "Second Edition", "2E", "In your end phase", "Return to Sender"))
    assert "Axed" not in text
    assert "Props" not in text
