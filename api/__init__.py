"""Cardwright's public Python API: the names in `__all__`, as docs/python-api.md describes. All else is private."""

from ..core.errors import CardwrightError, UsageError
from ._checking import Diagnostic, InvalidContentError, Profile, Result, Roster, Source, load, validate
from ._rendering import render

__all__ = [
    "CardwrightError",
    "Diagnostic",
    "InvalidContentError",
    "Profile",
    "Result",
    "Roster",
    "Source",
    "UsageError",
    "load",
    "render",
    "validate",
]
