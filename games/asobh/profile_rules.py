"""The rules for building one profile: a small function for each."""

from collections.abc import Callable, Iterator
from itertools import combinations

from ...core.codes import COST_MISMATCH
from ...core.diagnostics import Report
from ...core.names import join_words, name_key
from ...core.records import Record
from . import codes
from .labels import TAG_WORDS, formula
from .model import LEADERSHIP, MAGIC_ITEM, Ability, Profile

HIGHEST_USUAL_COMBAT = 6
NON_COMBATANT_POINTS = 5


def stated_points_hold(profile: Profile, record: Record, report: Report) -> None:
    if record.get("points", profile.points) != profile.points:
        message = f"{profile.name} is stated at {record['points']} points, and the formula gives {profile.points}."
        fix = f"Write {profile.points}, or leave `points` out: {formula(profile)}."
        report.add(COST_MISMATCH, record.at("points"), message, fix, codes.heading("The Formula"))


def no_excluded_traits(profile: Profile, report: Report) -> None:
    for first, second in combinations(profile.abilities, 2):
        for one, other in ((first, second), (second, first)):
            if reason := _exclusion(one, other):
                message = f"{profile.name} has both {first.name} and {second.name}, and {reason}."
                report.add(codes.TRAITS_CONFLICT, second.place, message, "Remove one of them.")
                break


def _exclusion(ability: Ability, other: Ability) -> str:
    if other.is_among(ability.restrictions.excludes):
        return "they rule each other out"
    tag = next((tag for tag in ability.restrictions.excludes_tags if other.has_tag(tag)), None)
    return f"{ability.name} rules out {TAG_WORDS[tag]}" if tag else ""


def has_needed_traits(profile: Profile, report: Report) -> None:
    for ability in profile.abilities:
        for wanted in _unmet_needs(ability, profile):
            message = f"{profile.name} has {ability.name}, which needs {wanted}."
            report.add(codes.NEEDS_TRAIT, ability.place, message, f"Add {wanted}, or remove {ability.name}.")


def _unmet_needs(ability: Ability, profile: Profile) -> Iterator[str]:
    names, tags = ability.restrictions.needs, ability.restrictions.needs_tags
    if names and not profile.has(*names):
        yield join_words(names, "or")
    if tags and not any(other.has_tag(*tags) for other in profile.abilities if other is not ability):
        yield join_words((TAG_WORDS[tag] for tag in tags), "or")
    if ability.has_tag(MAGIC_ITEM) and not profile.is_personality:
        yield TAG_WORDS["personality"]


def statistics_allow_traits(profile: Profile, report: Report) -> None:
    for ability in profile.abilities:
        for actual, bound in _broken_bounds(ability, profile):
            message = f"{profile.name} has {actual}, and {ability.name} needs {bound}."
            report.add(codes.TRAIT_NOT_ALLOWED, ability.place, message, f"Give it {bound}, or remove {ability.name}.")


def _broken_bounds(ability: Ability, profile: Profile) -> Iterator[tuple[str, str]]:
    best, most = ability.restrictions.best_quality, ability.restrictions.max_combat
    if best is not None and profile.quality < best:
        yield f"Quality {profile.quality}+", f"Quality {best}+ or worse"
    if most is not None and profile.combat > most:
        yield f"Combat {profile.combat}", f"Combat {most} or less"


def faction_allows_traits(profile: Profile, report: Report) -> None:
    for ability in profile.abilities:
        if name_key(profile.faction) in map(name_key, ability.restrictions.excludes_factions):
            message = f"{profile.name} is of the {profile.faction}, who cannot take {ability.name}."
            report.add(codes.TRAIT_NOT_ALLOWED, ability.place, message, f"Remove {ability.name}.")


def one_leadership_trait(profile: Profile, report: Report) -> None:
    traits = [trait for trait in profile.traits if trait.has_tag(LEADERSHIP)]
    if len(traits) > 1:
        message = f"{profile.name} has {join_words(trait.name for trait in traits)}; one leadership trait is the most."
        report.add(codes.TWO_LEADERSHIP_TRAITS, traits[1].place, message, "Keep one of them.")


def spells_need_a_caster(profile: Profile, report: Report) -> None:
    if profile.spells and not profile.is_caster:
        message = f"{profile.name} knows {join_words(spell.name for spell in profile.spells)}, but is no Spell-caster."
        fix = "Add Spell-caster to its traits: it costs nothing, and makes the model a Personality."
        report.add(codes.NEEDS_TRAIT, profile.spells[0].place, message, fix, codes.heading("Magic"))


def within_spell_limit(profile: Profile, report: Report) -> None:
    known, most = len(profile.spell_slots), profile.most_spells
    if known > most:
        message = f"{profile.name} knows {known} spells; with Quality {profile.quality}+ its limit is {most}."
        memory = "" if profile.has("Increased Spell Memory") else ", or add Increased Spell Memory for two more"
        report.add(codes.TOO_MANY_SPELLS, profile.spell_slots[most][0].place, message, f"Keep {most}{memory}.")


def parameters_are_given(profile: Profile, report: Report) -> None:
    for ability in profile.abilities:
        if ability.parameter and ability.value is None:
            lack, example = ("a number", "3") if ability.parameter == "number" else ("its words in brackets", "(Orcs)")
            message = f"{profile.name} has {ability.name} without {lack}, so its card says X."
            report.add(codes.MISSING_PARAMETER, ability.place, message, f"Write it like {ability.name} {example}.")


def traits_suit_combat(profile: Profile, report: Report) -> None:
    for ability in profile.abilities:
        if (most := ability.advice.max_combat) is not None and profile.combat > most:
            message = f"{profile.name} has {ability.name} with Combat {profile.combat}; {most} is the most advised."
            report.add(codes.ILL_ADVISED, ability.place, message, f"Lower its Combat to {most}.")


def traits_suit_each_other(profile: Profile, report: Report) -> None:
    for first, second in combinations(profile.abilities, 2):
        if second.is_among(first.advice.avoid) or first.is_among(second.advice.avoid):
            message = f"{profile.name} pays for both {first.name} and {second.name}, which do not work together."
            report.add(codes.ILL_ADVISED, second.place, message, "Remove one of them.")


def usual_combat(profile: Profile, report: Report) -> None:
    if profile.combat > HIGHEST_USUAL_COMBAT:
        message = f"{profile.name} has Combat {profile.combat}, and more than {HIGHEST_USUAL_COMBAT} is unusual."
        fix = f"Check the value. If it is meant, add `allow: [{codes.HIGH_COMBAT.name}]`."
        report.add(codes.HIGH_COMBAT, profile.place, message, fix)


def is_a_combatant(profile: Profile, report: Report) -> None:
    if profile.points is not None and profile.points <= NON_COMBATANT_POINTS:
        message = (
            f"{profile.name} costs {profile.points}; at {NON_COMBATANT_POINTS} points or less it is a non-combatant."
        )
        fix = f"Make it dearer. For a scenario's villagers or hostages, add `allow: [{codes.NON_COMBATANT.name}]`."
        report.add(codes.NON_COMBATANT, profile.place, message, fix)


PROFILE_RULES: tuple[Callable[[Profile, Report], None], ...] = (
    no_excluded_traits,
    has_needed_traits,
    statistics_allow_traits,
    faction_allows_traits,
    one_leadership_trait,
    spells_need_a_caster,
    within_spell_limit,
    parameters_are_given,
    traits_suit_combat,
    traits_suit_each_other,
    usual_combat,
    is_a_combatant,
)
