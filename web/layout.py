"""Putting back what a round trip through a parser loses: the writer's layout, and comments beside a change."""

import re
from difflib import SequenceMatcher

Lines = list[str]
_COMMENT = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|'[^']*+'|[^#]|(?<=\S)#)*+(#.*)""")


def with_comments(before: Lines, after: Lines) -> Lines:
    """`after`, with the comments that it dropped. Only the one on a removed line goes with its line."""
    lines: Lines = []
    for change, start, end, new_start, new_end in _changes(before, after):
        old, new = before[start:end], after[new_start:new_end]
        if added := _added_before(old, new):
            # A parser ties a heading to the list above it, and would add to that list below the heading.
            at = len(lines)
            while at and _is_aside(lines[at - 1]) and (not lines[at - 1] or _depth(lines[at - 1]) <= _depth(new[0])):
                at -= 1
            lines[at:at] = new[:added]
        lines += new[added:]
        for line in old if change != "equal" else ():
            comment = found[1] if (found := _COMMENT.match(line)) else ""
            kept = sum(each.endswith(comment) for each in after) >= sum(each.endswith(comment) for each in before)
            if _is_aside(line) and not (kept if comment else "" in new):
                lines.append(line)
            elif comment and not kept and new:
                lines.append(" " * _depth(line) + comment)
    return lines


def with_layout(original: Lines, before: Lines, after: Lines) -> Lines:
    """`after`, with each untouched passage as `original` has it. `before` is `original` as the parser writes it."""
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    lines = list(after)
    for change, start, end, old_start, old_end in reversed(_changes(before, original)):
        if change == "equal":
            continue
        passages = [(start, end, original[old_start:old_end])]
        if end - start == old_end - old_start:
            passages = [(start + step, start + step + 1, [original[old_start + step]]) for step in range(end - start)]
        for first, last, written in reversed(passages):
            if block := next((each for each in blocks if each.a <= first and last <= each.a + each.size), None):
                lines[first - block.a + block.b : last - block.a + block.b] = written
    return lines


def _changes(one: Lines, other: Lines) -> list[tuple[str, int, int, int, int]]:
    return list(SequenceMatcher(None, one, other, autojunk=False).get_opcodes())


def _added_before(old: Lines, new: Lines) -> int:
    """How many of the new lines stand before the first old one, which is known by its key."""
    keys = [line.partition(":")[0] for line in new]
    if not old:
        return len(new)
    return keys.index(key) if (key := old[0].partition(":")[0]) in keys else 0


def _is_aside(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))
