"""A file's text as a tree that can be changed, and written back with all else as it was."""

import io
import json
import re
from collections.abc import Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from ..core.diagnostics import Report
from ..core.errors import UsageError
from ..core.records import plain
from ..validator.loading.files import load_text
from ..validator.loading.pasted import with_plain_spaces
from ..validator.loading.yaml_writing import to_yaml
from .layout import with_comments, with_layout

_UNEDITABLE = "This file is written in a way that cannot be changed safely here. Change it in a text editor."


class Source:
    """Change `tree`, putting only `node(value)` into it, then call `text()`."""

    tree: Any

    def __init__(self, text: str, file: str) -> None:
        self._original, self._file = text, file
        try:
            self.tree = self._load(text)
            self._before = self._dump()
        except (YAMLError, ValueError) as problem:
            raise UsageError(_UNEDITABLE) from problem
        if self._meaning(self._before) != self._meaning(text):
            raise UsageError(_UNEDITABLE)

    def node(self, value: Any) -> Any:
        return value

    def text(self) -> str:
        """The most faithful text that still means what the tree does."""
        after = self._dump()
        original, before = self._original.split("\n"), self._before.split("\n")
        commented = with_comments(before, after.split("\n"))
        meaning = self._meaning(after)
        if meaning is None:
            raise UsageError("That would make the file unreadable, so nothing was changed.")
        candidates = ("\n".join(lines) for lines in (with_layout(original, before, commented), commented))
        return next((text for text in candidates if text == after or self._meaning(text) == meaning), after)

    def _meaning(self, text: str) -> Any:
        return plain(load_text(text, self._file, Report()))

    def _load(self, text: str) -> Any:
        return json.loads(text)

    def _dump(self) -> str:
        indent = re.search(r"\n([ \t]+)", self._original)
        return json.dumps(self.tree, indent=indent[1] if indent else 2, ensure_ascii=False) + "\n"


class _AsWritten(VersionedResolver):
    """Every scalar is text, as it is to the loader. So +7, No and 007 are written back as they came."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and value not in ("", "<<"):
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


class YamlSource(Source):
    def node(self, value: Any) -> Any:
        if isinstance(value, Mapping):
            record = CommentedMap((key, self.node(item)) for key, item in value.items())
            if not any(isinstance(item, Mapping | list) for item in value.values()) and "name" not in value:
                record.fa.set_flow_style()
            return record
        if isinstance(value, list):
            items = CommentedSeq(map(self.node, value))
            if not any(isinstance(item, Mapping) for item in value):
                items.fa.set_flow_style()
            return items
        is_bare = not isinstance(value, str) or to_yaml({"key": value}) in (f"key: {value}\n", f"{{key: {value}}}\n")
        return str(value) if is_bare else DoubleQuotedScalarString(value)

    def _load(self, text: str) -> Any:
        return self._yaml().load(with_plain_spaces(text, self._file, Report()))

    def _dump(self) -> str:
        written = io.StringIO()
        self._yaml().dump(self.tree, written)
        return written.getvalue()

    def _yaml(self) -> YAML:
        yaml = YAML()
        yaml.Resolver = _AsWritten
        yaml.preserve_quotes = True
        yaml.brace_single_entry_mapping_in_flow_sequence = True
        yaml.width = 1_000_000
        yaml.explicit_start = bool(re.search(r"^---", self._original, re.MULTILINE))
        nested = re.search(r"^\w+:.*\n(?: *(?:#.*)?\n)*( +)\w", self._original, re.MULTILINE)
        listed = re.search(r"^( *)\w+:.*\n(?: *(?:#.*)?\n)*\1( *)- ", self._original, re.MULTILINE)
        offset = len(listed[2]) if listed else 2
        yaml.indent(mapping=len(nested[1]) if nested else 2, sequence=offset + 2, offset=offset)
        return yaml


def source_of(text: str, file: str) -> Source:
    return (Source if file.lower().endswith(".json") else YamlSource)(text, file)
