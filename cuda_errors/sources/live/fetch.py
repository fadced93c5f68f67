"""Run one source's client within a budget, and record how it went."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from cuda_errors.home import Home
from cuda_errors.plain_text import one_line
from cuda_errors.sources.live.budget import Budget
from cuda_errors.sources.live.config import SourceConfig
from cuda_errors.sources.live.faults import Paused, SourceFault
from cuda_errors.sources.live.health import SourceHealth, save_health, source_health
from cuda_errors.sources.live.state import state_file

if TYPE_CHECKING:
    from cuda_errors.sources.live.crawl import Crawl

_LONGEST_MESSAGE = 600


@dataclass(frozen=True)
class FetchResult:
    threads_fetched: int = 0
    threads_gone: int = 0
    requests: int = 0
    threads_left: int | None = None
    """An estimate, or None, while the source has not been listed to its end."""
    error: str | None = None
    warning: str | None = None
    """What could not be had from a source that works."""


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
    started = datetime.now(UTC)
    budget = Budget(config.max_minutes * 60 if max_seconds is None else max_seconds, max_threads)
    pause = None
    with _open_crawl(home, config, budget, recheck=recheck, progress=progress) as crawl:
        try:
            config.fetch(crawl)
        except Paused as fault:
            pause = str(fault)
        except SourceFault as fault:
            crawl.faults.insert(0, str(fault))

    before = source_health(home, config)
    has_gained = bool(crawl.threads_fetched or crawl.threads_gone)
    is_held_up = pause is not None and not has_gained and (not crawl.has_answered or bool(crawl.ledger.waiting()))
    # A spent quota is a budget like ours. It is a failure only while it keeps a source from ever working.
    if pause and is_held_up and (before.last_error or not before.last_success_at):
        crawl.faults.append(pause)
    elif pause:
        crawl.progress(pause)
    if crawl.serves_no_threads:
        crawl.faults += crawl.warnings
    error = _summary(crawl.faults)
    warning = None if error else _summary(crawl.warnings)
    health = SourceHealth(
        first_attempt_at=before.first_attempt_at or started,
        last_success_at=datetime.now(UTC) if has_gained or not (error or is_held_up) else before.last_success_at,
        last_error=error,
        last_warning=warning,
        threads_left=crawl.threads_left,
        # A run that learnt nothing leaves what was known.
        is_listed=crawl.unlisted_threads is not None if crawl.has_answered else before.is_listed,
    )
    save_health(home, config, health)
    if has_gained or not error:
        gone = f", {crawl.threads_gone:,} gone" if crawl.threads_gone else ""
        left = f"; {health.backlog}. The next refresh carries on" if health.backlog else ""
        crawl.progress(f"{crawl.threads_fetched:,} thread(s) fetched{gone}, in {crawl.requests:,} request(s){left}")
    return FetchResult(crawl.threads_fetched, crawl.threads_gone, crawl.requests, crawl.threads_left, error, warning)


@contextmanager
def _open_crawl(
    home: Home, config: SourceConfig, budget: Budget, *, recheck: bool, progress: Callable[[str], None]
) -> Iterator["Crawl"]:
    # These bring in httpx and Polars, which listing sources and their health can do without.
    from cuda_errors.sources.live.crawl import Crawl
    from cuda_errors.sources.live.storage import Scope, Storage
    from cuda_errors.store.raw import RawStore

    def report(message: str) -> None:
        progress(one_line(f"{config.label}: {message}", 400))

    scope = Scope(config.kind, config.site, config.since_seconds, is_part=bool(config.part))
    with RawStore(home).writer() as writer:
        storage = Storage(home, scope, state_file(home, config), writer, report)
        with closing(Crawl(config.rate, storage, budget, home.source_state, recheck=recheck, progress=report)) as crawl:
            yield crawl
        storage.checkpoint()


def _summary(faults: list[str]) -> str | None:
    if not faults:
        return None
    return one_line(faults[0], _LONGEST_MESSAGE) + (f" (and {len(faults) - 1} more)" if len(faults) > 1 else "")
