"""Data that remembers where it was written.

Loaders make these, with every scalar a string. After the schema check, games get them with numbers and truth values
converted, every required key present, and nothing that the schema forbids.
"""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from .diagnostics import STAND_IN, Place
from .language import Text

# The fields of a Place after `file`: a tuple is much cheaper to make, and few places are ever asked for.
Mark = tuple[int, int, int] | tuple[int, int, int, str]
STAND_IN_MARK: Mark = (0, 0, 0)


def _place(file: str, mark: Mark) -> Place:
    return STAND_IN if mark == STAND_IN_MARK else Place(file, *mark)


class Items(list[Any]):
    """A list, with the position of each item. `damaged` is set when the schema check had to drop one."""

    __slots__ = ("damaged", "file", "mark", "marks")

    def __init__(self, file: str, mark: Mark) -> None:
        self.file = file
        self.mark = mark
        self.marks: list[Mark] = []
        self.damaged = False

    def add(self, value: Any, mark: Mark) -> None:
        self.append(value)
        self.marks.append(mark)

    def at(self, index: int) -> Place:
        return _place(self.file, self.marks[index])


class Record(dict[str, Any]):
    """A mapping, with the position of each key and value.

    `damaged` is set when the schema check had to drop or replace something in it or below it. Such a record is still
    searched for other faults, but its cost is unknown and no legality rule judges it.
    """

    __slots__ = ("damaged", "file", "key_marks", "mark", "marks", "shorthand")

    def __init__(self, file: str, mark: Mark) -> None:
        self.file = file
        self.mark = mark
        self.marks: dict[str, Mark] = {}
        self.key_marks: dict[str, Mark] = {}
        self.damaged = False
        self.shorthand = False  # Written as a bare string, which became its only value.

    def put(self, key: str, value: Any, mark: Mark, key_mark: Mark | None = None) -> None:
        self[key] = value
        self.marks[key] = mark
        self.key_marks[key] = key_mark or mark

    @property
    def place(self) -> Place:
        return _place(self.file, self.mark)

    def at(self, key: str) -> Place:
        """Where the key's value stands; where the record does, if it lacks the key."""
        return _place(self.file, self.marks.get(key, self.mark))

    def key_at(self, key: str) -> Place:
        return _place(self.file, self.key_marks.get(key, self.mark))

    def each(self, key: str) -> Iterator[tuple[Any, Place]]:
        """The items of an optional list, each with its place."""
        items = self.get(key)
        if isinstance(items, Items):
            for index, item in enumerate(items):
                yield item, items.at(index)

    def text(self, key: str, default: str = "") -> str:
        """An optional text, carrying the record's translations of it for `Language.say`."""
        english: str = self.get(key, default)
        if "translations" not in self:
            return english
        return Text(english, {code: keys[key] for code, keys in self["translations"].items() if key in keys})

    def texts(self, key: str) -> tuple[str, ...]:
        """An optional list of texts, each with its translations."""
        lists = {code: keys[key] for code, keys in self.get("translations", {}).items() if key in keys}
        return tuple(
            Text(english, {code: other[index] for code, other in lists.items() if index < len(other)})
            for index, english in enumerate(self.get(key, ()))
        )


def field_values(kind: type[Any], record: Mapping[str, Any]) -> dict[str, Any]:
    """The record's values for the fields of a dataclass, with lists frozen."""
    found = {field.name: record[field.name] for field in fields(kind) if field.name in record}
    return {key: tuple(value) if isinstance(value, list) else value for key, value in found.items()}


def plain(value: Any) -> Any:
    """A copy made of ordinary dicts and lists."""
    if isinstance(value, Record) and value.shorthand:
        return plain(*value.values())
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value
