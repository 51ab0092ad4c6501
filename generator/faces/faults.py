"""A fault of a face or page, found where its owner is not known: many cards can share one face."""

from ...core.diagnostics import Code, Diagnostic, Place, diagnose


class UnprintableError(Exception):
    """`problem` ends a sentence that begins with the card or document."""

    def __init__(self, code: Code, problem: str, fix: str) -> None:
        super().__init__(code, problem, fix)

    def of(self, owner: str, place: Place) -> Diagnostic:
        code, problem, fix = self.args
        return diagnose(code, place, f"{owner[0].upper()}{owner[1:]} {problem}.", fix)
