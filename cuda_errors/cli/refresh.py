"""`cuda-errors refresh`."""

import os
from pathlib import Path
from typing import Any

import click

from cuda_errors.cli.options import home_option, site_from
from cuda_errors.cli.progress import say, showing_progress
from cuda_errors.home import Home
from cuda_errors.problems import UserError


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@home_option
@click.option(
    "--site", metavar="HOST", callback=site_from, help="The site that the files come from, if they do not say."
)
@click.option(
    "--tag",
    "tags",
    metavar="TAG",
    multiple=True,
    default=["pytorch"],
    show_default=True,
    help="A tag to keep from a Posts.xml.",
)
@click.option("--full", is_flag=True, help="Read the files again and rework every thread.")
@click.option("--offline", is_flag=True, help="Do not fetch from the live sources.")
@click.option("--recheck", is_flag=True, help="Look now for new solutions, edits and deletions at the live sources.")
@click.option(
    "--max-threads", type=click.IntRange(min=1), metavar="N", help="Fetch at most N threads from each source."
)
@click.option(
    "--max-minutes",
    type=click.FloatRange(min=0, min_open=True),
    metavar="N",
    help="Spend at most N minutes on each source.",
)
@click.option("--strict", is_flag=True, help="Fail if a record is refused, or a source or one of its threads fails.")
@click.option("--allow-shrink", is_flag=True, help="Publish even if threads have vanished since the last build.")
@click.option(
    "--workers", type=click.IntRange(min=1), metavar="N", help="Worker processes. Default: one a core, up to 8."
)
@click.option("--scheduler", metavar="ADDRESS", help="Clean and extract on this Dask cluster.")
def command(home: Home, paths: tuple[str, ...], **given: Any) -> None:
    """Import files, fetch from the sources, and publish the warehouse.

    PATH is a file or a folder of Discourse, GitHub or Stack Exchange data. The home's inbox/ is always read.
    While the home has no real thread, an invented sample is published.
    """
    for path in paths:
        if not Path(path).expanduser().exists():
            raise UserError(f"{path}: no such file or folder")

    from cuda_errors.pipeline.executor import collect_rarely

    collect_rarely()
    from cuda_errors.cli.summary import summary
    from cuda_errors.defs.launch import run_refresh
    from cuda_errors.pipeline.options import Options

    absolute = [_absolute(path) for path in paths]
    with showing_progress():
        reworked, published = run_refresh(home, Options(paths=absolute, stop_if_current=not given["full"], **given))
    say(summary(home, reworked, is_new_build=published))
    if not paths and not given["offline"] and not published:
        _fail_if_no_source_worked(home)


def _absolute(path: str) -> str:
    """Links stay unresolved, since a link's folder may name the site."""
    return os.path.normpath(Path(path).expanduser().absolute())


def _fail_if_no_source_worked(home: Home) -> None:
    from cuda_errors.pipeline import last_refresh
    from cuda_errors.sources.live import load_sources, source_health

    sources = load_sources(home)
    if sources and all(source_health(home, source).last_error for source in sources):
        message = "Every source failed, so nothing new was published. `cuda-errors status` has the causes."
        last_refresh.record(home, message, succeeded=False)
        raise UserError(message)
