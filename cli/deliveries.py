"""Telling the user what became of a folder of files."""

from typing import TYPE_CHECKING

import click

from .console import announce, paint

if TYPE_CHECKING:
    from ..generator.jobs.folders import Delivery

_MOST_NAMED = 20


def announce_delivery(delivery: "Delivery") -> None:
    for path in delivery.left:
        message = (
            f"{path} is out of date. It has changed since it was written, or cannot be removed, so it is still there."
        )
        click.echo(f"{paint('warning', 'warning')}: {message}", err=True)
    if len(delivery.removed) > _MOST_NAMED:
        click.echo(f"Removed {len(delivery.removed)} files that an earlier run wrote, and this one did not")
    else:
        for path in delivery.removed:
            click.echo(f"Removed {path}, left from an earlier run")
    written = delivery.written
    if len(written) > _MOST_NAMED:
        click.echo(f"Wrote {len(written)} files in {written[0].parent}, from {written[0].name} to {written[-1].name}")
    else:
        announce(written)
