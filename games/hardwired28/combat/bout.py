"""One step of a duel: each method carries out one kind of Task."""

from typing import NamedTuple

from ...combat.duel import Luck
from ...combat.tracks import After, Loss
from ..effects import Outcome
from ..values import Damage
from .combatants import ENGAGED, most
from .condition import POWER, Condition, suffered
from .contest import NO_LOSS, contest, damage_roll, passes, with_outcome
from .exchange import SCATTER_STILL_HITS, Blow, Exchange, Setting
from .tactics import Scene, Tactics, Task

_TO_THE_EDGE = 12  # Inches, from the middle of the board.
_FARTHEST = 24
_ONE_ATTACK = Outcome(attacks=1)


class Position(NamedTuple):
    inches: int
    conditions: tuple[Condition, Condition]
    agenda: tuple[Task, ...] = ()  # What is left of the round.


class Bout:
    def __init__(
        self, tactics: Tactics, names: tuple[str, str], position: Position, bands: tuple[int, int], luck: Luck
    ) -> None:
        self.tactics, self.models, self.names, self.bands, self.luck = tactics, tactics.models, names, bands, luck
        self.inches, self.conditions, self.agenda = position.inches, list(position.conditions), position.agenda
        self.losses: list[Loss | None] = [None, None]

    @property
    def scene(self) -> Scene:
        return Scene(self.inches, (self.conditions[0], self.conditions[1]), self.bands)

    def after(self) -> After[Position]:
        return After(Position(self.inches, (self.conditions[0], self.conditions[1]), self.agenda), *self.losses)

    def say(self, side: int, deed: str, *details: object) -> None:
        if self.luck.narrating:
            self.luck.say(f"  {self.names[side]} {deed.format(*details)}.")

    def activate(self, task: Task) -> None:
        if bleeds := self.conditions[task.side].bleeds:
            self.say(task.side, "bleeds")
            self.losses[task.side] = damage_roll(Damage(bonus=bleeds))
            self._next(Task("choose", task.side))
        else:
            self.choose(task)

    def choose(self, task: Task) -> None:
        side, was = task.side, self.conditions[task.side]
        if was.stunned or was.trap or was.next_activation or was.until_activation:
            self.conditions[side] = was._replace(stunned=False, trap=None, next_activation=0, until_activation=0)
        if was.stunned:
            self.say(side, "misses its activation")
            return
        if was.fled is not None and not self._rallies(side, was.next_activation):
            tasks: tuple[Task, ...] = (*self.tactics.free_attack(self.scene, side), Task("flee", side))
        else:
            tasks = self._planned(side, was.next_activation)
        if was.trap and any(each.do in ("move", "flee") for each in tasks):
            self.say(side, "springs the trap by moving")
            self.losses[side] = damage_roll(was.trap)
        self._next(*tasks)

    def move(self, task: Task) -> None:
        before, self.inches = self.inches, max(self.inches - task.number, ENGAGED)
        if self.inches != before:
            self.say(task.side, "charges" if self.inches == ENGAGED else 'moves to {}" away', self.inches)

    def flee(self, task: Task) -> None:
        condition = self.conditions[task.side]
        speed = self.tactics.speed(task.side, condition)
        self.conditions[task.side] = condition._replace(fled=(condition.fled or 0) + speed)
        self._part(speed)
        self.say(task.side, 'Flees {}"', speed)

    def has_left(self, side: int) -> bool:
        return (self.conditions[side].fled or 0) >= _TO_THE_EDGE

    def pick_up(self, task: Task) -> None:
        condition = self.conditions[task.side]
        weapon = min(condition.dropped)
        self.conditions[task.side] = condition._replace(dropped=condition.dropped - {weapon})
        self.say(task.side, "picks up its {}", self.models[task.side].weapons[weapon].attack.name)

    def use(self, task: Task) -> None:
        item, condition = self.models[task.side].consumables[task.number], self.conditions[task.side]
        self.conditions[task.side] = condition._replace(used=condition.used | {task.number})
        self.say(task.side, "uses its {}", item.name)
        self._befall(task.side, item.outcome)

    def cast(self, task: Task) -> None:
        side, caster, target = task.side, self.models[task.side], self.models[1 - task.side]
        assert caster.power and caster.power_fumble
        mine, theirs = self.conditions[side], self.conditions[1 - side]
        steps = mine.wits + task.steps + self._spend_next_attack(side)
        roll = contest(caster.attributes.wits, target.attributes.wits, steps, theirs.wits + theirs.until_activation)
        outcome = self.luck.pick({"it works": roll.wins, **{key: roll.outcomes[key] for key in ("miss", "fumble")}})
        self.say(side, "Casts {}, {}: {}", caster.power.name, roll, outcome)
        if outcome == "it works":
            self._befall(1 - side, caster.power.outcome)
        elif outcome == "fumble":
            result = self.luck.pick(caster.power_fumble.chances(roll, "fumble"))
            self.say(side, "rolls a Fumble: {}", result.name)
            self._befall(side, result.outcome, POWER if result.outcome.weapon == "destroyed" else None)

    def strike_free(self, task: Task) -> None:
        self.say(task.side, "has a free attack")
        self.strike(task, may_riposte=False)

    def strike(self, task: Task, may_riposte: bool = True) -> None:
        side, weapon = task.side, self.models[task.side].weapons[task.number]
        # The first attack of a Frenzy may have cost the weapon, or thrown the target out of reach.
        if task.number not in self.tactics.held(side, self.conditions[side]) or self.inches > weapon.reach:
            return
        setting = Setting(self.inches, task.steps + self._spend_next_attack(side), task.moved, False, task.overcharged)
        exchange = self.tactics.exchange(self.scene, side, task.number, setting, may_riposte)
        outcome = self.luck.pick(exchange.contest.shares)
        if outcome == "fumble" and not exchange.can_fumble:
            outcome = "miss"
        told = "the Riposte lands" if exchange.riposte and outcome == "miss" else outcome
        how = " overcharged" * task.overcharged + ", into a Riposte" * bool(exchange.riposte)
        self.say(side, "attacks with {}{}, {}: {}", weapon.attack.name, how, exchange.contest, told)
        if exchange.is_grenade:
            self._explode(task, exchange.blow, outcome)
        else:
            self._resolve(task, exchange, outcome)

    def critical(self, task: Task) -> None:
        assert task.exchange
        target, result = 1 - task.side, self.luck.pick(task.exchange.criticals())
        self.say(target, "suffers a Critical: {}", result.name)
        self._land(target, task.exchange.blow, task.exchange.blow.maximum(result.outcome))
        self._mark(target, result.outcome)

    def fumble(self, task: Task) -> None:
        assert task.exchange
        blow, result = task.exchange.blow, self.luck.pick(task.exchange.fumbles())
        self.say(task.side, "rolls a Fumble: {}", result.name)
        if result.outcome.own_damage:
            self.losses[task.side] = blow.backfire(maximum=result.outcome.own_damage == "maximum")
        self._befall(task.side, result.outcome, None if blow.weapon.is_improvised else task.number)

    def _next(self, *tasks: Task) -> None:
        self.agenda = tasks + self.agenda

    def _rallies(self, side: int, steps: int) -> bool:
        model, condition = self.models[side], self.conditions[side]
        reroll = bool(most(model.all_effects, "reroll_wits"))
        if not self.luck.happens(passes(model.attributes.wits, condition.wits + steps, reroll=reroll)):
            return False
        self.conditions[side] = condition._replace(fled=None)
        self.say(side, "stops Fleeing")
        return True

    def _planned(self, side: int, steps: int) -> tuple[Task, ...]:
        action = _ONE_ATTACK
        if behaviour := self.models[side].behaviour:
            rolled = self.luck.pick(behaviour[self.inches <= ENGAGED])
            self.say(side, "rolls {}", rolled.name)
            action = rolled.outcome
        plan = self.tactics.plan(self.scene, side) if action.attacks else ()
        tasks: list[Task] = []
        for task in plan:
            if task.do == "strike":
                tasks += [task._replace(steps=steps + action.attack_tiers)] * action.attacks
            else:
                tasks.append(task._replace(steps=steps) if task.do == "cast" else task)
        return tuple(tasks)

    def _spend_next_attack(self, side: int) -> int:
        if steps := self.conditions[side].next_attack:
            self.conditions[side] = self.conditions[side]._replace(next_attack=0)
        return steps

    def _resolve(self, task: Task, exchange: Exchange, outcome: str) -> None:
        side, target = task.side, 1 - task.side
        if self.conditions[target].next_defense and not exchange.riposte:
            self.conditions[target] = self.conditions[target]._replace(next_defense=0)
        if outcome in ("critical", "fumble"):
            self._next(Task(outcome, side, task.number, exchange=exchange))
        if outcome in ("hit", "double"):
            self._land(target, exchange.blow, exchange.blow.rolled if outcome == "hit" else exchange.blow.maximum())
        elif outcome != "critical" and exchange.riposte:
            self._land(side, exchange.riposte, exchange.riposte.rolled)

    def _explode(self, task: Task, blow: Blow, outcome: str) -> None:
        condition = self.conditions[task.side]
        self.conditions[task.side] = condition._replace(lost=condition.lost | {task.number})
        if outcome == "fumble":
            self._land(task.side, blow, blow.backfire(maximum=False))
        elif outcome != "miss" or self.luck.happens(SCATTER_STILL_HITS):
            self._land(1 - task.side, blow, blow.rolled)

    def _land(self, side: int, blow: Blow, loss: Loss) -> None:
        self.losses[side] = loss
        for outcome in blow.inflicts:
            self._mark(side, outcome)
        # Knockback is a choice, and helps only to keep a model with no gun away from a shooter.
        if blow.knockback and blow.weapon.kind == "ranged" and not self.tactics.weapons(self.scene, side, "ranged"):
            self._part(blow.knockback)
            self.say(side, 'is knocked back to {}" away', self.inches)

    def _befall(self, side: int, outcome: Outcome, weapon: int | None = None) -> None:
        if outcome.out or outcome.damage:
            self.losses[side] = with_outcome(self.losses[side] or NO_LOSS, outcome)
        self._mark(side, outcome, weapon)

    def _mark(self, side: int, outcome: Outcome, weapon: int | None = None) -> None:
        """All of an outcome but its damage, which a hit carries with its own."""
        if outcome.weapon and weapon is None:
            weapon = self._weapon_in_use(side)
        self.conditions[side] = suffered(self.models[side], self.conditions[side], outcome, weapon)
        if outcome.pushed:
            self._part(self.luck.pick(damage_roll(outcome.pushed).shares))

    def _weapon_in_use(self, side: int) -> int | None:
        kinds = ("melee", "ranged") if self.inches <= ENGAGED else ("ranged", "melee")
        held = (number for kind in kinds for number in self.tactics.weapons(self.scene, side, kind))
        return next((number for number in held if not self.models[side].weapons[number].is_improvised), None)

    def _part(self, inches: int) -> None:
        self.inches = min(self.inches + inches, _FARTHEST)
