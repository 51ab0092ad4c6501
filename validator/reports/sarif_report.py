"""The result as SARIF 2.1.0, for code scanning."""

import json
import os
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from ...core.diagnostics import Diagnostic, Place
from ..check import Checked
from .locations import full_message, repository_path

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"


def format_sarif(checked: Checked, summaries: Mapping[str, str]) -> str:
    """`summaries` says what each code means."""
    codes = sorted({diagnostic.code for diagnostic in checked.diagnostics})
    rules = [{"id": code, "shortDescription": {"text": summaries.get(code, code)}} for code in codes]
    run = {
        "tool": {"driver": {"name": "Cardwright", "version": version("cardwright"), "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(diagnostic, codes.index(diagnostic.code)) for diagnostic in checked.diagnostics],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _result(diagnostic: Diagnostic, rule_index: int) -> dict[str, Any]:
    # In a SARIF message, braces mark placeholders and square brackets mark links.
    text = full_message(diagnostic).replace("{", "{{").replace("}", "}}").replace("](", "] (")
    return {
        "ruleId": diagnostic.code,
        "ruleIndex": rule_index,
        "level": diagnostic.severity,
        "message": {"text": text},
        "locations": [{"physicalLocation": _location(diagnostic.place)}],
    }


def _location(place: Place) -> dict[str, Any]:
    path = repository_path(place.file)
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
    region = {"startLine": place.line, "startColumn": place.column, "endColumn": place.column + place.width}
    return {"artifactLocation": {"uri": uri}, "region": region}
