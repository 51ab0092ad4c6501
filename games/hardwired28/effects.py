"""What a rule does in a fight: its `fight` and `outcome` keys. See schemas/hardwired28/parts/fight.schema.json."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Any

from ...core.records import Record
from .values import Damage

_DICE_KEYS = ("damage", "heals", "trap", "pushed", "shoved", "teleports")


@dataclass(frozen=True, eq=False)
class Outcome:
    """Something that happens to a model once: a table's row, a power, a consumable or a hostile's action."""

    damage: Damage | None = None
    own_damage: str = ""
    heals: Damage | None = None
    bleeds: int = 0
    poisons: int = 0
    trap: Damage | None = None
    out: bool = False
    doomed: bool = False
    flees: bool = False
    loses_activation: bool = False
    weapon: str = ""
    pushed: Damage | None = None
    shoved: Damage | None = None
    advances: bool = False
    tokens: int = 0
    combat: int = 0
    defense: int = 0
    wits: int = 0
    ranged: int = 0
    move: int = 0
    armour: int = 0
    next_activation: int = 0
    until_activation: int = 0
    next_attack: int = 0
    next_cast: int = 0
    next_defense: int = 0
    against_shots: int = 0
    cures: bool = False
    stops_bleeding: bool = False
    cures_poison: bool = False
    attacks: int = 0
    attack_tiers: int = 0
    retreats: bool = False
    wanders: bool = False
    teleports: Damage | None = None


@dataclass(frozen=True)
class Effect:
    """A standing rule, which counts whenever its conditions hold. The first three fields are those."""

    when: frozenset[str] = frozenset()
    beyond: int | None = None
    damage_type: str = ""
    combat: int = 0
    damage: int = 0
    reroll_damage: int = 0
    ap: int = 0
    critical: int = 0
    knockback: int = 0
    overcharge: int = 0
    inflicts: Outcome | None = None
    ignores_cover: bool = False
    no_move_penalty: bool = False
    no_fumble: bool = False
    defense: int = 0
    reroll_defense: int = 0
    critical_taken: int = 0
    resists_knockback: int = 0
    range: int = 0
    reach: int = 0
    screens: bool = False
    no_riposte: bool = False
    free_disengage: bool = False
    charge: int = 0
    head_start: int = 0
    reroll_wits: bool = False
    returns_on: int = 0

    def holds(self, facts: Set[str], inches: int, damage_type: str) -> bool:
        in_range = self.beyond is None or inches > self.beyond
        return self.when <= facts and in_range and self.damage_type in ("", damage_type)


def effects_of(record: Record) -> tuple[Effect, ...] | None:
    """None if the record has no `fight`: then odds and duels name its text as left out."""
    return tuple(map(_effect, record["fight"])) if "fight" in record else None


def outcome_of(record: Record, key: str = "outcome") -> Outcome | None:
    if key not in record:
        return None
    given: dict[str, Any] = dict(record[key])
    given |= {name: Damage.parse(given[name]) for name in _DICE_KEYS if name in given}
    return Outcome(**given)


def _effect(record: Record) -> Effect:
    given: dict[str, Any] = {"when": frozenset(record.get("when", ())), "inflicts": outcome_of(record, "inflicts")}
    return Effect(**record | given)
