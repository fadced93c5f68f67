"""`cuda-errors ui`."""

import click

from cuda_errors.cli.options import home_option
from cuda_errors.cli.progress import showing_progress
from cuda_errors.home import Home


@click.command()
@home_option
@click.option(
    "--port", type=click.IntRange(1, 65535), default=3000, show_default=True, metavar="N", help="The port on 127.0.0.1."
)
def command(home: Home, port: int) -> None:
    """Serve Dagster's web UI, and run the daily schedule and the inbox sensor."""
    from cuda_errors.defs.ui import serve

    with showing_progress():
        serve(home, port)
