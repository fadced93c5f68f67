"""`cuda-errors report`: write the offline HTML report."""

import click

from cuda_errors.cli.options import home_option
from cuda_errors.cli.study import study_options
from cuda_errors.home import Home


@click.command()
@click.option("--open", "wants_open", is_flag=True, help="Show it in your browser.")
@click.option("--site", metavar="SITE", default="all", help="Report on one site.")
@study_options
@home_option
def command(wants_open: bool, site: str, home: Home, **bounds: str | None) -> None:
    """Write the offline HTML report, and print the path of its first page.

    A narrowed report stays until the next refresh or report.
    """
    import webbrowser

    from cuda_errors.report import write_report

    first_page = write_report(home, site=site, **bounds)
    click.echo(first_page)
    if wants_open and not webbrowser.open(first_page.as_uri()):
        click.echo("No browser was found. Open that file in one.", err=True)
