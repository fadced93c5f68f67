"""Options that several commands share."""

import click

from cuda_errors.home import HOME_VARIABLE, Home
from cuda_errors.problems import UserError

home_option = click.option(
    "--home",
    metavar="DIR",
    type=click.Path(file_okay=False),
    callback=lambda _context, _parameter, given: Home.locate(given),
    help=f"Where the data is kept. Default: ${HOME_VARIABLE}, else data/ in the checkout, else your data folder.",
)


def site_from(_context: click.Context, _parameter: click.Parameter, given: str | None) -> str | None:
    from cuda_errors.sources import normalize_site

    try:
        # Only checked here: a GitHub Enterprise site keeps its path, which only a file's reader can tell.
        return given if given is None or normalize_site(given) else None
    except UserError as error:
        raise click.BadParameter(str(error)) from error
