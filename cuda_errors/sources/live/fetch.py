"""Run one source's client within a budget, and record how it went."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from cuda_errors.home import Home
from cuda_errors.plain_text import one_line
from cuda_errors.sources.live.budget import Budget
from cuda_errors.sources.live.config import SourceConfig
from cuda_errors.sources.live.faults import SourceFault
from cuda_errors.sources.live.health import SourceHealth, save_health, source_health

_LONGEST_MESSAGE = 600


@dataclass(frozen=True)
class FetchResult:
    threads_fetched: int = 0
    threads_gone: int = 0
    requests: int = 0
    threads_left: int | None = None
    """An estimate, or None, while the source has not been listed to its end."""
    error: str | None = None


def fetch_source(
    home: Home,
    config: SourceConfig,
    *,
    max_threads: int | None = None,
    max_seconds: float | None = None,
    recheck: bool = False,
    progress: Callable[[str], None],
) -> FetchResult:
    """Fetch into the raw store. A fault of the source is returned, not raised. The caller holds the home's lock."""
    # This brings in httpx and Polars, which listing sources and their health can do without.
    from cuda_errors.sources.live.crawl import open_crawl

    started = datetime.now(UTC)
    budget = Budget(config.max_minutes * 60 if max_seconds is None else max_seconds, max_threads)
    with open_crawl(home, config, budget, recheck=recheck, progress=progress) as crawl:
        try:
            config.fetch(crawl)
        except SourceFault as fault:
            crawl.faults.insert(0, str(fault))

    error = _summary(crawl.faults)
    before = source_health(home, config)
    health = SourceHealth(
        first_attempt_at=before.first_attempt_at or started,
        last_success_at=before.last_success_at if error else datetime.now(UTC),
        last_error=error,
        threads_left=crawl.threads_left,
        # A run that learnt nothing leaves what was known.
        is_listed=crawl.unlisted_threads is not None if crawl.has_answered else before.is_listed,
    )
    save_health(home, config, health)
    if not error or crawl.threads_fetched or crawl.threads_gone:
        gone = f", {crawl.threads_gone:,} gone" if crawl.threads_gone else ""
        left = f"; {health.backlog}. The next refresh carries on" if health.backlog else ""
        crawl.progress(f"{crawl.threads_fetched:,} thread(s) fetched{gone}, in {crawl.requests:,} request(s){left}")
    return FetchResult(crawl.threads_fetched, crawl.threads_gone, crawl.requests, crawl.threads_left, error)


def _summary(faults: list[str]) -> str | None:
    if not faults:
        return None
    return one_line(faults[0], _LONGEST_MESSAGE) + (f" (and {len(faults) - 1} more)" if len(faults) > 1 else "")
