"""`cuda-errors query`: read the warehouse with a named query or SQL."""

import io
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from cuda_errors.cli.options import home_option
from cuda_errors.cli.study import study_options
from cuda_errors.home import Home
from cuda_errors.plain_text import SURROGATE, for_terminal
from cuda_errors.problems import UserError
from cuda_errors.store.atomic import replacing

if TYPE_CHECKING:
    import duckdb

FORMATS = ("table", "csv", "json", "markdown", "latex", "parquet")
_EXTENSIONS = {".csv": "csv", ".json": "json", ".md": "markdown", ".tex": "latex", ".parquet": "parquet"}


@click.command()
@click.argument("name_or_sql", metavar="NAME-or-SQL", required=False)
@click.option("--param", "pairs", metavar="NAME=VALUE", multiple=True, help="A value for $NAME in the query.")
@click.option("--site", metavar="SITE", help="Read one site. Default: all of them, pooled.")
@study_options
@click.option("--format", "form", type=click.Choice(FORMATS), help="Default: by --output's extension, else table.")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file, not to stdout.")
@click.option("--list", "wants_list", is_flag=True, help="Show the named queries and their parameters.")
@home_option
def command(
    name_or_sql: str | None,
    pairs: tuple[str, ...],
    site: str | None,
    form: str | None,
    output: Path | None,
    wants_list: bool,
    home: Home,
    **bounds: str | None,
) -> None:
    """Read the warehouse with a named query or SQL.

    \b
    cuda-errors query top_errors --since 2024 --family cuda
    cuda-errors query fixes --param error_type=cuda.out_of_memory
    cuda-errors query "SELECT outcome, count(*) FROM resolutions GROUP BY 1"
    """
    import duckdb

    from cuda_errors.marts.queries.formats import write_parquet
    from cuda_errors.marts.queries.prepare import prepare_query
    from cuda_errors.marts.study import WrongQuery
    from cuda_errors.store.database import holds_sample, open_warehouse

    if wants_list:
        _list_queries()
        return
    if not name_or_sql:
        raise click.UsageError("Give a query's name or some SQL. --list shows the names.")
    given = _parameters(pairs, {"site": site, **bounds})
    if SURROGATE.search("".join((name_or_sql, *given, *given.values()))):
        raise click.UsageError("The query or a parameter is not valid UTF-8.")
    form = form or _EXTENSIONS.get(output.suffix.lower() if output else "", "table")
    _check_destination(form, output, home)
    with open_warehouse(home) as db:
        try:
            if holds_sample(db):
                click.echo("These rows come from the invented sample, not from real threads.", err=True)
            sql, values = prepare_query(db, name_or_sql, given)
            with _destination(output) as out:
                if form == "parquet":
                    write_parquet(db.sql(sql, params=values), out)
                else:
                    _write_text(db.execute(sql, values), form, out)
        except WrongQuery as error:
            raise click.UsageError(for_terminal(str(error))) from None
        except duckdb.PermissionException as error:
            raise UserError(f"query reads the warehouse and no other file. {error}") from error
        except (duckdb.Error, OverflowError) as error:
            raise UserError(str(error)) from error


def _list_queries() -> None:
    from cuda_errors.marts.queries import named_queries

    queries = named_queries()
    width = max(map(len, queries))
    for name, query in queries.items():
        click.echo(f"{name:{width}}  {query.question}")
        options = [
            f"[--param {key}={default}]" if default else f"--param {key}=..."
            for key, default in query.parameters.items()
        ]
        if options:
            click.secho(f"{'':{width}}    {' '.join(options)}", dim=True)


def _parameters(pairs: tuple[str, ...], options: dict[str, str | None]) -> dict[str, str]:
    given = {name: value for name, value in options.items() if value is not None}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not (name and equals):
            raise click.UsageError(f"--param takes NAME=VALUE, not {pair!r}.")
        if given.setdefault(name, value) != value:
            raise click.UsageError(f"{name!r} is given twice, with different values.")
    return given


def _check_destination(form: str, output: Path | None, home: Home) -> None:
    if output is None:
        if form == "parquet":
            raise click.UsageError("Parquet is binary: name a file with --output.")
    elif output.resolve() == home.warehouse.resolve() or output.resolve().is_relative_to(home.raw.resolve()):
        raise click.UsageError(f"--output {output} would overwrite the home's own data.")


@contextmanager
def _destination(output: Path | None) -> Iterator[BinaryIO]:
    """A file appears whole or not at all. A pipe or a device cannot be replaced, so it is written to."""
    if output is None:
        yield sys.stdout.buffer
    elif output.exists() and not output.is_file():
        with output.open("wb") as out:
            yield out
    else:
        with replacing(output.resolve()) as partial, partial.open("wb") as out:
            yield out


def _write_text(db: "duckdb.DuckDBPyConnection", form: str, out: BinaryIO) -> None:
    from cuda_errors.marts.queries import formats, text_table

    text = io.TextIOWrapper(out, encoding="utf-8", newline="")
    try:
        if form == "table":
            text_table.write_table(db, text, screen_width=shutil.get_terminal_size().columns if out.isatty() else None)
        else:
            getattr(formats, f"write_{form}")(db, text)
    finally:
        text.detach()
