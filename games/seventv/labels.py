"""7TV's fixed words, and its game objects put into words in a language."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ...core.language import Language, marked
from .model import Change, Effect, Group, Profile
from .pricing import ModelPrice

STATISTICS = {
    "fight": marked("Fight"),
    "shoot": marked("Shoot"),
    "defence": marked("Defence"),
    "mind": marked("Mind"),
    "body": marked("Body"),
    "spirit": marked("Spirit"),
    "health": marked("Health"),
    "capacity": marked("Capacity"),
    "speed": marked("Speed"),
    "armour": marked("Armour"),
}
TYPES = {"star": marked("Star"), "co-star": marked("Co-Star"), "extra": marked("Extra"), "vehicle": marked("Vehicle")}
AFFILIATIONS = {"heroic": marked("Heroic"), "villainous": marked("Villainous"), "neutral": marked("Neutral")}
GENRE_ICONS = {
    marked("Action"): "action",
    marked("Adventure"): "adventure",
    marked("Fantasy"): "fantasy",
    marked("Historical"): "historical",
    marked("Horror"): "horror",
    marked("Sci-Fi"): "sci-fi",
}
PLOT_POINT = "✪"
ONCE = "❶"
ACTION_SYMBOLS = {"free": "🅕", "passive": "🅟", "special": "🅢"}


class Label(str):
    """One of the fixed words, held where content's text could stand too."""


def genre_name(genre: str, language: Language) -> str:
    return language.gettext(genre) if genre in GENRE_ICONS else genre


def symbols_of(effect: Effect) -> str:
    once = ONCE if effect.once_per_turn else ""
    return PLOT_POINT * effect.plot_points + ACTION_SYMBOLS.get(effect.action, "") + once


def either(words: Iterable[str], language: Language) -> str:
    _ = language.gettext
    *others, last = [language.say(word) for word in words] or [""]
    return _("%(others)s or %(last)s") % {"others": ", ".join(others), "last": last} if others else last


def rule_text(effect: Effect, language: Language) -> str:
    _ = language.gettext
    bars = (
        _("In %(genres)s casts it cannot use %(attacks)s.")
        % {
            "genres": either((genre_name(genre, language) for genre in bar.genres), language),
            "attacks": either(bar.attacks, language),
        }
        for bar in effect.casting.bars
    )
    return (
        language.say(effect.text)
        .replace("{grimoires}", either(effect.grimoires, language) or _("any grimoire"))
        .replace("{units}", either(effect.units, language) or _("model's own"))
        .replace("{bars}", " ".join(bars))
    )


def change_text(change: Change, language: Language) -> str:
    def worded(value: object) -> object:
        if isinstance(value, Label):
            return language.gettext(value)
        return language.say(value) if isinstance(value, str) else value

    return language.gettext(change.label) % {key: worded(value) for key, value in change.values.items()}


def working_lines(working: Iterable[Change], language: Language) -> tuple[str, ...]:
    """The base's ratings, then each change with its sign."""
    return tuple(
        f"{change_text(change, language)}: {change.ratings:{'+' if index and change.ratings else ''}d}"
        for index, change in enumerate(working)
    )


def group_price(group: Group, language: Language) -> str:
    return language.ngettext("%(ratings)d for %(models)d model", "%(ratings)d for %(models)d models", group.models) % {
        "ratings": group.ratings,
        "models": group.models,
    }


def price_note(profile: Profile, prices: Sequence[ModelPrice], language: Language) -> str:
    """The group price and discounts behind a line's price."""
    _ = language.gettext
    notes = []
    if profile.group and any(price.grouped for price in prices):
        notes.append(_("Group: %(price)s") % {"price": group_price(profile.group, language)})
    for price, count in Counter(price for price in prices if price.discount).items():
        values = {
            "effect": language.say(price.discount),
            "count": count,
            "price": price.ratings,
            "full": profile.ratings,
        }
        notes.append(_("%(effect)s: %(count)d at %(price)d, not %(full)d") % values)
    return "; ".join(notes)
