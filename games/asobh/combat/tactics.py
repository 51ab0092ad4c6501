"""The one policy by which both sides of a duel play."""

from ....core.language import marked
from . import checks, magic
from .blows import Blow, hands, shot
from .combatants import FOR_GOOD, SHORT, STICKS, Combatant, Figure, Power, Weapon
from .contest import DEFENDER, Result, contest

POLICY = marked(
    "They start 2×Long apart on open ground and roll for initiative. Each activates on three dice (two if standing "
    "in melee) and always reacts. It stands up, then casts or shoots if that can do harm, or else charges; it aims or "
    "makes a Power Blow when it has the actions. Only chargers follow up, and nobody leaves a melee. A model loses "
    "when Out-of-Action, routed, asleep or held."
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
    choices = [blow._replace(double_strike=True)] * rules.double_strike + [blow._replace(strong=True)] * (
        not rules.puny
    )
    return max(choices, key=lambda each: worth(own, foe, each)) if len(choices) > 1 else (*choices, blow)[0]


def worth(own: Figure, foe: Figure, blow: Blow | None) -> float:
    verdicts = contest(*hands(own, foe, blow)).items() if blow else ()
    return sum(_WORTH[each.result] * float(odds) for each, odds in verdicts if each.result and each.loser == DEFENDER)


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
    if effect in magic.ON_SELF or sticks is None or magic.is_immune(foe, spell, own):
        return 0
    if effect == "attack":
        return worth(own, foe, magic.spell_blow(spell, power, sticks))
    if effect == "prone" and foe.status.prone:
        return 0
    return _EFFECT_WORTH[effect] * float(magic.takes_hold(foe, spell, power))


def spell_to_declare(own: Figure, foe: Figure, gap: int) -> int | None:
    """A ward or boon that it lacks, or else the spell that does most from here, at any Power."""
    if not gap or own.is_berserk:
        return None
    known = {index: each for index, each in enumerate(own.model.powers) if not (each.is_spell and own.status.silenced)}
    for index, spell in known.items():
        if spell.rule.effect == "missile-shield" and not own.status.missile_shield and useful_weapon(foe, own):
            return index
    values = {
        index: tuple(sum(spell_worth(own, foe, spell, power, at) for power in (1, 2, 3)) for at in (gap, SHORT))
        for index, spell in known.items()
    }
    if useful := [index for index, value in values.items() if any(value)]:
        return max(useful, key=values.__getitem__)
    has_time = gap > 2 * own.model.move and not own.status.melee_bonus
    return next((index for index, each in known.items() if has_time and each.rule.effect == "melee-bonus"), None)


def keeps_away(own: Figure, foe: Figure) -> bool:
    """Whether it would rather shoot or cast than charge."""
    weapon = useful_weapon(own, foe)
    index = spell_to_declare(own, foe, SHORT)
    casts = index is not None and own.model.powers[index].rule.effect not in magic.ON_SELF
    return casts or (weapon is not None and not weapon.rule.thrown)
