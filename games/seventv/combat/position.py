"""A duel's state, and the actions that the rules allow in it. Nothing here is left to chance."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from ....core.names import name_key
from ..combat_rules import ExtraAttack, Infliction
from .combatants import Combatant, Power, Weapon, keys
from .exchange import Circumstances, Condition

START_APART = 12
FURTHEST = 24  # The table's edge, for a model that is pushed again and again.
_CLASHES = {"fight": {"fight", "shoot"}, "shoot": {"fight", "shoot"}, "presence": {"presence"}}
# Marks that last for an activation, beside the types of strike made, the powers used and a weapon that may fire again.
MOVED, ROOTED, AIMED, CHARGING, SHOT_HIT = "moved", "rooted", "aimed", "charging", "shot hit"


class Position(NamedTuple):
    """As the side whose turn it is sees it."""

    side: int
    me: Condition
    foe: Condition
    distance: int
    points: int
    actions: int = 0
    marks: frozenset[object] = frozenset()


class Action(NamedTuple):
    kind: Literal["stand", "advance", "withdraw", "aim", "attack", "charge", "extra", "inflict", "boost", "regenerate"]
    weapon: Weapon | None = None
    power: Power | None = None
    to: int = 0  # The distance at which a move ends.


class Duellist:
    """A combatant with the attacks that it brings to a duel: on foot, and the first of each open "or"."""

    def __init__(self, name: str, model: Combatant) -> None:
        self.name, self.model = name, model
        chosen: dict[object, Weapon] = {}
        for weapon in model.weapons:
            if not weapon.traits.needs_mount:
                chosen.setdefault(name_key(weapon.attack.choice) or weapon, weapon)
        self.weapons = tuple(chosen.values())
        self.fight_range = max((w.attack.range for w in self.weapons if w.attack.type == "fight"), default=-1)

    def armed_for(self, extra: ExtraAttack) -> list[Weapon]:
        return [
            weapon
            for weapon in self.weapons
            if name_key(extra.attack) in ("", name_key(weapon.attack.name)) and extra.type in ("", weapon.attack.type)
        ]

    @cached_property
    def left_out(self) -> list[str]:
        unarmed = (p for p in self.model.powers if p.rule.extra_attack and not self.armed_for(p.rule.extra_attack))
        unused = (weapon.attack.name for weapon in self.model.weapons if weapon not in self.weapons)
        return [*self.model.without_rules(self.weapons), *(power.effect.name for power in unarmed), *unused]


def can_use(weapon: Weapon, user: Condition, distance: int, enemy: Duellist) -> bool:
    kind = weapon.attack.type
    if distance > weapon.reach or user.helpless:
        return False
    return not user.down if kind == "fight" else distance > enemy.fight_range if kind == "shoot" else not user.scared


def allowed(at: Position, me: Duellist, foe: Duellist) -> Iterator[Action]:
    ready = [
        weapon
        for weapon in me.weapons
        if can_use(weapon, at.me, at.distance, foe) and not (weapon.traits.unwieldy and MOVED in at.marks)
    ]
    if CHARGING in at.marks:
        yield from (Action("charge", weapon) for weapon in ready if weapon.attack.type == "fight")
    yield from _powers(at, me, foe, ready)
    if not at.actions:
        return
    for weapon in ready:
        if weapon in at.marks or at.marks.isdisjoint(_CLASHES[weapon.attack.type]):
            yield Action("attack", weapon)
    if at.actions > 1 and any(weapon.attack.type == "shoot" for weapon in ready):
        yield Action("aim")
    if ROOTED not in at.marks:
        yield from _moves(at, me, foe)


def _moves(at: Position, me: Duellist, foe: Duellist) -> Iterator[Action]:
    if at.me.down:
        yield Action("stand", to=at.distance)
        return
    nearest = max(0, at.distance - me.model.move)
    ranges = sorted({weapon.reach for weapon in me.weapons if weapon.attack.type == "shoot"})
    if at.distance:
        yield from (Action("advance", to=to) for to in (nearest, *(r for r in ranges if nearest < r < at.distance)))
    if at.distance <= foe.fight_range:
        away = (min(reach, at.distance + me.model.move) for reach in ranges)
        yield from (Action("withdraw", to=to) for to in dict.fromkeys(away) if to > foe.fight_range)


def _powers(at: Position, me: Duellist, foe: Duellist, ready: list[Weapon]) -> Iterator[Action]:
    for power in me.model.powers:
        if power in at.marks or power.effect.plot_points > at.points or _actions_for(power) > at.actions:
            continue
        if power.is_boost and power not in at.me.boosts:
            yield Action("boost", power=power)
        if (does := power.rule.inflicts) and _is_prey(does, at, foe):
            yield Action("inflict", me.model.inflictions[power.effect.name], power)
        if power.rule.regenerates_on and at.distance >= power.rule.regenerates_from and _can_heal(at.me, me):
            yield Action("regenerate", power=power)
        if (extra := power.rule.extra_attack) and _is_open_to(extra, at):
            yield from (Action("extra", weapon, power) for weapon in me.armed_for(extra) if weapon in ready)


def _is_prey(does: Infliction, at: Position, foe: Duellist) -> bool:
    weak = does.max_health is None or at.foe.health <= does.max_health
    return weak and at.distance <= does.within and foe.model.tags.isdisjoint(keys(does.enemy_lacks))


def _can_heal(condition: Condition, duellist: Duellist) -> bool:
    barred = condition.burning and any(rule.no_regenerating_on_fire for rule in duellist.model.rules)
    return condition.health < duellist.model.stat("health") and not barred


def _is_open_to(extra: ExtraAttack, at: Position) -> bool:
    wanted = name_key(extra.enemy_status)
    has_status = not wanted or any(wanted in ("any", status.key) for status in at.foe.statuses)
    return has_status and (extra.within is None or at.distance <= extra.within)


def _actions_for(power: Power) -> int:
    return power.effect.action == "special"


def after(at: Position, action: Action) -> Position:
    """The action paid for and any move made; no dice rolled."""
    kind, weapon, power, to = action
    side, me, foe, distance, points, actions, _ = at
    marks = set(at.marks) - {CHARGING}
    if power:
        marks.add(power)
        points, actions = points - power.effect.plot_points, actions - _actions_for(power)
        if kind == "boost":
            me = me._replace(boosts=me.boosts | {power})
    elif kind != "charge":
        actions -= 1
    if weapon:
        if weapon.traits.unwieldy:
            marks.add(ROOTED)
        if weapon.attack.type == "shoot":
            marks.discard(AIMED)
        if kind == "attack":
            marks ^= {weapon} if weapon.traits.twice else set()
            marks.add(weapon.attack.type)
    elif kind == "aim":
        marks.add(AIMED)
    elif not power:
        marks |= {MOVED, CHARGING} if kind == "advance" and MOVED not in marks else {MOVED}
        me, distance = me._replace(down=False), to
    return Position(side, me, foe, distance, points, actions, frozenset(marks))


def circumstances(at: Position, action: Action) -> Circumstances:
    """Of an action that attacks."""
    weapon = action.weapon
    assert weapon
    return Circumstances(
        aimed=AIMED in at.marks and weapon.attack.type == "shoot" and not weapon.traits.no_aim,
        attacker_disadvantaged=weapon.traits.readied and MOVED in at.marks,
        defender_disadvantaged=action.kind == "charge",
    )
