"""Codes for changes that the customising rules do not allow."""

from ....core.diagnostics import Code

RULE = 'Core Rulebook, "Customising Stars & Co-Stars"'
_DON = "game: 7tv\nprofiles:\n  - {name: Don, based_on: %s, %s}\n"
CANNOT_CUSTOMISE = Code(
    "cannot-customise",
    "The rules have no price for this change: its base is no Star or Co-Star, or the statistic cannot move that way.",
    RULE,
    failing=_DON % ("Kingpin", "adjust: {health: +1}"),
    passing=_DON % ("Kingpin", "adjust: {defence: +1}"),
)
TOO_MANY_CHANGES = Code(
    "too-many-changes",
    "A customised profile has more changes of one kind than the rules allow.",
    RULE,
    house_rule=True,
    failing=_DON % ("Kingpin", "adjust: {fight: +1, mind: +1, body: +1}"),
    passing=_DON % ("Kingpin", "adjust: {fight: +1, mind: +1}"),
)
EFFECT_NOT_OFFERED = Code(
    "effect-not-offered",
    "A new special effect is neither in the rulebook's list for customising nor among the file's own `abilities`.",
    RULE,
    failing=_DON % ("Kingpin", "add_effects: [Plan B]"),
    passing=_DON % ("Kingpin", "add_effects: [Dodge]"),
)
ATTACK_NOT_OFFERED = Code(
    "attack-not-offered",
    "A new attack lies outside the profile's genres, or replaces one of another type.",
    RULE,
    house_rule=True,
    failing=_DON % ("Kingpin", "add_attacks: [Blaster]"),
    passing=_DON % ("Kingpin", "add_attacks: [Shotgun]"),
)
