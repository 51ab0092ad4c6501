"""The policy that both sides follow: the plan for an activation that promises the most harm."""

from functools import cache

from ....core.language import marked
from . import checks
from .combatants import Status, Weapon
from .exchange import Circumstances, Condition, Exchange
from .position import Action, Duellist, Position, after, allowed, can_use, circumstances

POLICY = marked(
    'They start 12" apart in the open, with no props, spells or cards, and nobody is axed. Each gains its own ✪ and '
    "takes the actions that promise most harm. ✪ go first on statuses that stop or burn it, then on activating, "
    "other statuses, effects, and one stretch die a roll. Each steals the scene as soon as it can strike. "
    "A model that is Dominated, or Captured for good, loses."
)

# Harm is counted in Health. These weights are judgements, which only choose between plans.
_STATUS, _HAMPERING, _DISABLING, _FALL = 0.3, 0.45, 0.6, 0.25
_PLOT_POINT = 0.1
_NEXT_TURN = 0.5  # The weight of what it could do next turn from where it stops.
_INCH = 0.001  # So that a model with nothing in range walks on.
_SOONER = 0.999  # So that the best attack comes first, and an idle action not at all.
_FLEEING = Circumstances(defender_disadvantaged=True)


class Tactics:
    def __init__(self, duellists: tuple[Duellist, Duellist]) -> None:
        self._duellists = duellists
        # Remembered for this duel alone.
        self.exchange = cache(self._exchange)
        self._harm = cache(self._expected_harm)
        self._plan = cache(self._best_plan)
        self._outlook = cache(self._harm_next_turn)

    def choose(self, at: Position) -> Action | None:
        """None ends the activation."""
        dearest = sum(power.effect.plot_points for power in self._duellists[at.side].model.powers)
        return self._plan(at._replace(points=min(at.points, dearest)), True)[1]

    def would_attack(self, at: Position) -> bool:
        while (action := self.choose(at)) and not action.weapon:
            at = after(at, action)
        return action is not None

    def best_weapon(
        self, side: int, user: Condition, target: Condition, distance: int, kind: str, given: Circumstances
    ) -> tuple[float, Weapon | None]:
        """For an attack out of turn, with its promise."""
        enemy = self._duellists[1 - side]
        harms = [
            (self._harm(side, user, weapon, target, distance, given), weapon)
            for weapon in self._duellists[side].weapons
            if weapon.attack.type == kind and can_use(weapon, user, distance, enemy)
        ]
        return max((pair for pair in harms if pair[0] > 0), key=lambda pair: pair[0], default=(0, None))

    def free_strike(self, at: Position) -> tuple[float, Weapon | None]:
        """What the foe does to a model that withdraws."""
        if any(rule.no_free_strikes for rule in self._duellists[at.side].model.rules):
            return 0, None
        return self.best_weapon(1 - at.side, at.foe, at.me, at.distance, "fight", _FLEEING)

    def _exchange(self, side: int, user: Condition, weapon: Weapon, target: Condition, distance: int) -> Exchange:
        return Exchange(self._duellists[side].model, user, weapon, self._duellists[1 - side].model, target, distance)

    def _best_plan(self, at: Position, looks_ahead: bool) -> tuple[float, Action | None]:
        best: tuple[float, Action | None] = (0, None)
        if looks_ahead:
            best = (_NEXT_TURN * self._outlook(at.side, at.distance) - _FALL * at.me.down - _INCH * at.distance, None)
        for action in allowed(at, self._duellists[at.side], self._duellists[1 - at.side]):
            gain = self._gain(at, action)
            if gain > 0 or not action.weapon:
                worth = gain + _SOONER * self._plan(after(at, action), looks_ahead)[0] - _INCH / 10
                if worth > best[0]:
                    best = worth, action
        return best

    def _gain(self, at: Position, action: Action) -> float:
        gain = -_PLOT_POINT * action.power.effect.plot_points if action.power else 0.0
        if action.weapon:
            return gain + self._harm(at.side, at.me, action.weapon, at.foe, at.distance, circumstances(at, action))
        if action.kind == "stand":
            return _INCH * at.actions  # Better before an attack than after it.
        if action.kind == "regenerate" and action.power:
            return gain + float(checks.roll_chance(action.power.rule.regenerates_on))
        # Half the free strike: the foe would attack it next turn in any case.
        return gain - _NEXT_TURN * self.free_strike(at)[0] if action.kind == "withdraw" else gain

    def _harm_next_turn(self, side: int, distance: int) -> float:
        me, foe = (Condition(self._duellists[each].model.stat("health")) for each in (side, 1 - side))
        return self._plan(Position(side, me, foe, distance, 0, 2), False)[0]

    def _expected_harm(
        self, side: int, user: Condition, weapon: Weapon, target: Condition, distance: int, given: Circumstances
    ) -> float:
        exchange = self.exchange(side, user, weapon, target, distance)
        if exchange.unaffected and not weapon.automatic:
            return 0
        harm = sum(float(chance) * min(lost, target.health) for lost, chance in exchange.damage.items())
        harm += sum(float(chance) * _weight(status, target) for status, chance in exchange.statuses)
        if exchange.can_fall and not target.down:
            harm += _FALL if exchange.knocks_down else _FALL / 2 if exchange.push else 0
        return min(harm, target.health) * (1 if weapon.automatic else float(checks.hit_chance(exchange.strike(given))))


def _weight(status: Status, target: Condition) -> float:
    rule = status.rule
    if status in target.statuses:
        return 1
    if rule.captures or rule.changes_sides:
        return target.health
    return (
        _DISABLING
        if rule.helpless
        else _HAMPERING
        if rule.burns or rule.permanent or rule.removal_cost > 1
        else _STATUS
    )
