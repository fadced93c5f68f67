"""`cuda-errors search`."""

import click

from cuda_errors.cli.options import home_option
from cuda_errors.home import Home


@click.command("search")
@click.argument("words", nargs=-1)
@click.option("--error-type", "--error", metavar="ID", help="An error type such as cuda.out_of_memory, or a family.")
@click.option("--version", "versions", metavar="NAME=X.Y", multiple=True, help="Such as pytorch=2.1 or cuda=12.")
@click.option("--gpu", metavar="MODEL", help="Such as 'RTX 3090' or A100.")
@click.option("--site", metavar="SITE", help="Such as discuss.pytorch.org or github.com/OWNER/REPO.")
@click.option("--resolved/--unresolved", default=None, help="Only threads that were resolved, or were not.")
@click.option("--limit", type=click.IntRange(1, 10_000), default=10, show_default=True, help="How many threads.")
@click.option("--json", "as_json", is_flag=True, help="Print an array of objects.")
@home_option
def command(
    words: tuple[str, ...],
    error_type: str | None,
    versions: tuple[str, ...],
    gpu: str | None,
    site: str | None,
    resolved: bool | None,
    limit: int,
    as_json: bool,
    home: Home,
) -> None:
    """Search the threads' titles and posts.

    Words in double quotes must stand together: search '"out of memory" validation'.
    With filters and no words, the newest threads come first.
    """
    from cuda_errors.cli.answers import echo_json, echo_lines
    from cuda_errors.search.lookup import Filters, search_threads
    from cuda_errors.search.screen import screen_width, thread_lines

    text = " ".join(words)
    filters = Filters(error_type or None, versions, gpu or None, site or None, resolved)
    if not text.strip() and filters == Filters():
        raise click.UsageError("Give some words to search for, or a filter.")
    found = search_threads(home, text, filters, limit)
    if not found.threads:
        click.echo("No thread matches.", err=True)
    if not found.has_all_words:
        click.echo("No thread has all of these words; these have some of them.", err=True)
    if as_json:
        echo_json(found.threads)
    elif found.threads:
        echo_lines([line for thread in found.threads for line in ("", *thread_lines(thread, screen_width(), 2))][1:])
