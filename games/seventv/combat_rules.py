"""What an effect does in a fight, as its `combat` key says. See schemas/7tv/parts/combat.schema.json."""

from dataclasses import dataclass
from typing import Any, TypeVar

from ...core.records import Record, field_values

Rule = TypeVar("Rule")


@dataclass(frozen=True)
class When:
    """The strikes to which a rule applies. Whatever is left empty is no condition."""

    attacks: tuple[str, ...] = ()
    weapon_has: tuple[str, ...] = ()
    max_range: int | None = None
    enemy_has: tuple[str, ...] = ()
    enemy_lacks: tuple[str, ...] = ()
    enemy_down: bool = False
    within: int | None = None
    beyond: int | None = None


@dataclass(frozen=True)
class StrikeRule(When):
    bonus: int = 0
    dice: int = 0
    reroll: bool = False
    adds_health: bool = False
    buys_bonus: bool = False
    enemy_disadvantaged: bool = False
    damage_instead: int = 0
    charge_bonus: int = 0
    from_behind: bool = False
    lasts: str = ""


@dataclass(frozen=True)
class DefenceRule(When):
    bonus: int = 0
    dice: int = 0
    reroll: bool = False
    disadvantaged: bool = False
    enemy_dice: int = 0
    enemy_reroll: bool = False
    enemy_disadvantaged: bool = False
    save: int = 0
    opposed_save: str = ""
    unaffected: bool = False
    front_only: bool = False


@dataclass(frozen=True)
class ExtraAttack:
    attack: str = ""
    type: str = ""
    within: int | None = None
    enemy_status: str = ""
    no_stretch: bool = False


@dataclass(frozen=True)
class Infliction:
    status: str = ""
    knocks_down: bool = False
    damage: int = 0
    fight_strike: int | None = None
    within: int = 0
    max_health: int | None = None
    enemy_lacks: tuple[str, ...] = ()


@dataclass(frozen=True)
class OnlyIf:
    """What must hold for an effect to be used, and the rolls that it then needs."""

    within: int | None = None
    enemy_is_lead: bool = False
    after_hit: str = ""
    rolls: int = 1
    passes: str = ""
    wins: str = ""
    enemy_fails: str = ""


@dataclass(frozen=True)
class ExtraAction:
    varied: bool = False
    status: str = ""


@dataclass(frozen=True)
class Casts:
    dice: int = 0
    difficulty: int = 0


@dataclass(frozen=True)
class EffectRule:
    only_if: OnlyIf | None = None
    strike: StrikeRule | None = None
    defence: DefenceRule | None = None
    extra_attack: ExtraAttack | None = None
    inflicts: Infliction | None = None
    immune: tuple[str, ...] = ()
    resists: tuple[str, ...] = ()
    resists_on: int = 4
    stays_up: bool = False
    keeps_health: str = ""
    strikes_back: str = ""
    strikes_back_with: str = ""
    strikes_back_if_hit: bool = False
    no_free_strikes: bool = False
    regenerates_on: int = 0
    regenerates_from: int = 0
    no_regenerating_on_fire: bool = False
    sheds_status: bool = False
    gains_on_miss: bool = False
    gains_unless_shot_hits: bool = False
    activates_free: str = ""
    sets_move: bool = False
    extra_action: ExtraAction | None = None
    casts: Casts | None = None
    mixes_attacks: bool = False
    aims: bool = False
    leaps: int = 0
    closes_in: bool = False
    stumbles: int = 0
    takes_point: str = ""
    collects: tuple[str, ...] = ()
    gains_unless_status_given: bool = False
    starts_hidden: bool = False
    hides: bool = False
    sees_hidden: int = 0
    raises: tuple[str, ...] = ()
    stretches_tests: tuple[str, ...] = ()
    slow_to_shed: tuple[str, ...] = ()
    sheds_on: int = 4


@dataclass(frozen=True)
class WeaponRule:
    strike: StrikeRule | None = None
    damage: str = ""
    status: str = ""
    only_against: tuple[str, ...] = ()
    knocks_down: bool = False
    pushes: bool = False
    twice: bool = False
    reach: int = 0
    no_aim: bool = False
    readied: bool = False
    unwieldy: bool = False
    unreliable: bool = False
    needs_mount: bool = False


@dataclass(frozen=True)
class StatusRule:
    removal_cost: int = 1
    permanent: bool = False
    removed_last: bool = False
    disadvantaged: bool = False
    helpless: bool = False
    no_defence_dice: bool = False
    knocks_down: bool = False
    one_action: bool = False
    distracts: bool = False
    scares: bool = False
    burns: bool = False
    captures: bool = False
    changes_sides: bool = False


_PARTS = {
    "strike": StrikeRule,
    "defence": DefenceRule,
    "extra_attack": ExtraAttack,
    "inflicts": Infliction,
    "only_if": OnlyIf,
    "extra_action": ExtraAction,
    "casts": Casts,
}


def combat_rule(kind: type[Rule], owner: Record) -> Rule | None:
    """None if the record has no `combat`: then odds and duels name it as left out."""
    return _read(kind, owner["combat"]) if "combat" in owner else None


def _read(kind: Any, record: Record) -> Any:
    given = field_values(kind, record)
    parts = {key: _read(_PARTS[key], record[key]) for key in given if key in _PARTS}
    return kind(**given | parts)
