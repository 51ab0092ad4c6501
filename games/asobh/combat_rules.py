"""What a trait or spell does in a fight. The fields are the keys of its `combat`, and the schema describes each."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any

USUAL_BANDS = (0, -2, -4)
# Die rolls to reach, 0 for none. Of two traits with one of these, the easier roll counts.
_ROLLS = frozenset(
    ("block_melee", "block_missiles", "block_magic", "floors", "floors_no_larger", "hard_hide", "poison", "potion")
)
# Modifiers of something that a model without them cannot try at all. The better one counts.
_TRIES = frozenset(("parry", "hacks_fallen"))


@dataclass(frozen=True)
class RangedWeapon:
    stick: str = "medium"
    modifiers: tuple[int, ...] = USUAL_BANDS
    close_bonus: int = 0
    extra_reach: bool = False
    pierces_close: bool = False
    reload: int = 0
    repair: int = 0
    thrown: bool = False
    quiver: bool = False


@dataclass(frozen=True)
class Cast:
    effect: str = "attack"
    bonus: int = 0
    for_each_power: bool = False
    limits_range: bool = False
    spares_flying: bool = False
    spares: tuple[str, ...] = ()
    backfire: str = ""
    backfire_attack: int | None = None


@dataclass(frozen=True)
class CombatRule:
    # Its body.
    size: str = ""
    move: str = ""
    slow: bool = False
    quick: bool = False
    mounted: bool = False
    flying: bool = False
    burrows: bool = False
    free_disengage: bool = False
    lumbering: bool = False
    swarm: bool = False
    lifeless: bool = False
    counts_as: tuple[str, ...] = ()
    incorporeal: bool = False
    # Activation.
    hero: bool = False
    drilled: bool = False
    raises_die: bool = False
    rerolls_die: bool = False
    opportunist: int = 0
    reaction: int = 0
    unreactive: bool = False
    free_move: bool = False
    reckless: bool = False
    mutiny: bool = False
    lucky: bool = False
    potion: int = 0
    # Melee.
    melee: int = 0
    single_blow: int = 0
    power_blow: int = 0
    heavy: bool = False
    piercing: bool = False
    hammering: int = 0
    double_strike: bool = False
    many_blows: bool = False
    dashing: bool = False
    berserk: int = 0
    shield_rush: bool = False
    long_reach: bool = False
    puny: bool = False
    crushing: bool = False
    unblockable: bool = False
    steals: bool = False
    # When it wins.
    lethal: tuple[str, ...] = ()
    kills: tuple[str, ...] = ()
    savage: bool = False
    floors: int = 0
    floors_no_larger: int = 0
    breaks_shields: bool = False
    trample: bool = False
    hacks_fallen: int | None = None
    drain: bool = False
    poison: int = 0
    venom: bool = False
    # Defence.
    disarms: bool = False
    armour: int = 0
    block_melee: int = 0
    block_missiles: int = 0
    block_magic: int = 0
    parry: int | None = None
    sturdy: bool = False
    keeps_weapon: bool = False
    robbed_at: int = 0
    counter: bool = False
    hard_hide: int = 0
    regenerates: bool = False
    never_gruesome: bool = False
    rabble: bool = False
    fragile: bool = False
    # Shooting.
    weapon: RangedWeapon | None = None
    shooting: int = 0
    unerring: bool = False
    many_shots: bool = False
    finds_weak_spots: bool = False
    shot_at: int = 0
    dodge: int = 0
    missiles_at: int = 0
    light_missiles_at: int = 0
    needs_aim: bool = False
    # Morale and magic.
    terror: bool = False
    fearless: bool = False
    morale: int = 0
    charging_terror: int = 0
    crumbles: bool = False
    cast: Cast | None = None
    resist_reroll: bool = False
    resist_enchantment: int = 0


def merged(rules: Iterable[CombatRule]) -> CombatRule:
    """All of a model's traits as one rule. Modifiers add up."""
    rules, values = tuple(rules), {}
    for field in fields(CombatRule):
        if given := [value for rule in rules if (value := getattr(rule, field.name)) != field.default]:
            values[field.name] = _together(field.name, given)
    return CombatRule(**values)


def _together(key: str, given: list[Any]) -> Any:
    if key in _ROLLS:
        return min(given)
    if key in _TRIES:
        return max(given)
    if isinstance(given[0], tuple):
        return tuple(name for names in given for name in names)
    return sum(given) if type(given[0]) is int else given[0]
