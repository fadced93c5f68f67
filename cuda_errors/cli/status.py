"""`cuda-errors status`."""

from collections import Counter
from datetime import datetime

import click

from cuda_errors.cli.options import home_option
from cuda_errors.home import Home
from cuda_errors.plain_text import for_terminal, one_line
from cuda_errors.problems import UserError

_REFUSALS_SHOWN = 10


@click.command()
@home_option
def command(home: Home) -> None:
    """Show threads by site, the last refresh, sources, checks and quarantine."""
    sections = [_last_refresh(home), _warehouse(home), _sources(home), _checks(home), _quarantine(home)]
    click.echo(for_terminal("\n\n".join("\n".join(lines) for lines in sections if lines)))


def _when(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M} UTC"


def _last_refresh(home: Home) -> list[str]:
    from cuda_errors.pipeline import last_refresh

    last = last_refresh.load(home)
    ending = f"{_when(last.ended_at)}, {'' if last.succeeded else 'FAILED: '}{last.message}" if last else "never"
    return [f"Home: {home.root}", f"Last refresh: {ending}"]


def _warehouse(home: Home) -> list[str]:
    from cuda_errors.cli.summary import sites
    from cuda_errors.store.database import open_warehouse

    try:
        with open_warehouse(home) as db:
            built_at = db.sql("SELECT max(built_at) FROM builds").fetchall()[0][0]
            return [f"Warehouse built {_when(built_at)}", sites(db)]
    except UserError as error:
        return [str(error)]


def _sources(home: Home) -> list[str]:
    from cuda_errors.sources.live import load_sources, source_health

    lines = []
    for source in load_sources(home):
        health = source_health(home, source)
        facts = [
            f"last fetched {_when(health.last_success_at)}" if health.last_success_at else "never fetched",
            health.backlog,
            "STALE" if health.is_stale else "",
            f"FAILED: {health.last_error}" if health.last_error else "",
        ]
        lines.append(f"  {source.label}: {'; '.join(filter(None, facts))}")
    return ["Sources:", *lines] if lines else ["Sources: none; add one with `cuda-errors source add`"]


def _checks(home: Home) -> list[str]:
    from cuda_errors.quality.results import load_results

    results = load_results(home).values()
    if not results:
        return []
    failures = [f"  FAILED {line}" for result in results for line in result.explain().splitlines()]
    passed, expectations = sum(r.passed for r in results), sum(r.expectations for r in results)
    return [
        f"Checks: {passed} of {len(results)} suites passed ({expectations} expectations)",
        *failures,
        f"  Data Docs: {home.quality / 'data_docs' / 'index.html'}",
    ]


def _quarantine(home: Home) -> list[str]:
    from cuda_errors.store.quarantine import Quarantine

    counts: Counter[tuple[str, str]] = Counter()
    first_position: dict[tuple[str, str], str] = {}
    for entry in Quarantine(home).entries():
        counts[entry.file, entry.cause] += 1
        first_position.setdefault((entry.file, entry.cause), entry.position)
    if not counts:
        return ["Quarantine: empty"]
    lines = [f"Quarantine: {counts.total():,} refused, kept in {home.quarantine}"]
    for (file, cause), count in counts.most_common(_REFUSALS_SHOWN):
        more = f" and {count - 1:,} more" if count > 1 else ""
        lines.append(f"  {file}: {first_position[file, cause]}{more}: {one_line(cause, 300)}")
    return lines + ["  …"] * (len(counts) > _REFUSALS_SHOWN)
