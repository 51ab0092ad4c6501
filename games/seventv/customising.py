"""Customised Stars and Co-Stars: each change applied, priced and held to its limit."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ...core.codes import COST_MISMATCH, DUPLICATE_NAME
from ...core.diagnostics import Code, Place
from ...core.language import marked
from ...core.names import join_words, name_key
from ...core.records import Record
from .effects import spelled_out, split_parameter
from .labels import STATISTICS, Label
from .model import MAGIC_USER, MOVE, STANDARD_MOVE, Attack, Change, Effect, Profile

if TYPE_CHECKING:
    from .library import Library

_RULE = 'Core Rulebook, "Customising Stars & Co-Stars"'
_DON = "game: 7tv\nprofiles:\n  - {name: Don, based_on: %s, %s}\n"
CANNOT_CUSTOMISE = Code(
    "cannot-customise",
    "The rules have no price for this change: its base is no Star or Co-Star, or the statistic cannot move that way.",
    _RULE,
    failing=_DON % ("Kingpin", "adjust: {health: +1}"),
    passing=_DON % ("Kingpin", "adjust: {defence: +1}"),
)
TOO_MANY_CHANGES = Code(
    "too-many-changes",
    "A customised profile has more changes of one kind than the rules allow.",
    _RULE,
    house_rule=True,
    failing=_DON % ("Kingpin", "adjust: {fight: +1, mind: +1, body: +1}"),
    passing=_DON % ("Kingpin", "adjust: {fight: +1, mind: +1}"),
)
EFFECT_NOT_OFFERED = Code(
    "effect-not-offered",
    "A new special effect is neither in the rulebook's list for customising nor among the file's own `abilities`.",
    _RULE,
    failing=_DON % ("Kingpin", "add_effects: [Plan B]"),
    passing=_DON % ("Kingpin", "add_effects: [Dodge]"),
)
ATTACK_NOT_OFFERED = Code(
    "attack-not-offered",
    "A new attack lies outside the profile's genres, or replaces one of another type.",
    _RULE,
    house_rule=True,
    failing=_DON % ("Kingpin", "add_attacks: [Blaster]"),
    passing=_DON % ("Kingpin", "add_attacks: [Shotgun]"),
)

_MOST_CHANGES = {"swap_genres": 1, "swap_effects": 2, "remove_effects": 1, "swap_attacks": 1, "add_attacks": 1}
_MOST_STATISTICS = 2
_STRIKE_STATISTICS = {"fight": ("fight", "body"), "shoot": ("shoot",), "presence": ("mind", "spirit")}
_SWAPPED = marked("%(new)s for %(old)s")
_ADDED = marked("Added %(new)s")


class Customiser:
    """Makes one derived profile. A change that cannot be priced leaves its ratings unknown."""

    def __init__(self, record: Record, library: "Library") -> None:
        self._record, self._library, self._report = record, library, library.report
        self._name = record["name"]
        self._priced = not record.damaged
        self._working: list[Change] = []

    def profile(self) -> Profile:
        record = self._record
        own = Profile(record.text("name"), record.at("name"), "star", "neutral", (), None, {})
        base = self._base()
        if base is None or base.ratings is None:
            return own
        self._charge(marked("Based on %(profile)s"), base.ratings, profile=base.name)
        self._check_counts()
        self._stats, self._genres = self._adjusted(base), self._swapped_genres(base)
        self._effects = list(base.special_effects)
        self._change_effects(base)
        attacks = self._changed_attacks(base)
        return replace(
            base,
            name=own.name,
            place=own.place,
            genres=self._genres,
            ratings=self._ratings(),
            stats=self._stats,
            group=None,
            attacks=attacks,
            special_effects=tuple(self._effects),
            picture=self._library.content.picture(record) or base.picture,
            aliases=tuple(record.get("aliases", ())),
            based_on=base.name,
            working=tuple(self._working),
        )

    def _charge(self, label: str, ratings: int, **values: object) -> None:
        self._working.append(Change(label, values, ratings))

    def _refuse(self, code: Code, place: Place, message: str, fix: str) -> None:
        self._report.add(code, place, message, fix)
        self._priced = False

    def _base(self) -> Profile | None:
        name, place, profiles = self._record["based_on"], self._record.at("based_on"), self._library.profiles
        if (record := profiles.require_record(name, place)) is None:
            return None
        # Changes on top of changes would slip past every limit. A profile named after its base means the book's.
        base = profiles.find_builtin(name) if "based_on" in record else profiles.built(record)
        if base is None:
            fix = "Base this one on the original profile, and list all of its changes."
            self._refuse(CANNOT_CUSTOMISE, place, f"{record['name']} is itself customised.", fix)
        elif base.ratings is not None and not base.is_lead:
            message = f"{base.name} is not a Star or Co-Star, and only those can be customised."
            self._refuse(CANNOT_CUSTOMISE, place, message, "Choose another base, or write the profile whole.")
            return None
        return base

    def _check_counts(self) -> None:
        for key, most in _MOST_CHANGES.items():
            if len(changes := self._record.get(key, ())) > most:
                message = f"{self._name} has {len(changes)} of `{key}` ({join_words(changes)}); the most is {most}."
                self._report.add(TOO_MANY_CHANGES, self._record.key_at(key), message, f"Keep {most}.")

    def _adjusted(self, base: Profile) -> dict[str, int]:
        stats, adjust = dict(base.stats), self._record.get("adjust", {})
        moved: dict[bool, list[str]] = {True: [], False: []}
        for stat, step in adjust.items():
            place, title = adjust.at(stat), stat.title()
            if step and (stat == "health" or stats[stat] + step < 0 or (stat == "defence" and step < 0)):
                how = "change" if stat == "health" else "go down" if stat == "defence" else "go below 0"
                self._refuse(CANNOT_CUSTOMISE, place, f"{title} cannot {how}.", "Remove this change.")
            elif step:
                stats[stat] += step
                label = Label(STATISTICS[stat])
                self._charge("%(stat)s %(step)+d", step * (2 if stat == "defence" else 1), stat=label, step=step)
                if stat != "defence":
                    moved[step > 0].append(title)
                    if abs(step) > 1:
                        message = f"{title} changes by {step:+d}; a statistic moves by one point at most."
                        self._report.add(TOO_MANY_CHANGES, place, message, "Write +1 or -1.")
        for up, titles in moved.items():
            if len(titles) > _MOST_STATISTICS:
                message = (
                    f"{self._name} {'raises' if up else 'lowers'} {join_words(titles)}; the most is two statistics."
                )
                self._report.add(TOO_MANY_CHANGES, self._record.key_at("adjust"), message, "Keep two of them.")
        return stats

    def _swapped_genres(self, base: Profile) -> tuple[str, ...]:
        genres, swaps = list(base.genres), self._record.get("swap_genres", {})
        for written, new in swaps.items():
            if (old := self._library.require_among(written, genres, swaps.key_at(written), base.name, "genre")) is None:
                self._priced = False
            elif new in genres:
                self._refuse(DUPLICATE_NAME, swaps.at(written), f"{base.name} has {new} already.", "Choose another.")
            else:
                genres[genres.index(old)] = new
                self._charge(_SWAPPED, 1, new=Label(new), old=Label(old))
        return tuple(sorted(genres))

    def _change_effects(self, base: Profile) -> None:
        record, swaps = self._record, self._record.get("swap_effects", {})
        for written, place in record.each("remove_effects"):
            if old := self._take_effect(written, place, base):
                self._charge(marked("Removed %(old)s"), -1, old=old.name)
        given_up = {written: self._take_effect(written, swaps.key_at(written), base) for written in swaps}
        for written, old in given_up.items():
            if (new := self._offered_effect(swaps[written], swaps.at(written))) and old:
                self._gain_effect(new, old, swaps.at(written))
        for written, place in record.each("add_effects"):
            if new := self._offered_effect(written, place):
                self._gain_effect(new, None, place)
        if "move" in record and (new := self._offered_effect(f'{MOVE} {record["move"]}"', record.at("move"))):
            self._gain_effect(new, None, record.at("move"))
        if "grimoires" in record:
            self._choose_grimoires(base)

    def _held(self, base_name: str) -> Effect | None:
        return next((effect for effect in self._effects if effect.is_a(base_name)), None)

    def _take_effect(self, written: str, place: Place, base: Profile) -> Effect | None:
        exact = (effect for effect in self._effects if name_key(effect.name) == name_key(written))
        old = next(exact, None) or self._held(split_parameter(written)[0])
        if old is None:
            names = [effect.name for effect in self._effects]
            self._library.require_among(written, names, place, base.name, "special effect")
            self._priced = False
        else:
            self._effects.remove(old)
        return old

    def _offered_effect(self, written: str, place: Place) -> Effect | None:
        library = self._library
        ability = library.effects.ability(written)
        if ability is None:
            offered = not any(
                name_key(written) in _effect_names(p) for p in library.content.builtin.get("profiles", ())
            )
        else:
            offered = ability.get("swappable") or any(ability is own for own in library.content.own["abilities"])
        if not offered:
            fix = "`cardwright list 7tv abilities` marks those on offer as swappable. Or define it under `abilities`."
            self._refuse(EFFECT_NOT_OFFERED, place, f"{written} is not a special effect that can be gained.", fix)
            return None
        effect = library.effects.named(written, place)
        self._priced &= effect is not None
        return effect

    def _gain_effect(self, new: Effect, old: Effect | None, place: Place) -> None:
        held = self._held(new.base)
        before = held or (old if old and old.is_a(new.base) else None)
        if new.is_a(MOVE):
            ratings = new.number - (before.number if before else STANDARD_MOVE)
        elif new.is_a(MAGIC_USER) and new.number > (held.number if held else 0):
            ratings = 2 * max(0, new.number - (before.number if before else 0))
            new = replace(new, grimoires=before.grimoires if before else ())
        elif held:
            self._refuse(DUPLICATE_NAME, place, f"{self._name} has {held.name} already.", "Choose another effect.")
            return
        else:
            ability = self._library.effects.ability(new.base)
            to_add = ability["cost"] if ability and "cost" in ability else 1 + new.plot_points
            ratings = max(0, to_add - 1) if old else to_add
        if held:
            self._effects.remove(held)
        if not (new.is_a(MOVE) and new.number == STANDARD_MOVE):
            self._effects.append(new)
        replaced = old or held
        self._charge(_SWAPPED if replaced else _ADDED, ratings, new=new.name, old=replaced.name if replaced else "")

    def _choose_grimoires(self, base: Profile) -> None:
        caster, names = self._held(MAGIC_USER), self._library.grimoire_names(self._record)
        if caster and not base.effect(MAGIC_USER):
            self._effects[self._effects.index(caster)] = replace(caster, grimoires=names)
        elif self._priced:
            message = f"Only a new Magic User chooses `grimoires`, and {self._name} is not one."
            self._refuse(CANNOT_CUSTOMISE, self._record.key_at("grimoires"), message, "Remove this key.")

    def _changed_attacks(self, base: Profile) -> tuple[Attack, ...]:
        attacks = {attack.name: self._following_statistics(attack, base) for attack in base.attacks}
        swaps = self._record.get("swap_attacks", {})
        for written in swaps:
            old = self._library.require_among(written, attacks, swaps.key_at(written), base.name, "attack")
            others = [attack for name, attack in attacks.items() if name != old]
            new = self._offered_attack(swaps[written], swaps.at(written), others)
            if old is None or new is None:
                self._priced = False
                continue
            if new.type != attacks[old].type:
                message = f"{new.name} is a {new.type} attack, and cannot replace the {attacks[old].type} attack {old}."
                fix = f"Choose a {attacks[old].type} attack, or use `add_attacks`."
                self._report.add(ATTACK_NOT_OFFERED, swaps.at(written), message, fix)
            attacks[old] = replace(new, choice=attacks[old].choice)
            self._charge(_SWAPPED, 0, new=new.name, old=old)
        result = list(attacks.values())
        for written, place in self._record.each("add_attacks"):
            if new := self._offered_attack(written, place, result):
                result.append(new)
                self._charge(_ADDED, 1, new=new.name)
            self._priced &= new is not None
        return tuple(sorted(result, key=lambda attack: list(_STRIKE_STATISTICS).index(attack.type)))

    def _following_statistics(self, attack: Attack, base: Profile) -> Attack:
        thrown = attack.has("Thrown")
        gain = sum(self._stats[stat] - base.stats[stat] for stat in _strike_statistics(attack.type, thrown))
        farther = 2 * (self._stats["body"] - base.stats["body"]) if thrown else 0
        return replace(attack, strike=attack.strike + gain, range=attack.range + farther)

    def _offered_attack(self, written: str, place: Place, others: list[Attack]) -> Attack | None:
        if (row := self._library.table_attacks.require(written, place)) is None:
            return None
        name = row.text("name") if name_key(written) == name_key(row["name"]) else _alias(row, written)
        if any(name_key(other.name) == name_key(name) for other in others):
            self._refuse(DUPLICATE_NAME, place, f"{self._name} has {name} already.", "Choose another attack.")
            return None
        if not set(genres := spelled_out(row["genres"])) & set(self._genres):
            message = f"{name} ({', '.join(genres)}) shares no genre with {self._name} ({', '.join(self._genres)})."
            self._report.add(ATTACK_NOT_OFFERED, place, message, "Choose another attack, or swap a genre.")
        thrown = row.get("thrown", False)
        strike = row.get("strike_bonus", 0) + sum(self._stats[stat] for stat in _strike_statistics(row["type"], thrown))
        attack = self._library.attack(row, 2 * self._stats["body"] if thrown else row.get("range", 0), strike)
        if attack and thrown and (effect := self._library.effects.of_weapon("Thrown", place)):
            attack = replace(attack, effects=(effect, *attack.effects))
        return attack and replace(attack, name=name)

    def _ratings(self) -> int | None:
        record, ratings = self._record, sum(change.ratings for change in self._working)
        if self._priced and ratings < 0:
            self._refuse(CANNOT_CUSTOMISE, record.at("name"), f"{self._name} would cost {ratings}.", "Give up less.")
        if self._priced and record.get("ratings", ratings) != ratings:
            message = f"{self._name} costs {ratings} ratings, not the {record['ratings']} stated."
            fix = f"Write `ratings: {ratings}`, or leave the key out."
            self._report.add(COST_MISMATCH, record.at("ratings"), message, fix, _RULE)
        return ratings if self._priced else None


def _strike_statistics(attack_type: str, thrown: bool) -> set[str]:
    return {*_STRIKE_STATISTICS[attack_type], *(["body"] if thrown else [])}


def _alias(row: Record, written: str) -> str:
    """A table row such as Club, Cosh or Mace prints under the name chosen."""
    return next(str(alias) for alias in row["aliases"] if name_key(alias) == name_key(written))


def _effect_names(profile: Record) -> set[str]:
    quality = [profile["star_quality"]] if "star_quality" in profile else []
    return {name_key(effect["name"]) for effect in (*quality, *profile.get("special_effects", ()))}
