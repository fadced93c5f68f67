"""`cuda-errors status`. The fields of `Status` are the keys of its JSON."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any

import click
import msgspec

from cuda_errors.cli.options import home_option
from cuda_errors.home import Home
from cuda_errors.plain_text import for_terminal, one_line
from cuda_errors.problems import UserError

if TYPE_CHECKING:
    from cuda_errors.pipeline.last_refresh import LastRefresh

_REFUSALS_SHOWN = 10

Facts = dict[str, Any]


class Status(msgspec.Struct, kw_only=True):
    home: str
    ok: bool = True
    problems: list[str] = []
    """What makes `--check` fail."""
    last_refresh: "LastRefresh | None"
    warehouse: Facts | None = None
    unpublished_threads: int = 0
    unfinished_forgets: list[tuple[str, int]] = []
    sources: list[Facts]
    checks: list[Facts]
    quarantine: list[Facts]


@click.command()
@home_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--check", is_flag=True, help="Exit with 1 if the last refresh failed, or it or a source is stale.")
@click.option(
    "--max-age",
    type=click.FloatRange(0, 1e6),
    default=48,
    show_default=True,
    metavar="HOURS",
    help="A refresh that ended longer ago is stale.",
)
def command(home: Home, as_json: bool, check: bool, max_age: float) -> None:
    """Show threads by site, the last refresh, sources, checks and quarantine."""
    from cuda_errors.pipeline import last_refresh
    from cuda_errors.quality.results import load_results

    status = Status(
        home=str(home.root),
        last_refresh=last_refresh.load(home),
        sources=_sources(home),
        checks=[
            {"name": name, "passed": result.passed, "expectations": result.expectations, "failures": result.failures}
            for name, result in load_results(home).items()
        ],
        quarantine=_quarantine(home),
    )
    try:
        status.warehouse = _warehouse(home)
    except UserError as error:
        status.problems.append(str(error))
    try:
        status.unpublished_threads, status.unfinished_forgets = _waiting(home)
    except UserError as error:
        status.problems.append(str(error))
    status.problems += _problems(status, max_age)
    status.ok = not status.problems
    click.echo(msgspec.json.format(msgspec.json.encode(status)) if as_json else for_terminal(_as_text(status, home)))
    if check and not status.ok:
        raise click.exceptions.Exit(1)


def _warehouse(home: Home) -> Facts:
    from cuda_errors.cli.summary import site_rows
    from cuda_errors.store import database, publish

    with database.open_warehouse(home) as db:
        [build] = database.dict_rows(db, "SELECT build_id, built_at, is_sample FROM builds ORDER BY 2 DESC LIMIT 1")
        build |= {"built_at": build["built_at"].replace(tzinfo=UTC), "sites": site_rows(db)}
    return build | {"own_tables": publish.own_tables(home)}


def _waiting(home: Home) -> tuple[int, list[tuple[str, int]]]:
    from cuda_errors.store.manifest import THREAD_KEY
    from cuda_errors.store.publish import threads_of_last_build
    from cuda_errors.store.raw import RawStore

    stored, published = RawStore(home).contents().threads, threads_of_last_build(home)
    unpublished = stored if published is None else stored.join(published, on=THREAD_KEY, how="anti")
    return unpublished.height, RawStore(home).unfinished_forgets()


def _sources(home: Home) -> list[Facts]:
    from cuda_errors.sources.live import load_sources, source_health

    fields = ("last_success_at", "backlog", "is_stale", "last_error", "last_warning")
    healths = {source.label: source_health(home, source) for source in load_sources(home)}
    return [{"source": label} | {name: getattr(health, name) for name in fields} for label, health in healths.items()]


def _quarantine(home: Home) -> list[Facts]:
    from cuda_errors.store.quarantine import Quarantine

    counts: Counter[tuple[str, str]] = Counter()
    first_position: dict[tuple[str, str], str] = {}
    for entry in Quarantine(home).entries():
        counts[entry.file, entry.cause] += 1
        first_position.setdefault((entry.file, entry.cause), entry.position)
    return [
        {"file": file, "position": first_position[file, cause], "cause": cause, "refused": count}
        for (file, cause), count in counts.most_common()
    ]


def _problems(status: Status, max_age: float) -> list[str]:
    found, last = [], status.last_refresh
    if last is None:
        found.append("No refresh has run.")
    elif not last.succeeded:
        found.append("The last refresh failed.")
    elif datetime.now(UTC) - last.ended_at > timedelta(hours=max_age):
        found.append(f"The last refresh is stale: it ended more than {max_age:g} hours ago.")
    found += [f"The source {source['source']} is stale." for source in status.sources if source["is_stale"]]
    return found + [
        f"An interrupted `forget` has left {site} {thread_id} behind. The next refresh removes it."
        for site, thread_id in status.unfinished_forgets
    ]


def _when(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M} UTC"


def _as_text(status: Status, home: Home) -> str:
    from cuda_errors.cli.summary import sites_table

    last = status.last_refresh
    ending = f"{_when(last.ended_at)}, {'' if last.succeeded else 'FAILED: '}{last.message}" if last else "never"
    lines = [f"Home: {home.root}", f"Last refresh: {ending}", *(f"Problem: {text}" for text in status.problems)]
    if status.unpublished_threads:
        lines.append(f"Not published yet: {status.unpublished_threads:,} thread(s). The next refresh publishes them.")
    if built := status.warehouse:
        lines += ["", f"Warehouse built {_when(built['built_at'])}", sites_table(built["sites"], built["is_sample"])]
        lines += [f"The next refresh drops your own table {name}." for name in built["own_tables"]]

    lines += ["", "Sources:" if status.sources else "Sources: none; add one with `cuda-errors source add`"]
    for source in status.sources:
        facts = [
            f"last fetched {_when(source['last_success_at'])}" if source["last_success_at"] else "never fetched",
            source["backlog"],
            source["last_warning"],
            "STALE" if source["is_stale"] else "",
            f"FAILED: {source['last_error']}" if source["last_error"] else "",
        ]
        lines.append(f"  {source['source']}: {'; '.join(filter(None, facts))}")

    if checks := status.checks:
        passed, expectations = (sum(check[name] for check in checks) for name in ("passed", "expectations"))
        lines += ["", f"Checks: {passed} of {len(checks)} suites passed ({expectations} expectations)"]
        lines += [f"  FAILED {check['name']}: {failure}" for check in checks for failure in check["failures"]]
        lines.append(f"  Data Docs: {home.quality / 'data_docs' / 'index.html'}")

    refused = sum(entry["refused"] for entry in status.quarantine)
    lines += ["", f"Quarantine: {refused:,} refused, kept in {home.quarantine}" if refused else "Quarantine: empty"]
    for entry in status.quarantine[:_REFUSALS_SHOWN]:
        more = f" and {entry['refused'] - 1:,} more" if entry["refused"] > 1 else ""
        lines.append(f"  {entry['file']}: {entry['position']}{more}: {one_line(entry['cause'], 300)}")
    return "\n".join(lines + ["  …"] * (len(status.quarantine) > _REFUSALS_SHOWN))
