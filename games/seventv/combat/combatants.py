"""A profile as the combat rules see it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from ....core.names import name_key
from ....dice.chances import combine
from ....dice.notation import Dice
from ..combat_rules import EffectRule, StatusRule, StrikeRule, WeaponRule
from ..library import Library
from ..model import Attack, Effect, Profile, WeaponEffect

_VEHICLE = "vehicle"


@dataclass(frozen=True, eq=False)
class Status:
    key: str
    name: str
    rule: StatusRule


@dataclass(frozen=True, eq=False)
class Weapon:
    """An attack, with its effects' rules gathered."""

    attack: Attack
    rules: tuple[WeaponRule, ...]
    damage: dict[int, Fraction]
    # Each with the special effects, as keys, of which the target must have one; none for any target.
    statuses: tuple[tuple[Status, frozenset[str]], ...]
    push: int
    automatic: bool = False  # An effect that needs no strike, and that nothing saves.

    @cached_property
    def reach(self) -> int:
        return max([self.attack.range, *(rule.reach for rule in self.rules)])

    @cached_property
    def tags(self) -> frozenset[str]:
        return keys(effect.base for effect in self.attack.effects)

    @cached_property
    def strike_rules(self) -> list[StrikeRule]:
        return [rule.strike for rule in self.rules if rule.strike]

    @cached_property
    def traits(self) -> WeaponRule:
        """The switches of all its effects together."""
        switches = (name for rule in self.rules for name, value in vars(rule).items() if value is True)
        return WeaponRule(**dict.fromkeys(switches, True))  # type: ignore[arg-type]


@dataclass(frozen=True, eq=False)
class Power:
    """A special effect that has combat rules."""

    effect: Effect
    rule: EffectRule

    @cached_property
    def is_boost(self) -> bool:
        """Whether it changes rolls only once paid for in the model's activation, until it is next on screen."""
        costs = self.effect.plot_points > 0 or self.effect.action == "special"
        return costs and bool(self.rule.strike or self.rule.defence) and not self.saves

    @cached_property
    def saves(self) -> bool:
        return bool(self.rule.defence and (self.rule.defence.save or self.rule.defence.opposed_save))


@dataclass(frozen=True)
class Combatant:
    profile: Profile
    attacks: tuple[Attack, ...]
    weapons: tuple[Weapon, ...] = field(compare=False)
    inflictions: Mapping[str, Weapon] = field(default_factory=dict, compare=False)  # By the effect's name.

    @property
    def is_vehicle(self) -> bool:
        return self.profile.type == _VEHICLE

    def stat(self, name: str) -> int:
        return self.profile.stats.get(name, 0)

    @cached_property
    def powers(self) -> tuple[Power, ...]:
        return tuple(Power(effect, effect.combat) for effect in self.profile.effects() if effect.combat)

    @cached_property
    def rules(self) -> tuple[EffectRule, ...]:
        return tuple(power.rule for power in self.powers)

    @cached_property
    def tags(self) -> frozenset[str]:
        """Its special effects and weapon effects, for conditions that name them."""
        return keys(effect.base for effect in self.profile.effects()).union(*(weapon.tags for weapon in self.weapons))

    @cached_property
    def move(self) -> int:
        return (
            max((power.effect.number for power in self.powers if power.rule.sets_move), default=0) or self.profile.move
        )

    def without_rules(self, weapons: Iterable[Weapon]) -> list[str]:
        """The names of its effects, and of these weapons' effects, that have no combat data."""
        effects: list[Effect | WeaponEffect] = [*self.profile.effects()]
        effects += [effect for weapon in weapons for effect in weapon.attack.effects]
        return [effect.name for effect in effects if effect.combat is None]


def keys(names: Iterable[str]) -> frozenset[str]:
    return frozenset(map(name_key, names))


def combatant(profile: Profile, attacks: Sequence[Attack], library: Library) -> Combatant:
    statuses: dict[str, Status] = {}  # One object for each, so that a second dose is known for one.
    weapons = tuple(_weapon(attack, library, statuses) for attack in attacks)
    inflictions = {}
    for effect in profile.effects():
        if effect.combat and (does := effect.combat.inflicts):
            rule = WeaponEffect("", "", "", combat=WeaponRule(status=does.status, knocks_down=does.knocks_down))
            attack = Attack(effect.name, "effect", does.within, 0, (rule,))
            inflictions[effect.name] = replace(_weapon(attack, library, statuses), automatic=True)
    return Combatant(profile, tuple(attacks), weapons, inflictions)


def _weapon(attack: Attack, library: Library, known: dict[str, Status]) -> Weapon:
    rules, statuses = [], []
    damage, push = {0: Fraction(1)}, 0
    for effect in attack.effects:
        if effect.is_status:
            statuses.append((_status(effect, known), frozenset[str]()))
        elif isinstance(rule := effect.combat, WeaponRule):
            rules.append(rule)
            if rule.status and (given := library.effects.statuses.find(rule.status)):
                statuses.append((_status(given, known), keys(rule.only_against)))
            if rule.damage:
                dice = Dice.parse(rule.damage)
                damage = combine(int.__add__, damage, dice.chances() if dice else {int(rule.damage): Fraction(1)})
            if rule.pushes and isinstance(effect.parameter, int):
                push += effect.parameter
    return Weapon(attack, tuple(rules), damage, tuple(statuses), push)


def _status(effect: WeaponEffect, known: dict[str, Status]) -> Status:
    key = name_key(effect.base)
    rule = effect.combat if isinstance(effect.combat, StatusRule) else StatusRule()
    return known.setdefault(key, Status(key, effect.name, rule))
