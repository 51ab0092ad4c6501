"""A table as blocks, for a card or a sheet."""

from ...core.language import Language
from ...core.printables import Block
from ...dice.notation import percent
from .tables import Row, Table


def table_blocks(table: Table, language: Language) -> tuple[Block, ...]:
    _, say = language.gettext, language.say
    has_result = not table.columns or any(row.result or row.effect or row.missing for row in table.rows)
    heads = [table.dice.upper() or say(table.label)]
    heads += [_("Result")] if has_result else []
    heads += map(say, table.columns)
    heads += [_("Chance")] if table.dice else []
    blocks = [Block("header", cells=tuple(heads), style="rolled" if table.dice else "")]
    for row in table.rows:
        cells = [say(row.roll), *([_result(row, language)] if has_result else [])]
        cells += map(say, row.cells or [""] * len(table.columns))
        if row.when:
            cells[1] = f"*{say(row.when)}:* {cells[1]}"
        cells += [] if row.chance is None else [percent(row.chance) if row.chance else "\u2013"]
        blocks.append(Block("row", cells=tuple(cells), style=blocks[0].style))
    if table.note:
        blocks.append(Block(text=say(table.note)))
    if table.modified:
        blocks.append(Block(text=f"*{_('Chances are for an unmodified roll.')}*"))
    return tuple(blocks)


def _result(row: Row, language: Language) -> str:
    _ = language.gettext
    if row.missing:
        return f"*{_('Not given here: see the rulebook.')}*"
    result, effect = language.say(row.result), language.say(row.effect)
    if not (result and effect):
        return result or effect
    stop = "" if result[-1] in ".!?:\u2026" else "."
    return f"{result}{stop} {effect}" if "*" in result else f"**{result}{stop}** {effect}"
