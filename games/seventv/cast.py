"""A cast: its lines resolved and priced, and the figures that a game needs from it."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice

from ...core.codes import LIMIT_EXCEEDED
from ...core.diagnostics import Place
from ...core.names import name_key
from ...core.printables import Picture
from ...core.records import Record
from .library import Library
from .magic import known_spells
from .model import Attack, Profile, Spell, Unit, UnitPlace
from .pricing import ModelPrice, TooTangledError, cheapest_prices

_HALF_PLOT_POINTS = {"star": 4, "co-star": 2, "extra": 1, "vehicle": 0}


@dataclass(frozen=True)
class Member:
    """A line of the cast whose profile is known and priced. `index` is its position in `members`."""

    index: int
    profile: Profile
    name: str
    count: int
    place: Place
    chosen: tuple[tuple[Attack, Place], ...] = ()
    spells: tuple[Spell, ...] = ()
    picture: Picture | None = None
    prices: tuple[ModelPrice, ...] = ()

    @property
    def attacks(self) -> tuple[Attack, ...]:
        """Without the sides of an "or" that were passed over."""
        picks = [attack for attack, _ in self.chosen]
        settled = {name_key(attack.choice) for attack in picks if attack.choice}
        return tuple(a for a in self.profile.attacks if a in picks or name_key(a.choice) not in settled)


@dataclass(frozen=True)
class Cast:
    """`complete` is False when a faulty line had to be left out: then nothing is said of what the cast lacks."""

    name: str
    place: Place
    limit: int | None
    limit_place: Place
    stated_affiliation: str
    genre: str
    members: tuple[Member, ...]
    complete: bool

    @property
    def total(self) -> int | None:
        return sum(price.ratings for member in self.members for price in member.prices) if self.complete else None

    @property
    def leads(self) -> list[Profile]:
        """The distinct Stars and Co-Stars."""
        return list(dict.fromkeys(member.profile for member in self.members if member.profile.is_lead))

    @property
    def affiliation(self) -> str:
        """As stated; else that of the first Star, or failing that Co-Star, who takes a side."""
        leads = sorted(self.leads, key=lambda lead: lead.type != "star")
        sides = (lead.affiliation for lead in leads if lead.affiliation != "neutral")
        return self.stated_affiliation or next(sides, "neutral")

    def count_of(self, *types: str) -> int:
        return sum(member.count for member in self.members if member.profile.type in types)

    def count_called(self, name: str) -> int:
        return sum(member.count for member in self.members if member.profile.is_called(name))

    @property
    def models(self) -> int:
        """Vehicles give no plot points and do not count towards being axed."""
        return self.count_of("star", "co-star", "extra")

    @property
    def plot_points(self) -> int:
        discounts = (effect.casting.discount for member in self.members for effect in member.profile.effects())
        raised = {each.name: 2 * each.plot_points for each in discounts if each and each.plot_points is not None}
        halves = sum(
            raised.get(price.discount, _HALF_PLOT_POINTS[member.profile.type])
            for member in self.members
            for price in member.prices
        )
        return (halves + 1) // 2

    @property
    def props(self) -> int:
        extra = sum(
            member.count * effect.casting.props for member in self.members for effect in member.profile.effects()
        )
        return max(0, self.count_of("star", "co-star") + extra)

    @property
    def axed_at(self) -> int:
        """The losses at which more models are out of play than in it."""
        return self.models // 2 + 1


@dataclass(frozen=True)
class Following:
    """A place in a unit, with the cast's models that could fill it."""

    place: UnitPlace
    present: tuple[tuple[str, int], ...]


def build_cast(record: Record, library: Library) -> Cast:
    members = [member for index, line in enumerate(record["members"]) if (member := _member(index, line, library))]
    complete = len(members) == len(record["members"]) and not record["members"].damaged
    try:
        members = _priced(members)
    except TooTangledError:
        message = "This cast has too many competing discounts for the search for its cheapest price, which has a limit."
        library.report.add(LIMIT_EXCEEDED, record.place, message, "Use fewer kinds of discount on the same profiles.")
        complete = False
    return Cast(
        name=record.get("name", ""),
        place=record.at("name"),
        limit=record.get("limit"),
        limit_place=record.at("limit"),
        stated_affiliation=record.get("affiliation", ""),
        genre=record.get("genre", ""),
        members=tuple(members),
        complete=complete and not any(line.damaged for line in record["members"]),
    )


def led_units(cast: Cast, library: Library) -> list[tuple[Unit, Profile, list[Following]]]:
    """Each unit that a model of the cast leads, and that has members in the cast."""
    found = []
    for leader in dict.fromkeys(member.profile for member in cast.members):
        named = {name_key(name) for effect in leader.effects() for name in effect.units}
        for unit in library.units:
            if name_key(unit.name) in named or leader.is_called(unit.leader):
                places = [_following(place, cast) for place in unit.places]
                if filled := [place for place in places if place.present]:
                    found.append((unit, leader, filled))
    return found


def _following(place: UnitPlace, cast: Cast) -> Following:
    counts = ((name, cast.count_called(name)) for name in place.profiles)
    return Following(place, tuple((name, count) for name, count in counts if count))


def _member(index: int, line: Record, library: Library) -> Member | None:
    profile = library.cast_profile(line["profile"], line.at("profile"))
    if profile is None or profile.ratings is None:
        return None
    attacks = {attack.name: attack for attack in profile.attacks}
    picks = (
        (library.require_among(name, attacks, place, profile.name, "attack"), place)
        for name, place in line.each("choose")
    )
    return Member(
        index=index,
        profile=profile,
        name=line.get("name", ""),
        count=line.get("count", 1),
        place=line.at("profile"),
        chosen=tuple((attacks[name], place) for name, place in picks if name),
        spells=known_spells(line, profile, library),
        picture=library.content.picture(line) or profile.picture,
    )


def _priced(members: list[Member]) -> list[Member]:
    models: Counter[Profile] = Counter()
    for member in members:
        models[member.profile] += member.count
    prices = {profile: iter(each) for profile, each in cheapest_prices(models).items()}
    return [replace(member, prices=tuple(islice(prices[member.profile], member.count))) for member in members]
