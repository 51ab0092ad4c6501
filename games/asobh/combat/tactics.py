"""The one policy by which both sides of a duel play."""

from functools import cache

from ....core.language import marked
from . import checks, magic
from .blows import Blow, hands, shot
from .combatants import FOR_GOOD, SHORT, STICKS, Combatant, Figure, Power, Weapon
from .contest import DEFENDER, Hand, Result, contest

POLICY = marked(
    "They start 2×Long apart on open ground and roll for initiative. Each activates on three dice (two if standing "
    "in melee) and always reacts. It stands up, then casts or shoots if that can do harm, or else charges; it aims or "
    "makes a Power Blow when it has the actions. All but shooters and casters follow up, and nobody leaves a melee. "
    "A model loses when Out-of-Action, routed, asleep or held."
)
# What a result is worth, against 1 for ending the duel.
_WORTH = {Result.RECOILS: 0.05, Result.PRONE: 0.3, Result.OUT: 1.0, Result.GRUESOME: 1.0}
_EFFECT_WORTH = {"disabled": 1.0, "prone": 0.3, "morale": 0.15}


def dice(own: Figure, gap: int) -> int:
    if own.is_berserk:
        return checks.MOST_DICE
    if own.status.staggering:
        return 1 + own.rules.hero
    return checks.MOST_DICE if gap or own.status.prone or own.rules.many_blows else 2


def reacts(own: Figure) -> bool:
    """A Staggering model does not risk the dice."""
    return not (own.rules.unreactive or own.status.staggering)


def melee_blow(own: Figure, foe: Figure, actions: int, charging: bool, repeated: bool) -> Blow:
    bonus = own.status.melee_bonus
    blow, rules = Blow(charging=charging, repeated=repeated, magical=bool(bonus), modifier=bonus), own.rules
    if actions < 2 or (rules.many_blows and not rules.heavy):
        return blow
    strong, double = blow._replace(strong=not rules.puny), blow._replace(double_strike=True)
    return max((strong, double), key=lambda each: worth(own, foe, each)) if rules.double_strike else strong


def worth(own: Figure, foe: Figure, blow: Blow | None) -> float:
    """The harm that it may do, less the harm that it risks."""
    return _net_worth(*hands(own, foe, blow)) if blow else 0


@cache
def _net_worth(attack: Hand, defence: Hand) -> float:
    verdicts = contest(attack, defence).items()
    signed = ((each.result, odds if each.loser == DEFENDER else -odds) for each, odds in verdicts if each.result)
    return sum(_WORTH[result] * float(odds) for result, odds in signed)


def main_weapon(model: Combatant) -> Weapon | None:
    """Of several, the one that reaches furthest."""
    return max(model.weapons, key=lambda weapon: STICKS[weapon.rule.stick], default=None)


def useful_weapon(own: Figure, foe: Figure) -> Weapon | None:
    weapon = main_weapon(own.model)
    if weapon is None or own.is_berserk or own.status.unready == FOR_GOOD:
        return None
    best = shot(own, weapon.rule, STICKS[weapon.rule.stick], aimed=not weapon.rule.thrown)
    return weapon if worth(own, foe, best) else None


def spell_worth(own: Figure, foe: Figure, spell: Power, power: int, gap: int) -> float:
    effect, sticks = spell.rule.effect, magic.sticks_to(spell, power, gap)
    if effect in magic.HARMLESS or sticks is None or magic.is_immune(foe, spell, own):
        return 0
    if effect == "attack":
        return worth(own, foe, magic.spell_blow(spell, power, sticks))
    if effect == "prone" and foe.status.prone:
        return 0
    return _EFFECT_WORTH[effect] * float(magic.takes_hold(foe, spell, power))


def spell_to_declare(own: Figure, foe: Figure, gap: int) -> int | None:
    """A shield against a shooter; else the spell that does most from here; else weather, or a boon for melee."""
    if not gap or own.is_berserk:
        return None
    silenced = own.status.silenced or "counter" in own.status.this_turn
    known = {index: each for index, each in enumerate(own.model.powers) if not (each.is_spell and silenced)}
    for index, spell in known.items():
        if spell.rule.effect == "missile-shield" and not own.status.missile_shield and useful_weapon(foe, own):
            return index
    values = {
        index: tuple(sum(spell_worth(own, foe, spell, power, at) for power in (1, 2, 3)) for at in (gap, SHORT))
        for index, spell in known.items()
    }
    if useful := [index for index, value in values.items() if any(value)]:
        return max(useful, key=values.__getitem__)
    if gap <= 2 * own.model.move:
        return None
    wanted = {
        "weather": not (own.status.sight or own.status.veil or useful_weapon(own, foe)) and useful_weapon(foe, own),
        "melee-bonus": not own.status.melee_bonus,
    }
    return next((index for index, each in known.items() if wanted.get(each.rule.effect)), None)


def keeps_away(own: Figure, foe: Figure) -> bool:
    """Whether it would rather shoot or cast than charge."""
    weapon = useful_weapon(own, foe)
    index = spell_to_declare(own, foe, SHORT)
    casts = index is not None and own.model.powers[index].rule.effect not in magic.HARMLESS
    return casts or (weapon is not None and not weapon.rule.thrown)
