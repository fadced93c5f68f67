"""`cuda-errors export`."""

from pathlib import Path

import click

from cuda_errors.cli.options import home_option
from cuda_errors.cli.study import study_options
from cuda_errors.home import Home


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--with-text", is_flag=True, help="Include posts, titles and authors, with licence and credit.")
@click.option("--site", metavar="SITE", default="all", help="Only this site.")
@study_options
@home_option
def command(folder: Path, with_text: bool, site: str, home: Home, **bounds: str | None) -> None:
    """Write the tables as Parquet, with a Frictionless data package and a data card.

    It links to posts, and holds none of their text and no names unless you ask.
    """
    from cuda_errors.export import export_study
    from cuda_errors.marts.study import Study

    export_study(home, folder, Study(site=site, **bounds), with_text=with_text)
    click.echo(folder / "datapackage.json")
