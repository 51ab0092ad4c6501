"""The ways in which a squad can be illegal, each with the book's heading and two examples."""

from ...core.diagnostics import Code, Severity

_EVEN = "combat: 2d6, defense: 2d6, wits: 2d6"
_BOSS = "profile: Boss, combat: 2d8, defense: 2d6, wits: 2d6"


def _squad(*first: str) -> str:
    """A file with these members, two Veterans and an Agent."""
    members = [*first, f"profile: Veteran, count: 2, {_EVEN}", f"profile: Agent, {_EVEN}"]
    return "game: hardwired28\nroster:\n  members:\n" + "".join(f"    - {{{member}}}\n" for member in members)


def _hiring(contract: str, *keys: str) -> str:
    """A squad of five in which only this model matters."""
    return _squad(_BOSS, ", ".join((f"profile: {contract}", _EVEN, *keys)))


def _rule(name: str, summary: str, heading: str, failing: str, passing: str, severity: Severity = "error") -> Code:
    return Code(name, summary, f'Core Rules, "{heading}"', severity, True, failing, passing)


SQUAD_SIZE = _rule(
    "squad-size",
    "A squad does not have exactly five models.",
    "Personnel Allocation",
    failing=_squad(_BOSS),
    passing=_hiring("Scout"),
)
NO_BOSS = _rule(
    "no-boss",
    "A squad has no Boss.",
    "Personnel Allocation",
    failing=_squad(f"profile: Scout, count: 2, {_EVEN}"),
    passing=_hiring("Scout"),
)
CONTRACT_MAXIMUM = _rule(
    "contract-maximum",
    "A squad has more models on one contract than it allows, or more than one Boss.",
    "Contract Types",
    failing=_hiring("Veteran"),
    passing=_hiring("Agent"),
)
ATTRIBUTE_ARRAY = _rule(
    "attribute-array",
    "A model's attributes are not 2d4, 2d6 and 2d8, or 2d6 throughout, with one raised a tier for a Boss.",
    "Attributes",
    failing=_squad(_BOSS, "profile: Scout, combat: 2d8, defense: 2d8, wits: 2d4"),
    passing=_squad(_BOSS, "profile: Scout, combat: 2d8, defense: 2d6, wits: 2d4"),
)
WEAPON_CLASS = _rule(
    "weapon-class",
    "A model has a melee or ranged weapon that its contract does not allow.",
    "Equipment",
    failing=_hiring("Gunner", "equipment: [Knife]"),
    passing=_hiring("Gunner", "equipment: [Pistol]"),
)
ARMOUR_TIER = _rule(
    "armour-tier",
    "A model's armour is heavier than its contract allows.",
    "Contract Types",
    failing=_hiring("Scout", "equipment: [Standard Cuirass]"),
    passing=_hiring("Scout", "equipment: [Flak Wrap]"),
)
SECOND_ARMOUR = _rule(
    "second-armour",
    "A model has more than one piece of armour.",
    "Armor",
    failing=_hiring("Scout", "equipment: [Flak Wrap, Mesh Wrap]"),
    passing=_hiring("Scout", "equipment: [Flak Wrap]"),
)
CANNOT_CAST = _rule(
    "cannot-cast",
    "A model that is no Broadcaster has a power.",
    "Broadcast Powers",
    failing=_hiring("Scout", "power: Ping"),
    passing=_hiring("Broadcaster", "power: Ping"),
)
NO_POWER = _rule(
    "no-power",
    "A Broadcaster has no power.",
    "Equipment",
    failing=_hiring("Broadcaster"),
    passing=_hiring("Broadcaster", "power: Ping"),
)
NOTHING_TO_REPAIR = _rule(
    "nothing-to-repair",
    "A model has a cybernetic without the penalty that it repairs, so it changes nothing.",
    "Cybernetics",
    failing=_hiring("Scout", "equipment: [Leg]"),
    passing=_hiring("Scout", "equipment: [Leg]", "penalties: {move: -1}"),
    severity="warning",
)
NO_HEALTH = Code(
    "no-health",
    "Penalties leave a model with no maximum Health, which removes it from the squad.",
    'Campaign, "Injuries"',
    house_rule=True,
    failing=_hiring("Scout", "penalties: {health: -12}"),
    passing=_hiring("Scout", "penalties: {health: -11}"),
)
