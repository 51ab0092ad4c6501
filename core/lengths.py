"""Lengths written with their unit."""

import re

_LENGTH = re.compile(r"\s*([0-9]{0,6}\.?[0-9]{1,6})\s*(mm|cm|in|\"|\u201d|\u2033|'')\s*")
_MILLIMETRES = {"mm": 1, "cm": 10}
_INCH = 25.4


def split_length(written: str) -> tuple[str, float, str] | None:
    """`3in` as its number as written, its millimetres, and its unit."""
    found = _LENGTH.fullmatch(written)
    return (found[1], float(found[1]) * _MILLIMETRES.get(found[2], _INCH), found[2]) if found else None
