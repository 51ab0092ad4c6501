"""The faults that this game's rules report, each with its heading in the rulebook."""

from ...core.diagnostics import Code, Severity

_PROFILE = "game: asobh\nprofiles:\n  - {name: Trial, %s}\n"
_TRAITS = _PROFILE % "quality: 4, combat: 2, traits: [%s]"
_CASTER = _PROFILE % "quality: 6, combat: 1, traits: [%s], spells: [%s]"
_WARBAND = "game: asobh\nroster:\n  members: [%s]\n"


def heading(title: str) -> str:
    return f'Rulebook, "{title}"'


def _rule(name: str, summary: str, title: str, failing: str, passing: str, severity: Severity = "error") -> Code:
    return Code(name, summary, heading(title), severity, True, failing, passing)


TRAITS_CONFLICT = _rule(
    "traits-conflict",
    "A profile has two traits of which one rules out the other.",
    "Traits",
    _TRAITS % "Berserk, Dashing",
    _TRAITS % "Berserk, Fearless",
)
NEEDS_TRAIT = _rule(
    "needs-trait",
    "A trait needs another that the profile lacks, or a spell needs Spell-caster.",
    "Traits",
    _TRAITS % "Legendary Shot",
    _TRAITS % "Legendary Shot, Longbow",
)
TRAIT_NOT_ALLOWED = _rule(
    "trait-not-allowed",
    "A profile's Quality, Combat or faction bars one of its traits.",
    "Traits",
    _PROFILE % "quality: 3, combat: 2, traits: [Rabble]",
    _TRAITS % "Rabble",
)
TWO_LEADERSHIP_TRAITS = _rule(
    "two-leadership-traits",
    "A profile has more than one leadership (L) trait.",
    "Traits",
    _TRAITS % "Leader, Beastmaster",
    _TRAITS % "Leader",
)
TOO_MANY_SPELLS = _rule(
    "too-many-spells",
    "A model knows more spells than its rules allow.",
    "Magic",
    _CASTER % ("Spell-caster", "Blast, Fear, Mist"),
    _CASTER % ("Spell-caster, Increased Spell Memory", "Blast, Fear, Mist"),
)
MISSING_PARAMETER = _rule(
    "missing-parameter",
    "A trait such as Rare or Lethal lacks its number or its kind of foe, so its card cannot give it.",
    "Traits",
    _TRAITS % "Lethal",
    _TRAITS % "Lethal (Orcs)",
    "warning",
)
ILL_ADVISED = _rule(
    "ill-advised",
    "A trait is legal, but does not suit the profile's Combat or another of its traits.",
    "Traits",
    _PROFILE % "quality: 4, combat: 3, traits: [Assassin]",
    _TRAITS % "Assassin",
    "warning",
)
HIGH_COMBAT = _rule(
    "high-combat",
    "A profile's Combat is above 6, far past the rulebook's samples.",
    "The Formula",
    _PROFILE % "quality: 4, combat: 7",
    _PROFILE % "quality: 4, combat: 6",
    "warning",
)
NON_COMBATANT = _rule(
    "non-combatant",
    "A profile costs 5 points or less, which the rulebook keeps for special scenarios.",
    "Profiles",
    _PROFILE % "quality: 5, combat: 1",
    _PROFILE % "quality: 4, combat: 1",
    "warning",
)
PERSONALITY_LIMIT = _rule(
    "personality-limit",
    "A warband's Personalities cost more than half of its limit.",
    "Select Your Figures",
    _WARBAND % "{profile: Cave Troll, count: 4}",
    _WARBAND % "{profile: Cave Troll, count: 3}",
)
TOO_MANY_MODELS = _rule(
    "too-many-models",
    "A warband has more models of a Rare or Unique profile, or with a rare trait, than are allowed.",
    "Traits",
    _WARBAND % "{profile: Forest Guard, count: 4}",
    _WARBAND % "{profile: Forest Guard, count: 3}",
)
TOO_FEW_MODELS = _rule(
    "too-few-models",
    "A warband has fewer models of a profile than one of its traits needs, as with a Swarm of one base.",
    "Traits",
    _WARBAND % "Ranger, Bats",
    _WARBAND % "Ranger, Bats, Bats",
)
WARBAND_NEEDS_TRAIT = _rule(
    "warband-needs-trait",
    "A trait needs another somewhere in the warband, as a Subcommander needs a Leader.",
    "Traits",
    _TRAITS % "Subcommander" + "roster:\n  members: [Trial]\n",
    _TRAITS % "Subcommander" + "roster:\n  members: [Trial, Village Elder]\n",
)
INVALID_SPELL_CHOICE = _rule(
    "invalid-spell-choice",
    '`choose` takes two sides of one "or", or names a spell that is in no "or".',
    "Profiles",
    _WARBAND % "{profile: Spellcaster, choose: [Fireball, Lightning]}",
    _WARBAND % "{profile: Spellcaster, choose: [Fireball]}",
)
MIXED_FACTIONS = _rule(
    "mixed-factions",
    "A warband that keeps to one `faction` has a profile of another.",
    "Profiles",
    _WARBAND % "Ratman Warrior, Ranger" + "  faction: Ratmen\n",
    _WARBAND % "Ratman Warrior, Ranger",
    "warning",
)
