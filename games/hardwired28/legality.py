"""The rules of squad building, one function each."""

from collections import Counter
from itertools import combinations

from ...core.codes import OVER_LIMIT
from ...core.diagnostics import Place, Report
from ...core.names import join_words
from . import codes
from .equipment import ARMOUR_TIERS
from .models import Model
from .squads import Member, Squad
from .values import Tier

SQUAD_SIZE = 5
ARRAYS = ((Tier(4), Tier(6), Tier(8)), (Tier(6), Tier(6), Tier(6)))


def check_squad(squad: Squad, report: Report) -> None:
    for member in squad.members:
        if member.model and not member.record.damaged:
            for model_rule in _MODEL_RULES:
                model_rule(member.model, member, report)
    contracts_within_maximum(squad, report)
    if not squad.record.damaged:
        for squad_rule in (five_models, led_by_a_boss, within_subs):
            squad_rule(squad, report)


def starting_arrays(raises: int) -> list[tuple[Tier, ...]]:
    """Every set of attributes, lowest first, of a model that raises this many of them by a tier."""
    raised = (
        tuple(sorted(tier.shifted(index in chosen) for index, tier in enumerate(array)))
        for array in ARRAYS
        for chosen in combinations(range(len(array)), raises)
    )
    return list(dict.fromkeys(raised))


def five_models(squad: Squad, report: Report) -> None:
    size = sum(member.count for member in squad.members)
    if size != SQUAD_SIZE:
        message = f"A squad has {SQUAD_SIZE} models, a Boss and {SQUAD_SIZE - 1} Resources; this one has {size}."
        fix = f"{'Add' if size < SQUAD_SIZE else 'Remove'} {abs(SQUAD_SIZE - size)}."
        report.add(codes.SQUAD_SIZE, squad.record.key_at("members"), message, fix)


def led_by_a_boss(squad: Squad, report: Report) -> None:
    # A member whose contract is unknown may be meant as the Boss.
    if len(squad.models) == len(squad.members) and not any(model.contract.boss for model in squad.models):
        fix = "Give one model `profile: Boss`."
        report.add(codes.NO_BOSS, squad.record.key_at("members"), "This squad has no Boss.", fix)


def contracts_within_maximum(squad: Squad, report: Report) -> None:
    """Boss contracts, homebrew among them, count as one contract with a maximum of 1."""
    groups = ["Boss" if model.contract.boss else model.contract.name for model in squad.models]
    totals: Counter[str] = Counter()
    first_over: dict[str, tuple[Place, int]] = {}
    for group, model in zip(groups, squad.models, strict=True):
        totals[group] += model.count
        most = 1 if model.contract.boss else model.contract.max
        if most is not None and totals[group] > most:
            first_over.setdefault(group, (model.place, most))
    for group, (place, most) in first_over.items():
        message = f"This squad has {totals[group]} models on the {group} contract, which allows {most}."
        report.add(codes.CONTRACT_MAXIMUM, place, message, f"Give {totals[group] - most} of them another contract.")


def within_subs(squad: Squad, report: Report) -> None:
    if squad.total is not None and squad.total > squad.limit:
        shares = ", ".join(f"{member.model.name} {member.cost}" for member in squad.members if member.model)
        message = f"This squad costs {squad.total} subs, over its limit of {squad.limit} ({shares})."
        place = squad.record.at("limit") if "limit" in squad.record else squad.record.key_at("members")
        fix = f"Spend {squad.total - squad.limit} less on equipment, or raise `limit`."
        report.add(OVER_LIMIT, place, message, fix, 'Core Rules, "Equipment"')


def attributes_from_an_array(model: Model, member: Member, report: Report) -> None:
    raises = model.contract.raises
    if tuple(sorted(model.starting.tiers)) not in (arrays := starting_arrays(raises)):
        raised = f" with {raises} of its attributes raised by a tier" if raises else ""
        message = f"{_who(model)} has {join_words(model.starting.tiers)}, which is not a starting array{raised}."
        choices = join_words(("/".join(map(str, array)) for array in arrays), "or")
        fix = f"Use {choices}, in any order. Campaign changes go under `promotions` and `penalties`."
        report.add(codes.ATTRIBUTE_ARRAY, member.record.at("combat"), message, fix)


def weapons_within_class(model: Model, member: Member, report: Report) -> None:
    allowed = model.contract.weapons
    for item, place in zip(model.items, member.item_places, strict=True):
        if item.type in ("melee", "ranged") and allowed not in ("both", item.type) and item.cost is not None:
            message = f"{item.name} is a {item.type} weapon, and {_who(model)} may have only {allowed} weapons."
            report.add(codes.WEAPON_CLASS, place, message, f"Choose a {allowed} weapon, or another contract.")


def armour_within_tier(model: Model, member: Member, report: Report) -> None:
    most = model.contract.max_armour
    for item, place in zip(model.items, member.item_places, strict=True):
        if item.type == "armour" and ARMOUR_TIERS.index(item.tier) > ARMOUR_TIERS.index(most):
            allowed = "no armour" if most == "none" else f"{most} armour at most"
            message = f"{item.name} is {item.tier} armour, and {_who(model)} may wear {allowed}."
            report.add(codes.ARMOUR_TIER, place, message, "Choose lighter armour or none, or another contract.")


def one_piece_of_armour(model: Model, member: Member, report: Report) -> None:
    worn = [(item, place) for item, place in zip(model.items, member.item_places, strict=True) if item.type == "armour"]
    if len(worn) > 1:
        message = f"{_who(model)} has {join_words(item.name for item, _ in worn)}, but may wear one piece of armour."
        report.add(codes.SECOND_ARMOUR, worn[1][1], message, "Keep one of them.")


def only_casters_have_powers(model: Model, member: Member, report: Report) -> None:
    if model.power and not model.contract.casts:
        message = f"{_who(model)} has the power {model.power.name}, but only a Broadcaster can Cast."
        report.add(codes.CANNOT_CAST, member.record.at("power"), message, "Remove `power`, or hire a Broadcaster.")


def casters_have_a_power(model: Model, member: Member, report: Report) -> None:
    if model.contract.casts and "power" not in member.record:
        fix = "Add one, such as `power: Ping`. `cardwright list hardwired28 abilities` shows them all."
        report.add(codes.NO_POWER, model.place, f"{_who(model)} can Cast, and must start with a power.", fix)


def cybernetics_repair_penalties(model: Model, member: Member, report: Report) -> None:
    for item, repair, place in zip(model.items, model.repairs, member.item_places, strict=True):
        if item.type == "cybernetic" and item.modifiers.changes() and not repair.changes():
            key = next(iter(item.modifiers.changes()))
            message = f"{item.name} only repairs a penalty to {key}, and {_who(model)} has none to repair."
            fix = f"Remove it, or record the injury, such as `penalties: {{{key}: -1}}`."
            report.add(codes.NOTHING_TO_REPAIR, place, message, fix)


def some_health_left(model: Model, member: Member, report: Report) -> None:
    if member.whole and model.health == 0:
        message = f"{_who(model)} has no maximum Health left, and must leave the squad."
        report.add(codes.NO_HEALTH, member.record.at("penalties"), message, "Replace it with a new model.")


def _who(model: Model) -> str:
    return model.name if model.name == model.contract.name else f"{model.name} ({model.contract.name})"


_MODEL_RULES = (
    attributes_from_an_array,
    weapons_within_class,
    armour_within_tier,
    one_piece_of_armour,
    only_casters_have_powers,
    casters_have_a_power,
    cybernetics_repair_penalties,
    some_health_left,
)
