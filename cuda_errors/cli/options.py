"""Options that several commands share."""

import click

from cuda_errors.home import HOME_VARIABLE, Home

home_option = click.option(
    "--home",
    metavar="DIR",
    type=click.Path(file_okay=False),
    callback=lambda _context, _parameter, given: Home.locate(given),
    help=f"Where the data is kept. Default: ${HOME_VARIABLE}, else data/ in the checkout, else your data folder.",
)
