"""`cardwright serve`."""

import threading
import webbrowser
from pathlib import Path

import click

from ..generator.options import PrintOptions
from .print_options import with_flags

USUAL_PORT = 8728


@click.command("serve")
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    metavar="N",
    help=f"The port to listen on; 0 takes any that is free. [default: {USUAL_PORT}]",
)
@click.option("--no-browser", is_flag=True, help="Print the page's address without opening it.")
@with_flags()
def command(folder: Path, port: int, no_browser: bool, options: PrintOptions) -> None:
    """Build rosters in your browser, and keep them as files in DIR."""
    from ..web.server import LOOPBACK, listen, run

    with listen(port) as listener:
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        click.echo(f"Serving {folder.resolve()} at {address}\nPress Ctrl+C to stop.")
        if not no_browser:
            # Opening a browser can block until it is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        run(listener, folder, options)
