"""A pasted list as a new draft. Unlike `cardwright import`, it takes an illegal list: the page is where to mend it."""

from pathlib import Path

from ..core.codes import COST_MISMATCH, UNKNOWN_NAME
from ..core.diagnostics import Diagnostic, Report
from ..core.errors import ContentError
from ..games.interface import Game
from ..validator.house_rules import waivable_codes
from ..validator.importing.importing import Imported, import_text
from ..validator.loading.decoding import decode
from ..validator.loading.yaml_writing import to_yaml
from .drafts import Draft
from .edits import edited
from .folder import Folder
from .homebrew import homebrew_for

_SOURCE = "The list"
_OUTPUT = "pasted list.yaml"


def pasted_draft(folder: Folder, game: Game, text: str) -> tuple[Draft, list[Diagnostic]]:
    """The draft, and what the player should know that the draft itself does not show."""
    report = Report()
    if (decoded := decode(text.encode(errors="replace"), _SOURCE, report)) is None:
        raise ContentError(report.diagnostics)
    include: list[Path] = []
    allow: list[str] = []

    def attempt(*more: Path) -> Imported:
        return import_text(decoded, _SOURCE, game, folder.path(_OUTPUT), include=[*include, *more], allow=allow)

    def unknown_names(*more: Path) -> int:
        try:
            attempt(*more)
        except ContentError as problem:
            return sum(found.code == UNKNOWN_NAME.name for found in problem.diagnostics)
        return 0

    if unknown := unknown_names():
        for homebrew in homebrew_for(Draft(folder, _OUTPUT, to_yaml({"game": game.id}))):
            if unknown and (left := unknown_names(folder.root / homebrew.include)) < unknown:
                include.append(folder.root / homebrew.include)
                unknown = left
    try:
        imported = attempt()
    except ContentError as problem:
        allow += {found.code for found in problem.diagnostics if found.severity == "error"} & set(waivable_codes(game))
        imported = attempt()
    draft = Draft(folder, _OUTPUT, imported.yaml)
    if draft.listed(("allow",)):
        stated = [code for code in draft.listed(("allow",)) if code not in allow]
        draft = edited(draft, {"do": "set", "path": ["allow"], "value": stated})
    shown = {found.code for found in draft.checked.diagnostics} - {COST_MISMATCH.name}
    return draft, [found for found in imported.diagnostics if found.code not in shown]
