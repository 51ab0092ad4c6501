"""Setting, adding and removing values in a file, in any of the spellings that its schema allows."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from ruamel.yaml.comments import CommentedBase, CommentedMap

from ..core.errors import UsageError
from ..validator.schema.convert import split_list
from ..validator.schema.shapes import Shape, file_shape
from .rewriting import source_of

Path = Sequence[Any]  # Keys and indexes, as the page sent them.
_GONE = "That part of the roster is no longer there."
_NOTHING = (None, "", "~", "null")


class Editor:
    def __init__(self, text: str, file: str, game_id: str) -> None:
        self._source = source_of(text, file)
        self._shape = file_shape(game_id)

    def text(self) -> str:
        return self._source.text()

    def set(self, path: Path, value: Any) -> None:
        owner = self._reach(path[:-1])
        _require(owner, path[-1])
        owner[path[-1]] = self._source.node(value)

    def append(self, path: Path, value: Any) -> None:
        items = self._reach(path)
        if not isinstance(items, list):
            raise UsageError(_GONE)
        if isinstance(items, CommentedBase) and not items and isinstance(value, dict):
            items.fa.set_block_style()
        items.append(self._source.node(value))

    def remove(self, path: Path) -> None:
        """An optional list or record that this leaves empty goes too."""
        owner = self._reach(path[:-1])
        _require(owner, path[-1])
        if isinstance(owner, CommentedMap) and any(path[-1] in merged for merged in owner.merge):
            raise UsageError(f"'{path[-1]}' comes from a YAML anchor. Remove it in a text editor.")
        if isinstance(owner, list) or path[-1] in owner:
            del owner[path[-1]]
        if not owner and len(path) > 1 and path[-2] != "members":
            self.remove(path[:-1])
        elif not owner and isinstance(owner, CommentedBase):
            owner.ca.comment = None  # The writer would put these before the brackets. `layout` restores them.
            self._reach(path[:-2]).ca.items.pop(path[-2], None)
            owner.fa.set_flow_style()

    def swap(self, path: Path, one: int, other: int) -> None:
        items = self._reach(path)
        _require(items, one)
        _require(items, other)
        items[one], items[other] = items[other], items[one]
        if isinstance(items, CommentedBase):
            comments = items.ca.items
            moved = {new: comments.pop(old) for old, new in ((one, other), (other, one)) if old in comments}
            comments.update(moved)

    def _reach(self, path: Path) -> Any:
        """The list or record at the path: made if it is absent, and spelled out if it is a bare string."""
        node, shape = self._source.tree, self._shape
        for step in path:
            _require(node, step)
            if (inner := shape.properties.get(str(step)) or shape.inner) is None:
                raise UsageError(f"'{step}' is not a key here.")
            shape, child = inner, node[step] if isinstance(node, list) else node.get(step)
            if not isinstance(child, dict | list):
                self._put(node, step, self._spelled_out(child, shape, is_top=node is self._source.tree))
            elif isinstance(child, CommentedBase) and child.yaml_anchor() and self._is_shared(child):
                self._put(node, step, _unanchored(child))
            node = node[step]
        return node

    def _put(self, owner: Any, step: str | int, child: Any) -> None:
        if isinstance(owner, CommentedMap) and step not in owner and owner is self._source.tree and "roster" in owner:
            owner.insert(list(owner).index("roster"), step, child)
        else:
            owner[step] = child

    def _spelled_out(self, written: Any, shape: Shape, is_top: bool) -> Any:
        if shape.type == "array":
            return self._source.node([] if written in _NOTHING else split_list(str(written)))
        record = self._source.node({})
        if is_top and isinstance(record, CommentedBase):
            record.fa.set_block_style()
        if shape.shorthand and written not in _NOTHING:
            record[shape.shorthand] = written
        return record

    def _is_shared(self, child: Any) -> bool:
        """Whether another place holds the same node, which a change here must not reach."""
        return _uses(self._source.tree, child) > 1


def _uses(node: Any, wanted: Any) -> int:
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return (node is wanted) + sum(_uses(child, wanted) for child in children)


def _unanchored(node: Any) -> Any:
    copy = deepcopy(node)
    copy.yaml_set_anchor(None)
    return copy


def _require(owner: Any, step: str | int) -> None:
    fits = isinstance(step, int) and 0 <= step < len(owner) if isinstance(owner, list) else isinstance(step, str)
    if not fits or not isinstance(owner, dict | list):
        raise UsageError(_GONE)
