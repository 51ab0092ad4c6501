"""A face's running content: grouping its rows into tables, and dividing it between cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...core.printables import Block
from .markup import letters_in, read, split

Blocks = tuple[Block, ...]
LEADING = ("heading", "header")  # Kinds that stay with the block after them.
_NARROW_LETTERS = 10  # Room for "2 or less" and "100.0%".


@dataclass(frozen=True)
class Run:
    """A table's header and rows, or one other block. `narrow` tells which columns hold only rolls or chances."""

    items: tuple[tuple[Block, int], ...]  # Each with its index among the face's blocks.
    narrow: tuple[bool, ...] = ()


def runs(blocks: Sequence[Block]) -> list[Run]:
    groups: list[list[tuple[Block, int]]] = []
    for index, block in enumerate(blocks):
        if block.kind == "row" and index and blocks[index - 1].kind in ("header", "row"):
            groups[-1].append((block, index))
        else:
            groups.append([(block, index)])
    return [Run(tuple(group), _narrow_columns([block for block, _ in group])) for group in groups]


def _narrow_columns(blocks: list[Block]) -> tuple[bool, ...]:
    if blocks[0].kind not in ("header", "row"):
        return ()
    rows = [[read(cell) for cell in block.cells] for block in blocks if block.kind == "row"]
    narrow = []
    for column in range(max(1, *(len(block.cells) for block in blocks))):
        cells = [row[column] for row in rows if column < len(row)]
        has_figures = any(character.isdigit() for cell in cells for character in cell)
        narrow.append(has_figures and all(letters_in(cell) <= _NARROW_LETTERS for cell in cells))
    return (False,) * len(narrow) if all(narrow) else tuple(narrow)


@dataclass(frozen=True, order=True)
class Cut:
    """Where a card ends: before block `index`, or after so many `letters` of its text and of each of its cells."""

    index: int
    letters: int = 0


def length_of(block: Block) -> int:
    return max(letters_in(read(text)) for text in (block.text, *block.cells))


def furthest_cut(blocks: Blocks, letters: int, lines: int) -> Cut:
    """A cut past which nothing could fit, so that a long text is not laid out whole for each of its cards."""
    for index, block in enumerate(blocks[:lines]):
        length = len(block.text) if len(block.text) < letters and not block.cells else length_of(block)
        if length > letters:
            return Cut(index, max(letters, 200)) if length > 200 else Cut(index + 1)
        letters -= length
    return Cut(min(lines, len(blocks)))


def cut_before(blocks: Blocks, index: int) -> Cut:
    while index and blocks[index - 1].kind in LEADING:
        index -= 1
    return Cut(index)


def divide(blocks: Blocks, cut: Cut) -> tuple[Blocks, Blocks]:
    """The blocks of this card, and those that go on to the next."""
    head, tail = blocks[: cut.index], blocks[cut.index :]
    if cut.letters:
        first, second = _halves(tail[0], cut.letters)
        head, tail = (*head, first), (second, *tail[1:])
    if tail and tail[0].kind == "row":
        opening = next((block for block in reversed(head) if block.kind != "row"), None)
        if opening and opening.kind == "header":
            tail = (opening, *tail)
    return head, tail


def _halves(block: Block, letters: int) -> tuple[Block, Block]:
    text = split(block.text, letters)
    cells = [split(cell, letters) for cell in block.cells]
    # A row's roll is repeated, so that the rest of the row can be found.
    rest = tuple(after or (before if column == 0 else after) for column, (before, after) in enumerate(cells))
    return (
        replace(block, text=text[0], cells=tuple(before for before, _ in cells)),
        replace(block, text=text[1], cells=rest, style=f"{block.style.removesuffix(' rest')} rest"),
    )
