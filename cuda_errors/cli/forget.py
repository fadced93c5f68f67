"""`cuda-errors forget`."""

import click

from cuda_errors.cli.options import home_option
from cuda_errors.cli.progress import showing_progress
from cuda_errors.home import SAMPLE_SITE, Home
from cuda_errors.problems import UserError


@click.command()
@click.argument("site")
@click.argument("thread_id", type=click.IntRange(0, 2**63 - 1))
@home_option
def command(home: Home, site: str, thread_id: int) -> None:
    """Remove a thread for good, and keep it out of later imports.

    It leaves the raw store, the lake, the warehouse, the search index and the report. Your own files are not altered.
    """
    from cuda_errors.defs.launch import run_refresh
    from cuda_errors.pipeline.forgetting import forget
    from cuda_errors.pipeline.options import Options
    from cuda_errors.sources import normalize_site, repository_site
    from cuda_errors.store import lock
    from cuda_errors.store.raw import RawStore

    # A GitHub Enterprise site keeps its path, which only the store can tell from a forum's URL.
    known = (name for name in (site, repository_site(site)) if name and RawStore(home).known_threads(name))
    site = next(known, None) or normalize_site(site)
    if site == SAMPLE_SITE:
        raise UserError("That is the invented sample. It leaves by itself once the home has a real thread.")
    with showing_progress(), lock.writing(home):
        was_stored = forget(home, site, thread_id)
        try:
            if home.warehouse.exists() or home.lake.exists():
                run_refresh(home, Options(offline=True, stop_if_current=True))
        except UserError as error:
            raise UserError(
                f"{error}\nThe thread has left the raw store, and leaves the rest at the next refresh."
            ) from error
    if was_stored:
        click.echo(f"Forgot {site} {thread_id}. Later imports and fetches leave it out.")
    else:
        click.echo(f"This home has no thread {thread_id} of {site}. Later imports and fetches leave it out.")
