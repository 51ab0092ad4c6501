"""A 7TV file, checked and priced."""

from pathlib import Path
from typing import Any, ClassVar

from ...core.content import Content
from ...core.diagnostics import Report
from ...core.language import ENGLISH
from ...core.records import Record
from ..interface import Game, Pack, PricedLine, PricedProfile, PricedRoster
from .cast import Cast, build_cast
from .effects import spelled_out
from .labels import price_note, working_lines
from .legality import RULES, Rule
from .library import Library


class SeventvPack(Pack):
    rules: ClassVar[tuple[Rule, ...]] = RULES
    library_type: ClassVar[type[Library]] = Library

    def __init__(self, game: Game, content: Content, report: Report) -> None:
        super().__init__(game, content, report)
        self.library = self.library_type(content, report)
        self.library.check_own_records()
        self.profiles = [
            PricedProfile(profile.name, profile.ratings, profile.place, working_lines(profile.working, ENGLISH))
            for profile in self.library.profiles.own()
        ]
        self.cast: Cast | None = None
        if content.roster is not None:
            self.cast = build_cast(content.roster, self.library)
            self.roster = _priced_roster(self.cast, content.roster)
            for rule in self.rules:
                rule(self.cast, report)

    def listing(self, kind: str) -> list[dict[str, Any]]:
        records = super().listing(kind)
        for record in records:
            if "genres" in record:
                record["genres"] = list(spelled_out(record["genres"]))
        if kind == "profiles":
            for record, profile in zip(records, self.profiles, strict=True):
                record["ratings"] = profile.cost
        return records


def _priced_roster(cast: Cast, record: Record) -> PricedRoster:
    members = {member.index: member for member in cast.members}
    lines = []
    for index, line in enumerate(record["members"]):
        member = members.get(index)
        known = member is not None and member.prices and not line.damaged
        lines.append(
            PricedLine(
                profile=member.profile.name if member else line["profile"],
                name=line.get("name", ""),
                count=line.get("count", 1),
                cost=sum(price.ratings for price in member.prices) if member and known else None,
                place=line.at("profile"),
                note=price_note(member.profile, member.prices, ENGLISH) if member else "",
            )
        )
    return PricedRoster(cast.name or Path(record.file).stem, cast.total, cast.limit, tuple(lines), cast.place)
