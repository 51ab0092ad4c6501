"""Keys that a kind of record has, but that mean nothing for a given `type` of it."""

from collections.abc import Mapping, Sequence

from ...core.codes import INVALID_VALUE
from ...core.diagnostics import Report
from ...core.names import join_words
from ...core.records import Record


def report_misplaced_keys(record: Record, keys_by_type: Mapping[str, Sequence[str]], report: Report) -> None:
    """No card would show such a key, so it is an error rather than a silent loss."""
    if record.damaged:
        return
    for key in record:
        owners = [kind for kind, keys in keys_by_type.items() if key in keys]
        if owners and record["type"] not in owners:
            message = f"{record['name']} is of type {record['type']}, which has no '{key}'."
            fix = f"Remove `{key}`, or make the type {join_words(owners, 'or')}."
            report.add(INVALID_VALUE, record.key_at(key), message, fix)
