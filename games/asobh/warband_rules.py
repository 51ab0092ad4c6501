"""The rules for a whole warband: a small function for each."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from ...core.codes import OVER_LIMIT
from ...core.diagnostics import Place, Report
from ...core.names import join_words, name_key
from . import codes
from .labels import title_of
from .warband import Member, Warband, count_of


def within_limit(warband: Warband, report: Report) -> None:
    total, limit = warband.total, warband.limit
    if total is not None and limit is not None and total > limit:
        message = f"The warband costs {total} points, {total - limit} over its limit of {limit}."
        fix = "Drop a model, raise `limit`, or agree on `allow: [over-limit]`."
        report.add(OVER_LIMIT, warband.limit_place, message, fix, codes.heading("Select Your Figures"))


def personalities_within_half(warband: Warband, report: Report) -> None:
    spent, most, members = warband.personality_points, warband.personality_limit, warband.personalities
    if most is not None and spent > most:
        names = _names(members)
        message = f"Personalities ({names}) cost {spent} points; with a limit of {warband.limit} the most is {most}."
        place = _first_past(most, members, [member.points for member in members])
        report.add(codes.PERSONALITY_LIMIT, place, message, "Drop a Personality, or remove its (P) traits.")


def rare_profiles_within_limit(warband: Warband, report: Report) -> None:
    for members in warband.by_profile():
        profile, count = members[0].profile, count_of(members)
        for ability in profile.abilities:
            if (most := ability.most_of_profile) is not None and count > most:
                message = f"The warband has {count} of {profile.name}, and {title_of(ability)} allows {most}."
                report.add(codes.TOO_MANY_MODELS, _first_model_past(most, members), message, f"Keep {most}.")


def rare_traits_within_limit(warband: Warband, report: Report) -> None:
    for name, most in {ability.name: ability.warband.max_models for ability in warband.abilities}.items():
        if most is None:
            continue
        members = [member for member in warband.members if member.profile.has(name)]
        if (count := count_of(members)) > most:
            message = f"{count} models have {name} ({_names(members)}); the most in a warband is {most}."
            report.add(codes.TOO_MANY_MODELS, _first_model_past(most, members), message, f"Leave it on {most}.")


def swarms_are_whole(warband: Warband, report: Report) -> None:
    for members in warband.by_profile() if warband.complete else ():
        profile, count = members[0].profile, count_of(members)
        for ability in profile.abilities:
            if (least := ability.warband.min_of_profile) is not None and count < least:
                message = f"The warband has {count} of {profile.name}, and {ability.name} needs at least {least}."
                report.add(codes.TOO_FEW_MODELS, members[0].place, message, f"Give it `count: {least}` or more.")


def has_needed_comrades(warband: Warband, report: Report) -> None:
    for member, *_ in warband.by_profile() if warband.complete else ():
        for ability in member.profile.abilities:
            needs = ability.warband.needs
            if needs and not any(other.profile.has(*needs) for other in warband.members):
                wanted = join_words(needs, "or")
                message = f"{member.profile.name} has {ability.name}, which needs a model with {wanted} in the warband."
                report.add(codes.WARBAND_NEEDS_TRAIT, member.place, message, f"Add a model with {wanted}.")


def one_pick_for_each_choice(warband: Warband, report: Report) -> None:
    for member in warband.members:
        name, choices = member.profile.name, [slot for slot in member.offered.spell_slots if len(slot) > 1]
        for pick in member.picks:
            if not any(pick in slot for slot in choices):
                message = f"{name} always has {pick.name}, so it is not a choice."
                report.add(codes.INVALID_SPELL_CHOICE, pick.place, message, "Remove it from `choose`.")
        for slot in choices:
            if len(picks := [pick for pick in dict.fromkeys(member.picks) if pick in slot]) > 1:
                message = f"{name} takes {join_words((pick.name for pick in picks), 'or')}, but only one."
                report.add(codes.INVALID_SPELL_CHOICE, picks[1].place, message, "Keep one of them in `choose`.")


def keeps_to_its_faction(warband: Warband, report: Report) -> None:
    for member, *_ in warband.by_profile() if warband.faction else ():
        profile = member.profile
        if profile.faction and name_key(profile.faction) != name_key(warband.faction):
            message = f"{profile.name} is of the {profile.faction}, and the warband keeps to the {warband.faction}."
            report.add(codes.MIXED_FACTIONS, member.place, message, "Choose another profile, or remove `faction`.")


def _names(members: Sequence[Member]) -> str:
    return ", ".join(dict.fromkeys(member.profile.name for member in members))


def _first_past(most: int, members: Sequence[Member], amounts: Sequence[int]) -> Place:
    """The line at which a running total passes its limit."""
    return next(member.place for member, total in zip(members, accumulate(amounts), strict=True) if total > most)


def _first_model_past(most: int, members: Sequence[Member]) -> Place:
    return _first_past(most, members, [member.count for member in members])


WARBAND_RULES: tuple[Callable[[Warband, Report], None], ...] = (
    within_limit,
    personalities_within_half,
    rare_profiles_within_limit,
    rare_traits_within_limit,
    swarms_are_whole,
    has_needed_comrades,
    one_pick_for_each_choice,
    keeps_to_its_faction,
)
