"""The two ways in which a job stops. Front ends show them without a traceback."""

from collections.abc import Iterable

from .diagnostics import Diagnostic


class CardwrightError(Exception):
    """The base of every error that Cardwright raises on purpose."""


class ContentError(CardwrightError):
    """The content has errors or cannot be printed faithfully: exit status 1."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)  # As the argument, so that the error survives a trip between processes.

    def __str__(self) -> str:
        return "\n".join(f"{d.place}: {d.message}" for d in self.diagnostics)


class UsageError(CardwrightError):
    """A wrong call or a broken set-up: exit status 2. The message says how to mend it."""
