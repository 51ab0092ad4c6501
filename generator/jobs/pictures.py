"""Checking a source's pictures without printing it, so that a pack which validates has all of its images."""

from collections.abc import Iterator
from dataclasses import replace

from ...core.content import Content
from ...core.diagnostics import STAND_IN, Diagnostic
from ...core.errors import ContentError
from ...core.records import Record
from ...validator.check import Checked


def with_picture_faults(checked: Checked) -> Checked:
    faults = {fault for each in checked.packs for fault in _faults(each.pack.content)}
    return replace(checked, diagnostics=tuple(sorted({*checked.diagnostics, *faults}))) if faults else checked


def _faults(content: Content) -> Iterator[Diagnostic]:
    for record in _records(content):
        if (picture := content.picture(record)) and picture.place is not STAND_IN:
            from ..images import read_picture

            try:
                read_picture(picture, f"'{record.get('name') or record.get('profile')}'")
            except ContentError as problem:
                yield from problem.diagnostics


def _records(content: Content) -> Iterator[Record]:
    for records in content.own.values():
        yield from records
    if content.roster:
        yield from content.roster.get("members", ())
