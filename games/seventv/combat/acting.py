"""One action of a duel, carried out."""

from . import checks
from .bout import Bout
from .combatants import Power
from .position import MOVED, Action, Position, begun, circumstances, paid
from .powers import casting_chances
from .tactics import FLEEING

_VERBS = {"attack": "attacks", "charge": "charges", "extra": "makes an extra attack", "inflict": "attacks"}


def act(bout: Bout, action: Action) -> None:
    at = bout.at
    if action.power:
        _use(bout, at, action, action.power)
        return
    bout.take(begun(at, action))
    if action.weapon:
        bout.attack(at.side, action.weapon, circumstances(at, action), _VERBS[action.kind])
    elif action.kind == "aim":
        bout.tell(at.side, "aims")
    else:
        _move(bout, at, action)


def _use(bout: Bout, at: Position, action: Action, power: Power) -> None:
    side, cost = at.side, power.effect.plot_points
    cast, backlash = True, False
    if power.spell:
        bout.tell(side, f"{'focuses and ' * action.focused}tries {power.effect.name} with {action.dice}D6")
        cast, backlash = bout.luck.pick(casting_chances(action, bout.duellists[side].model))
    else:
        bout.tell(side, f"uses {power.effect.name} {'✪' * cost}".strip())
    works = cast and bout.works(side, power)
    bout.take((begun if works else paid)(at, action)._replace(points=at.points))
    bout.pay(side, cost, "effects")
    if not works:
        bout.tell(side, "achieves nothing" if cast else "fails to cast it")
    else:
        if power.spell:
            bout.tell(side, "casts it")
        _take_effect(bout, at, action, power)
    if backlash:
        bout.backlash(side)


def _take_effect(bout: Bout, at: Position, action: Action, power: Power) -> None:
    side, extra = at.side, power.rule.extra_attack
    if bout.distance != at.distance:
        bout.tell(side, f'moves to {bout.distance}" apart')
    if action.weapon and action.weapon.automatic:
        bout.inflict(side, action.weapon)
    elif action.weapon:
        may_stretch = not (extra and extra.no_stretch)
        bout.attack(side, action.weapon, circumstances(at, action), _VERBS[action.kind], may_stretch)
    elif action.kind == "regenerate":
        heals = bout.luck.happens(checks.roll_chance(power.rule.regenerates_on))
        bout.conditions[side] = at.me._replace(health=at.me.health + heals)
        bout.tell(side, "regains 1 Health" if heals else "regains nothing")
    elif action.kind == "take":
        bout.take_point(side, power)
    elif action.kind == "hurry":
        bout.tell(side, f"gains an action{f', and is {power.own_status.name}' if power.own_status else ''}")


def _move(bout: Bout, at: Position, action: Action) -> None:
    side, model, to = at.side, bout.duellists[at.side].model, action.to
    if at.me.distracted and MOVED in at.marks and not bout.luck.happens(model.passes("mind")):
        bout.distance, bout.conditions[side] = at.distance, at.me
        bout.tell(side, "is too Distracted to move again")
        return
    if action.kind != "stand" and (short := max((rule.stumbles for rule in model.rules), default=0)):
        steady = bout.luck.happens(model.passes("mind"))
        bout.gain(side, steady)
        bout.tell(side, "keeps its feet, and gains ✪" if steady else "stumbles")
        bout.distance = to = to if steady else min(max(to, at.distance - short), at.distance + short)
    if action.kind == "withdraw" and (weapon := bout.tactics.free_strike(at)[1]):
        bout.distance = at.distance
        bout.tell(side, "turns to withdraw")
        bout.attack(1 - side, weapon, FLEEING, "makes a free strike")
        if bout.ending() or bout.conditions[side].helpless or bout.conditions[side].down:
            return
        bout.distance = max(bout.distance, to)
    bout.tell(side, "stands up" if action.kind == "stand" else f'{action.kind}s to {bout.distance}" apart')
