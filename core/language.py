"""Printed labels from message catalogues, and content that carries its own translations."""

import gettext
import io
from collections.abc import Callable, Mapping
from functools import cache
from typing import Self

from .errors import UsageError
from .paths import TEMPLATES

CATALOGUES = TEMPLATES / "locale"


class Text(str):
    """A string from content, in English, with the translations that its record gives."""

    translations: Mapping[str, str]

    def __new__(cls, english: str, translations: Mapping[str, str] | None = None) -> Self:
        text = super().__new__(cls, english)
        text.translations = translations or {}
        return text


def in_every_language(text: str, change: Callable[[str], str]) -> str:
    """Apply `change` to a text and to each of its translations."""
    if not isinstance(text, Text):
        return change(text)
    return Text(change(str(text)), {code: change(other) for code, other in text.translations.items()})


def marked(label: str) -> str:
    """Mark a label for extraction where it is defined; `Language.gettext` translates it where it is printed."""
    return label


# The decks that the games make or name. Any other deck's name is the user's own text.
DECKS = (
    marked("campaign"),
    marked("cards"),
    marked("conditions"),
    marked("countdown"),
    marked("episodes"),
    marked("equipment"),
    marked("gadgets"),
    marked("grimoires"),
    marked("hostiles"),
    marked("maguffins"),
    marked("missions"),
    marked("powers"),
    marked("profiles"),
    marked("props"),
    marked("rules"),
    marked("script"),
    marked("spells"),
    marked("statuses"),
    marked("tables"),
    marked("traits"),
    marked("units"),
)


class Language:
    """Use as `_ = language.gettext` for labels, and `language.say(text)` for content."""

    def __init__(self, code: str, catalogue: gettext.NullTranslations) -> None:
        self.code = code
        self.gettext = catalogue.gettext
        self.ngettext = catalogue.ngettext
        self.pgettext = catalogue.pgettext

    def say(self, text: str) -> str:
        """Content in this language, or in English where it has no translation."""
        return text.translations.get(self.code, str(text)) if isinstance(text, Text) else text

    def deck(self, name: str) -> str:
        """A deck's name as it is printed. Options and file names keep the English one."""
        return self.gettext(name) if name in DECKS else name

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        return language_for, (self.code,)


def language_codes() -> list[str]:
    return ["en", *sorted(path.stem for path in CATALOGUES.glob("*.po"))]


@cache
def language_for(code: str) -> Language:
    if code == "en":
        return Language(code, gettext.NullTranslations())
    if code not in language_codes():
        raise UsageError(f"There is no language '{code}'. Choose one of: {', '.join(language_codes())}.")
    from babel.messages import mofile, pofile

    # Compiled in memory, so that a new language is one file.
    compiled = io.BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return Language(code, gettext.GNUTranslations(compiled))


ENGLISH = language_for("en")
