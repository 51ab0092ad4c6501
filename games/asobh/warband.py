"""A warband: its lines resolved and priced, and the figures that a game needs from it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...core.codes import UNKNOWN_NAME
from ...core.diagnostics import Place
from ...core.names import did_you_mean, name_key
from ...core.records import Record
from .library import Library
from .model import Ability, Profile

DEFAULT_LIMIT = 400


@dataclass(frozen=True)
class Member:
    """A line whose profile is known and priced. `index` is its position in `members`.

    `offered` is the profile as written, and `profile` is the same with the line's picks and image.
    """

    index: int
    offered: Profile
    profile: Profile
    name: str
    count: int
    place: Place
    picks: tuple[Ability, ...] = ()

    @property
    def points(self) -> int:
        return self.count * (self.profile.points or 0)


@dataclass(frozen=True)
class Warband:
    """`complete` is False when a faulty line had to be left out: then nothing is said of what the warband lacks."""

    name: str
    place: Place
    limit: int | None
    limit_place: Place
    faction: str
    scale_mm: int
    members: tuple[Member, ...]
    complete: bool

    @property
    def total(self) -> int | None:
        return sum(member.points for member in self.members) if self.complete else None

    @property
    def personalities(self) -> list[Member]:
        return [member for member in self.members if member.profile.is_personality]

    @property
    def personality_points(self) -> int:
        return sum(member.points for member in self.personalities)

    @property
    def personality_limit(self) -> int | None:
        """Half of the limit, whatever was spent."""
        return None if self.limit is None else self.limit // 2

    @property
    def models(self) -> int:
        return count_of(self.members)

    @property
    def break_point(self) -> int:
        """The losses at which the dead outnumber the living, and all test Morale."""
        return self.models // 2 + 1

    @property
    def abilities(self) -> list[Ability]:
        """Each trait and spell once, or once for each parameter that it is given."""
        return list(dict.fromkeys(ability for member in self.members for ability in member.profile.abilities))

    def by_profile(self) -> list[list[Member]]:
        lines: dict[str, list[Member]] = {}
        for member in self.members:
            lines.setdefault(member.profile.name, []).append(member)
        return list(lines.values())

    def units(self) -> list[Member]:
        """The lines, with identical models merged into the first line that has them."""
        merged: dict[tuple[object, ...], Member] = {}
        for member in self.members:
            picture = member.profile.picture
            image = picture and picture.relative_to / picture.written
            key = (replace(member.profile, picture=None), member.name, image)
            first = merged.get(key)
            merged[key] = replace(first, count=first.count + member.count) if first else member
        return list(merged.values())


def count_of(members: Iterable[Member]) -> int:
    return sum(member.count for member in members)


def build_warband(record: Record, library: Library) -> Warband:
    lines = record["members"]
    members = [member for index, line in enumerate(lines) if (member := _member(index, line, library))]
    return Warband(
        name=record.get("name", ""),
        place=record.at("name"),
        # A faulty limit is dropped, and the default must not be judged in its place.
        limit=record.get("limit", None if "limit" in record.marks else DEFAULT_LIMIT),
        limit_place=record.at("limit") if "limit" in record else record.key_at("members"),
        faction=_faction(record, library),
        scale_mm=int(record.get("scale", "28mm").removesuffix("mm")),
        members=tuple(members),
        complete=len(members) == len(lines) and not lines.damaged,
    )


def _faction(record: Record, library: Library) -> str:
    if "faction" not in record:
        return ""
    written, known = record["faction"], library.factions()
    match = next((faction for faction in known if name_key(faction) == name_key(written)), "")
    if not match and not library.content.incomplete:
        message = f"No profile has the faction '{written}'.{did_you_mean(written, known)}"
        library.report.add(UNKNOWN_NAME, record.at("faction"), message, f"The factions are: {', '.join(known)}.")
    return match


def _member(index: int, line: Record, library: Library) -> Member | None:
    offered = library.profiles.require(line["profile"], line.at("profile"))
    if offered is None or not offered.sound:
        return None
    found = [(library.require_held(name, place, offered), place) for name, place in line.each("choose")]
    picks = tuple(replace(ability, place=place) for ability, place in found if ability)
    if line.damaged or len(picks) < len(found):
        return None
    profile = replace(offered.choosing(picks), picture=library.content.picture(line) or offered.picture)
    return Member(index, offered, profile, line.get("name", ""), line.get("count", 1), line.at("profile"), picks)
