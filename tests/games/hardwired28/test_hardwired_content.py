from collections import Counter

import pytest

from cardwright.core.paths import CONTENT
from cardwright.games.hardwired28.profiles import Contract, Hostile
from cardwright.validator.check import check_sources


@pytest.fixture(scope="module")
def library():
    checked = check_sources(["hardwired28"])
    assert checked.diagnostics == ()
    return checked.packs[0].pack.library


def results(library, table):
    return [row.result for row in library.tables.find(table).rows]


def test_eight_contracts_and_seven_factions_of_six(library):
    assert sum(isinstance(profile, Contract) for profile in library.profiles) == 8
    hostiles = [profile for profile in library.profiles if isinstance(profile, Hostile)]
    assert len(hostiles) == 42
    for faction in library.factions:
        assert [hostile.roll for hostile in hostiles if hostile.faction is faction] == [1, 2, 3, 4, 5, 6]
    assert {*results(library, "Hostile Type"), "Coworkers"} == set(library.factions.names())


def test_every_item_power_and_mission_can_be_rolled(library):
    items = [item for item in library.equipment if item.type != "improvised"]
    sizes = {"melee": 20, "ranged": 20, "grenade": 6, "armour": 20, "consumable": 8, "gear": 8, "cybernetic": 6}
    assert Counter(item.type for item in items) == sizes
    for item in items:
        kind = {"melee": "melee weapon", "ranged": "ranged weapon", "armour": f"{item.tier} armour"}
        assert item.name in results(library, f"Random {kind.get(item.type, item.type)}")
    assert results(library, "Random Power") == library.powers.names()
    numbered = sorted((mission.roll, mission.name) for mission in library.missions if mission.roll)
    assert numbered == list(enumerate(results(library, "Mission"), 1))


def test_every_damage_type_has_a_critical_table(library):
    attacks = [item.attack for item in library.equipment if item.attack]
    attacks += [attack for profile in library.profiles if isinstance(profile, Hostile) for attack in profile.attacks]
    types = {attack.damage_type for attack in attacks} - {""}
    assert len(types) == 8
    assert all(len(results(library, f"{name} Critical")) == 6 for name in types)


def test_every_behaviour_is_explained(library):
    shared = {row.roll for row in library.tables.find("Hostile Actions").rows}
    for faction in library.factions:
        for grid in faction.behaviour:
            assert [row.roll for row in grid.rows] == ["1-4", "5", "6"]
            assert {cell for row in grid.rows for cell in row.cells} <= shared | {rule.name for rule in faction.rules}
    assert library.factions.find("Feral Crews").behaviour[0].rows[1].cells == ("Patrol", "Mob Up", "Mob Up")


def test_the_folder_carries_its_licence():
    licence = (CONTENT / "hardwired28" / "LICENSE.md").read_text("utf-8")
    assert "LuisMars" in licence and "CC BY-SA 4.0" in licence


@pytest.mark.parametrize(
    ("record", "code", "words"),
    [
        ("equipment: [{name: Stim, type: consumable, cost: 1, modifiers: {move: 1}}]", "invalid-value", "modifiers"),
        ("equipment: [{name: Pike, type: melee, cost: 1}]", "missing-key", "damage"),
        ("equipment: [{name: Pike, type: melee, cost: 1, damage: lots}]", "invalid-value", "d8+1"),
        ("equipment: [{name: Coat, type: armour, cost: 1}]", "missing-key", "tier"),
        ("profiles: [{name: Rat, type: hostile, health: 1, move: 4}]", "missing-key", "combat"),
        ("factions: [{name: Rats, behaviour: [Hostile Behaviour]}]", "unknown-name", "none for Rats"),
        ("factions: [{name: Rats, behaviour: [Hostile Behavior]}]", "unknown-name", "Hostile Behaviour"),
        ("missions: [{name: M, victory: V, map: [{shape: circle, x: 1, y: 9, radius: 3}]}]", "invalid-value", "off"),
        ("missions: [{name: M, victory: V, map: [{shape: box, x: 1, y: 9}]}]", "missing-key", "width"),
    ],
)
def test_faulty_homebrew_gets_one_clear_message(check, record, code, words):
    (found,) = check(f"game: hardwired28\n{record}\n").diagnostics
    assert (found.code, found.place.line) == (code, 2)
    assert words in found.message
