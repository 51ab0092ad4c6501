"""Everything that a 7TV file can name, built from its records."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from ...core.codes import DUPLICATE_NAME, INVALID_VALUE, UNKNOWN_NAME
from ...core.content import Catalogue, Content
from ...core.diagnostics import Code, Place, Report
from ...core.names import did_you_mean, name_key
from ...core.records import Record
from .customising.profile import customised_profile
from .effects import Effects, spelled_out
from .model import Attack, Effect, Grimoire, Group, Profile, Spell, Unit, UnitPlace, WeaponEffect

_PORTER = (
    "game: 7tv\nprofiles:\n  - {name: Porter, type: extra, affiliation: neutral, genres: [All], ratings: 2,\n"
    "     stats: {fight: 3, shoot: 2, defence: %d, mind: 3, body: 3, spirit: 3, health: 1}}\n"
)
UNUSUAL_STATISTIC = Code(
    "unusual-statistic",
    "A homebrew statistic lies outside the range of the rulebook's profiles of that type.",
    severity="warning",
    house_rule=True,
    failing=_PORTER % 18,
    passing=_PORTER % 8,
)


class Library:
    effects_type: ClassVar[type[Effects]] = Effects

    def __init__(self, content: Content, report: Report) -> None:
        self.content = content
        self.report = report
        self.effects = self.effects_type(content, report)
        self.profiles = Catalogue(content, "profiles", "profile", self._profile, report)
        self.table_attacks = Catalogue(content, "attacks", "attack in the attack table", lambda row: row, report)
        self.grimoires = Catalogue(content, "grimoires", "grimoire", self._grimoire, report)
        self.units = Catalogue(content, "units", "unit", self._unit, report)

    def check_own_records(self) -> None:
        for profile, record in zip(self.profiles.own(), self.content.own["profiles"], strict=True):
            self._warn_if_unusual(profile, record)
        self.grimoires.own()
        self.units.own()
        for ability in self.effects.abilities.own():
            self._check_references(ability, None)
        for row in self.table_attacks.own():
            self.attack(row, 0, 0)

    def genres(self, written: list[str]) -> tuple[str, ...]:
        return spelled_out(written)

    def cast_profile(self, name: str, place: Place) -> Profile | None:
        """The profile that a line of the cast names."""
        return self.profiles.require(name, place)

    def attack(self, record: Record, reach: int, strike: int) -> Attack | None:
        """None if one of its effects is unknown."""
        effects = [self.effects.of_weapon(written, place) for written, place in record.each("effects")]
        known = tuple(effect for effect in effects if effect)
        if len(known) < len(effects):
            return None
        labels = (record.get("choice", ""), record.get("stunt", ""))
        return Attack(record.text("name"), record["type"], reach, strike, known, *labels)

    def defined_weapon_effect(self, name: str) -> WeaponEffect | None:
        record = self.effects.weapon_effects.find(name)
        return self.effects.of_weapon(name, record.place) if record else None

    def grimoire_names(self, record: Record) -> tuple[str, ...]:
        found = (self.grimoires.require(name, place) for name, place in record.each("grimoires"))
        return tuple(grimoire.name for grimoire in found if grimoire)

    def require_among(self, name: str, known: Iterable[str], place: Place, owner: str, noun: str) -> str | None:
        """The one of a profile's own names that `name` matches."""
        names = list(known)
        match = next((candidate for candidate in names if name_key(candidate) == name_key(name)), None)
        if match is None:
            message = f"{owner} has no {noun} called '{name}'.{did_you_mean(name, names)}"
            self.report.add(UNKNOWN_NAME, place, message, f"It has: {', '.join(names) or 'none'}.")
        return match

    def _profile(self, record: Record) -> Profile:
        if "based_on" in record:
            return customised_profile(record, self)
        rows = record.get("attacks", ())
        attacks = [self.attack(row, row["range"], row["strike"]) for row in rows]
        quality = [self._effect(record["star_quality"], record)] if "star_quality" in record else []
        special = [self._effect(effect, record) for effect in record.get("special_effects", ())]
        stunts = [self._effect(effect, record) for effect in record.get("stunts", ())]
        self._check_lists(record)
        whole = not record.damaged and all([*attacks, *quality, *special, *stunts])
        group = record.get("group")
        return Profile(
            name=record.text("name"),
            place=record.at("name"),
            type=record["type"],
            affiliation=record["affiliation"],
            genres=self.genres(record["genres"]),
            ratings=record["ratings"] if whole else None,
            stats=dict(record["stats"]),
            group=Group(group["models"], group["ratings"]) if group else None,
            attacks=tuple(filter(None, attacks)),
            star_quality=quality[0] if quality else None,
            special_effects=tuple(filter(None, special)),
            stunts=tuple(filter(None, stunts)),
            picture=self.content.picture(record),
            aliases=tuple(record.get("aliases", ())),
        )

    def _effect(self, record: Record, profile: Record) -> Effect | None:
        effect = self.effects.on_profile(record)
        if effect is None or record.shorthand:
            return effect
        self._check_references(record, profile)
        units = (self.units.require(name, place) for name, place in record.each("units"))
        return replace(effect, grimoires=self.grimoire_names(record), units=tuple(unit.name for unit in units if unit))

    def _check_references(self, effect: Record, profile: Record | None) -> None:
        if (casting := effect.get("casting")) is None:
            return
        discount = casting.get("discount")
        for name, place in (*casting.each("needs"), *(discount.each("profiles") if discount else ())):
            self.profiles.require_record(name, place)
        if profile and not profile.damaged:
            attacks = [attack["name"] for attack in profile.get("attacks", ())]
            for bar in casting.get("bars", ()):
                for name, place in bar.each("attacks"):
                    self.require_among(name, attacks, place, profile["name"], "attack")

    def _check_lists(self, profile: Record) -> None:
        for key, noun in (("attacks", "attack"), ("special_effects", "special effect"), ("stunts", "stunt")):
            self._report_repeats(profile, key, noun)
        if profile.damaged:
            return
        stunts = [stunt["name"] for stunt in profile.get("stunts", ())]
        choices = [name_key(attack["choice"]) for attack in profile.get("attacks", ()) if "choice" in attack]
        for attack in profile.get("attacks", ()):
            if "stunt" in attack:
                self.require_among(attack["stunt"], stunts, attack.at("stunt"), profile["name"], "stunt")
            if "choice" in attack and choices.count(name_key(attack["choice"])) == 1:
                message = f"No other attack of {profile['name']} has the choice '{attack['choice']}'."
                self.report.add(INVALID_VALUE, attack.at("choice"), message, 'Give both sides of an "or" one label.')

    def _report_repeats(self, owner: Record, key: str, noun: str) -> None:
        seen = set()
        for item in owner.get(key, ()):
            if (name := name_key(item["name"])) in seen:
                message = f"{owner['name']} has the {noun} '{item['name']}' twice."
                self.report.add(DUPLICATE_NAME, item.at("name"), message, "Rename or remove one of them.")
            seen.add(name)

    def _warn_if_unusual(self, profile: Profile, record: Record) -> None:
        if "stats" not in record or record.damaged:
            return
        for stat, value in profile.stats.items():
            least, most = self._book_ranges.get((profile.type, stat), (value, value))
            if not least <= value <= most:
                message = (
                    f"{profile.name} has {stat.title()} {value}; "
                    f"the rulebook's {profile.type.title()}s have from {least} to {most}."
                )
                fix = f"Check the value. If it is meant, add `allow: [{UNUSUAL_STATISTIC.name}]`."
                self.report.add(UNUSUAL_STATISTIC, record["stats"].at(stat), message, fix)

    @cached_property
    def _book_ranges(self) -> dict[tuple[str, str], tuple[int, int]]:
        values: dict[tuple[str, str], list[int]] = {}
        for record in self.content.builtin.get("profiles", ()):
            for stat, value in record["stats"].items():
                values.setdefault((record["type"], stat), []).append(value)
        return {key: (min(found), max(found)) for key, found in values.items()}

    def _grimoire(self, record: Record) -> Grimoire:
        self._report_repeats(record, "spells", "spell")
        for spell in record["spells"]:
            self.effects.check_combat(spell)
        name = record.text("name")
        spells = tuple(
            Spell(
                spell.text("name"),
                spell["stat"],
                spell["difficulty"],
                spell.text("text"),
                name,
                spell.at("name"),
                tuple(spell.get("aliases", ())),
            )
            for spell in record["spells"]
        )
        return Grimoire(name, record.at("name"), record.text("text"), spells, tuple(record.get("aliases", ())))

    def _unit(self, record: Record) -> Unit:
        def profile_name(name: str, place: Place) -> str:
            profile = self.profiles.require_record(name, place)
            return profile.text("name") if profile else name

        places = tuple(
            UnitPlace(tuple(profile_name(*named) for named in member.each("profiles")), member["max"])
            for member in record["members"]
        )
        return Unit(record.text("name"), record.at("name"), profile_name(record["leader"], record.at("leader")), places)
