"""`cuda-errors correct`."""

import click

from cuda_errors.cli.options import home_option
from cuda_errors.home import Home
from cuda_errors.problems import UserError
from cuda_errors.schema.resolutions import OUTCOMES


@click.command()
@click.argument("site")
@click.argument("thread_id", type=click.IntRange(0, 2**63 - 1))
@click.option("--outcome", type=click.Choice(OUTCOMES), help="How the thread ended.")
@click.option("--solution-post", metavar="N", type=click.IntRange(0), help="The post that holds the fix; 0 for none.")
@click.option("--error-type", metavar="ID", help="The error that the thread is about, or `none`.")
@click.option("--fix", "fixes", metavar="ID", multiple=True, help="A fix type that worked, or `none`. May be repeated.")
@click.option("--undo", is_flag=True, help="Withdraw all that was corrected in this thread.")
@home_option
def command(
    site: str,
    thread_id: int,
    outcome: str | None,
    solution_post: int | None,
    error_type: str | None,
    fixes: tuple[str, ...],
    undo: bool,
    home: Home,
) -> None:
    """Set right what was read from a thread. The next refresh applies it, and every rebuild keeps it."""
    from cuda_errors.serve.correcting import correct
    from cuda_errors.serve.threads import read_thread
    from cuda_errors.sources import normalize_site
    from cuda_errors.store.corrections import undo_correction
    from cuda_errors.store.database import open_warehouse

    if undo == any(value is not None for value in (outcome, solution_post, error_type, *fixes)):
        raise click.UsageError("Give what is right (--outcome, --solution-post, --error-type, --fix), or --undo alone.")
    with open_warehouse(home) as db:
        if not db.execute("FROM threads WHERE site = ? LIMIT 1", [site]).fetchall():
            site = normalize_site(site)
        if undo:
            if not undo_correction(home, site, thread_id):
                raise UserError(f"Thread {thread_id} of {site} has no correction.")
            click.echo(f"Withdrew the correction of {site} {thread_id}. `cuda-errors refresh` applies that.")
            return
        record = read_thread(db, site, thread_id)
    stored = correct(
        home,
        record,
        outcome=outcome,
        solution_post=solution_post,
        error_type="" if error_type == "none" else error_type,
        fixes=() if fixes == ("none",) else fixes or None,
    )
    stated = {
        "outcome": stored.outcome,
        "solution post": stored.solution_post,
        "error type": stored.error_type,
        "fix": stored.fixes and " and ".join(stored.fixes),
    }
    said = ", ".join(f"{name} {value or 'none'}" for name, value in stated.items() if value is not None)
    click.echo(f"Corrected {site} {thread_id}: {said}. `cuda-errors refresh` applies it.")
