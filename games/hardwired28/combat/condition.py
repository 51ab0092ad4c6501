"""All that can change about a model in a duel, other than its Health."""

from functools import lru_cache
from typing import NamedTuple

from ..effects import Outcome
from ..values import TIERS, Damage, Tier
from .combatants import Combatant
from .exchange import Form

POWER = -1  # Stands among the weapons' numbers for the model's power.
_ROUNDS_DOOMED = 2  # This one and the next.


class Condition(NamedTuple):
    combat: int = 0
    defense: int = 0
    wits: int = 0
    ranged: int = 0
    move: int = 0
    armour: int = 0
    bleeds: int = 0
    poisoned: int = 0
    doomed: int = 0  # The ends of rounds until it is Out of Action.
    fled: int | None = None  # The inches that it has run, if it is Fleeing.
    stunned: bool = False
    advances: bool = False
    trap: Damage | None = None
    next_activation: int = 0
    until_activation: int = 0
    next_attack: int = 0
    next_cast: int = 0
    next_defense: int = 0
    against_shots: int = 0
    screened: bool = False  # Its smoke hangs between the two. This and the next end with the round.
    hastened: bool = False  # It has been given more activations.
    dropped: frozenset[int] = frozenset()  # Weapons by number, as in `lost`.
    lost: frozenset[int] = frozenset()
    used: frozenset[int] = frozenset()  # Consumables.

    def form(self, band: int) -> Form:
        defense = self.defense + self.until_activation + self.next_defense
        return Form(self.combat + self.until_activation, defense, self.ranged, self.armour, band, self.against_shots)

    def activated(self) -> "Condition":
        """Without all that waits for its activation, or lasts until then."""
        if self.stunned or self.advances or self.trap or self.next_activation or self.until_activation:
            self = self._replace(stunned=False, advances=False, trap=None, next_activation=0, until_activation=0)
        return self._replace(against_shots=0) if self.against_shots else self

    def is_helped_by(self, remedy: Outcome) -> bool:
        return bool(
            (self.bleeds and (remedy.cures or remedy.stops_bleeding))
            or ((self.poisoned or self.doomed) and (remedy.cures or remedy.cures_poison))
            or (min(self.combat, self.defense) < 0 and remedy.cures)
        )


def in_hand(model: Combatant, condition: Condition) -> list[int]:
    """The numbers of the weapons that it can use. With none for melee, the last is its best improvised attack."""
    gone = condition.dropped | condition.lost
    held = [n for n, weapon in enumerate(model.weapons) if not weapon.is_improvised and n not in gone]
    types = {"", *(model.weapons[n].attack.type for n in held)}
    improvised = [n for n, weapon in enumerate(model.weapons) if weapon.is_improvised and weapon.needs in types]
    return held if "melee" in types else held + improvised[-1:]


def suffered(model: Combatant, condition: Condition, outcome: Outcome, weapon: int | None) -> Condition:
    """`weapon` is the one at risk. A lasting loss stops at 2d4, and a passing one does not add to another."""
    after, attributes = _changed(condition, outcome, weapon), model.attributes
    if not (outcome.combat or outcome.defense or outcome.wits or outcome.ranged or outcome.move or outcome.armour):
        return after
    return after._replace(
        combat=max(after.combat + outcome.combat, _floor(attributes.combat)),
        defense=max(after.defense + outcome.defense, _floor(attributes.defense)),
        wits=max(after.wits + outcome.wits, _floor(attributes.wits)),
        ranged=max(after.ranged + outcome.ranged, -len(TIERS)),
        move=max(after.move + outcome.move, -model.move),
        armour=max(after.armour + outcome.armour, -model.armour),
    )


@lru_cache(maxsize=1 << 14)
def _changed(now: Condition, outcome: Outcome, weapon: int | None) -> Condition:
    if outcome.cures:
        healed = {key: max(getattr(now, key), 0) for key in ("combat", "defense", "wits", "ranged", "move", "armour")}
        now = now._replace(**healed)  # type: ignore[arg-type]
    if outcome.cures or outcome.stops_bleeding:
        now = now._replace(bleeds=0)
    if outcome.cures or outcome.cures_poison:
        now = now._replace(poisoned=0, doomed=0)
    at_risk = frozenset(() if weapon is None else (weapon,))
    return now._replace(
        bleeds=max(now.bleeds, outcome.bleeds),
        poisoned=max(now.poisoned, outcome.poisons),
        doomed=now.doomed or _ROUNDS_DOOMED * outcome.doomed,
        fled=0 if outcome.flees and now.fled is None else now.fled,
        stunned=now.stunned or outcome.loses_activation,
        advances=now.advances or outcome.advances,
        trap=outcome.trap or now.trap,
        next_activation=outcome.next_activation or now.next_activation,
        until_activation=outcome.until_activation or now.until_activation,
        next_attack=outcome.next_attack or now.next_attack,
        next_cast=outcome.next_cast or now.next_cast,
        against_shots=outcome.against_shots or now.against_shots,
        next_defense=outcome.next_defense or now.next_defense,
        dropped=now.dropped | at_risk if outcome.weapon == "dropped" else now.dropped,
        lost=now.lost | at_risk if outcome.weapon == "destroyed" else now.lost,
    )


def _floor(tier: Tier) -> int:
    return -TIERS.index(tier.sides)
