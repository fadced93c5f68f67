"""`cuda-errors triage`."""

import csv
import sys
from pathlib import Path

import click

from cuda_errors.cli.options import home_option
from cuda_errors.home import Home
from cuda_errors.plain_text import for_terminal
from cuda_errors.problems import UserError

_ACTIONS = ("fix_job", "fix_environment", "check_node", "retry", "none", "unknown")


@click.command("triage")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(readable=False, path_type=Path))
@click.option("--format", "form", type=click.Choice(["table", "csv", "json"]), default="table", show_default=True)
@click.option("--fail-on", type=click.Choice(_ACTIONS), multiple=True, help="Exit 1 if a log has this action.")
@home_option
def command(paths: tuple[Path, ...], form: str, fail_on: tuple[str, ...], home: Home) -> None:
    """Say what ended each of many jobs, from their logs or folders of them."""
    from msgspec.structs import astuple
    from rich.console import Console
    from rich.progress import track

    from cuda_errors.catalog import Catalog
    from cuda_errors.cli.answers import echo_json, echo_lines
    from cuda_errors.diagnose.triage import Row, log_files, triage
    from cuda_errors.diagnose.triage_screen import triage_lines
    from cuda_errors.search.screen import screen_width

    if not (files := log_files(paths)):
        raise UserError(f"{paths[0]}: no files in this folder.")
    stderr = Console(stderr=True)
    found = triage(files, Catalog.load(home.catalog))
    verdicts = list(track(found, "Reading", len(files), console=stderr, transient=True, disable=not stderr.is_terminal))
    rows = [verdict.row for verdict in verdicts]
    if form == "json":
        echo_json(rows)
    elif form == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerows([Row.__struct_fields__, *([_cell(value) for value in astuple(row)] for row in rows)])
    else:
        echo_lines(triage_lines(verdicts, screen_width()))
    if any(row.action in fail_on for row in rows):
        sys.exit(1)


def _cell(value: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    if not isinstance(value, str):
        return value
    text = for_terminal(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
