"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Spacing, hyphens and dashes, underscores, and every kind of apostrophe or inch mark.
_IGNORED = re.compile("[\\s_\\-\u00ad\u2010-\u2015\u2212'`\u02bc\u2018\u2019\u2032\"\u201c\u201d\u200b\ufeff]+")


@lru_cache(maxsize=65536)
def name_key(name: str) -> str:
    """What is left of a name without its letter case, spacing, hyphens and apostrophes."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", name.replace("\u00b4", "")).casefold())


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for."""
    from difflib import get_close_matches

    by_key = {name_key(candidate): candidate for candidate in known}
    key = name_key(name)[:100]
    if matches := get_close_matches(key, by_key, n=1, cutoff=0.7):
        return by_key[matches[0]]
    partial = [other for other in by_key if min(len(key), len(other)) >= 4 and (key in other or other in key)]
    return by_key[min(partial, key=lambda other: abs(len(other) - len(key)))] if partial else None


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, with its leading space; empty when nothing is near."""
    match = closest(name, known)
    return f" Did you mean '{match}'?" if match else ""


def join_words(words: Iterable[object], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = [str(word) for word in words] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def with_article(words: str) -> str:
    return f"{'an' if words[:1] in tuple('AEIOUaeiou') else 'a'} {words}"


def slug(name: str) -> str:
    """A part of a file name that is safe on every system. Different names may share one."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold().replace("'", ""))
    return "-".join(words)[:60].strip("-") or "untitled"
