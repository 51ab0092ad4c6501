"""The rules of casting: one small function for each."""

from collections import Counter
from collections.abc import Callable

from ...core.codes import OVER_LIMIT
from ...core.diagnostics import Code, Report, Severity
from ...core.names import join_words, name_key, with_article
from .cast import Cast
from .model import Attack, Profile

Rule = Callable[[Cast, Report], None]


def _rule(
    name: str, summary: str, heading: str, failing: str, passing: str, keys: str = "", warning: bool = False
) -> Code:
    """A rule whose examples are casts of these members."""
    cast = "game: 7tv\nroster:\n" + (f"  {keys}\n" if keys else "") + "  members: [%s]\n"
    severity: Severity = "warning" if warning else "error"
    return Code(name, summary, f'Core Rulebook, "{heading}"', severity, True, cast % failing, cast % passing)


AFFILIATION_MISMATCH = _rule(
    "affiliation-mismatch",
    "A heroic or villainous cast holds a model of the other side, or a neutral cast a Star or Co-Star of either.",
    "Are You a Hero or a Villain?",
    "Secret Agent, Goon",
    "Secret Agent, Cop",
)
GENRE_MISMATCH = _rule(
    "genre-mismatch",
    "An Extra or vehicle shares no genre with any Star or Co-Star of the cast.",
    "Cast Mix",
    "Kingpin, Mutant",
    "Kingpin, Mad Scientist, Mutant",
)
NO_STAR = _rule(
    "no-star", "A cast has no Star or Co-Star.", "Cast Mix", "Soldier", "Secret Agent, Soldier", warning=True
)
NOT_UNIQUE = _rule(
    "not-unique",
    "A cast has more than one model of a Unique profile.",
    "Central Casting",
    "Secret Agent, VIP, VIP",
    "Secret Agent, VIP",
)
NEEDS_PROFILE = _rule(
    "needs-profile",
    "A model needs another that the cast lacks, as a Carriage needs a Steed.",
    "Central Casting",
    "Bold Blade, Carriage",
    "Bold Blade, Carriage, Steed",
)
INVALID_CHOICE = _rule(
    "invalid-choice",
    '`choose` takes two sides of one "or", or names an attack that is in no "or".',
    "Attacks",
    "Evil Overlord, {profile: Commander, choose: [Blaster, Handgun]}",
    "Evil Overlord, {profile: Commander, choose: [Blaster]}",
)
ANACHRONISM = _rule(
    "anachronism",
    "A chosen attack is barred in casts of this genre.",
    "Central Casting",
    "Bold Blade, {profile: Loyal Sidekick, choose: [Handgun]}",
    "Bold Blade, {profile: Loyal Sidekick, choose: [Throwing Knives]}",
    "genre: Fantasy",
)


def within_limit(cast: Cast, report: Report) -> None:
    if cast.total is not None and cast.limit is not None and cast.total > cast.limit:
        message = f"The cast costs {cast.total} ratings, {cast.total - cast.limit} over its limit of {cast.limit}."
        fix = "Drop a model, raise the limit, or agree on `allow: [over-limit]`."
        report.add(OVER_LIMIT, cast.limit_place, message, fix, 'Core Rulebook, "Decide Your Ratings"')


def one_affiliation(cast: Cast, report: Report) -> None:
    side = cast.affiliation
    for member in cast.members:
        profile = member.profile
        if profile.affiliation not in (side, "neutral") and (side != "neutral" or profile.is_lead):
            setter = next((lead.name for lead in cast.leads if lead.affiliation == side), "")
            because = "" if cast.stated_affiliation else f", like {setter}"
            message = f"{profile.name} is {profile.affiliation}, and the cast's affiliation is {side}{because}."
            fitting = "neutral" if side == "neutral" else f"{side} or neutral"
            report.add(AFFILIATION_MISMATCH, member.place, message, f"Choose a {fitting} profile.")


def has_a_star(cast: Cast, report: Report) -> None:
    if cast.complete and not cast.leads:
        fix = "Add one: Stars and Co-Stars set a cast's affiliation and genres, and give most plot points."
        report.add(NO_STAR, cast.members[0].place, "The cast has no Star or Co-Star.", fix)


def shared_genres(cast: Cast, report: Report) -> None:
    opened = {name_key(genre) for lead in cast.leads for genre in lead.genres}
    for member in cast.members if cast.complete else ():
        profile = member.profile
        exempt = profile.is_lead or (profile.type == "extra" and not cast.leads)
        genres = set(map(name_key, profile.genres))
        # Where genres are free text, All cannot be spelled out.
        if not exempt and not (opened & genres or (opened and "all" in opened | genres)):
            leads = join_words(map(_with_genres, cast.leads), "or") or "a Star or Co-Star, since the cast has none"
            kind = "Extra" if profile.type == "extra" else "vehicle"
            fix = f"Add {with_article(join_words(profile.genres, 'or'))} Star or Co-Star, or choose another {kind}."
            report.add(GENRE_MISMATCH, member.place, f"{_with_genres(profile)} shares no genre with {leads}.", fix)


def unique_models(cast: Cast, report: Report) -> None:
    seen: Counter[Profile] = Counter()
    for member in cast.members:
        profile = member.profile
        seen[profile] += member.count
        if seen[profile] > 1 and any(effect.casting.unique for effect in profile.effects()):
            message = f"{profile.name} is Unique, and the cast has {cast.count_called(profile.name)}."
            report.add(NOT_UNIQUE, member.place, message, "Keep one.")


def needed_models(cast: Cast, report: Report) -> None:
    for member in cast.members if cast.complete else ():
        for effect in member.profile.effects():
            for needed in effect.casting.needs:
                if not cast.count_called(needed):
                    message = f"{member.profile.name} needs {with_article(needed)} in the cast ({effect.name})."
                    report.add(NEEDS_PROFILE, member.place, message, f"Add {with_article(needed)}.")


def one_side_of_each_choice(cast: Cast, report: Report) -> None:
    for member in cast.members:
        picked: dict[str, Attack] = {}
        for attack, place in member.chosen:
            if not attack.choice:
                message = f"{member.profile.name} always has {attack.name}: there is nothing to choose."
                report.add(INVALID_CHOICE, place, message, "Remove it from `choose`.")
            elif (first := picked.setdefault(name_key(attack.choice), attack)) is not attack:
                message = f"{member.profile.name} takes {first.name} or {attack.name}, not both."
                report.add(INVALID_CHOICE, place, message, "Keep one, or leave `choose` out to print both.")


def no_anachronism(cast: Cast, report: Report) -> None:
    for member in cast.members:
        for attack, place in member.chosen:
            if attack in member.profile.barred_attacks(cast.genre):
                message = (
                    f"{member.profile.name} cannot use {attack.name} in {with_article(cast.genre)} cast (Anachronism)."
                )
                report.add(ANACHRONISM, place, message, "Choose another attack, or change the cast's `genre`.")


def _with_genres(profile: Profile) -> str:
    return f"{profile.name} ({', '.join(profile.genres)})"


RULES: tuple[Rule, ...] = (
    within_limit,
    one_affiliation,
    has_a_star,
    shared_genres,
    unique_models,
    needed_models,
    one_side_of_each_choice,
    no_anachronism,
)
