"""How a source's fetches have been going."""

from datetime import UTC, datetime
from pathlib import Path

import msgspec

from cuda_errors.home import Home
from cuda_errors.sources.live.config import SourceConfig
from cuda_errors.store.atomic import write_atomically


class SourceHealth(msgspec.Struct, kw_only=True, omit_defaults=True):
    first_attempt_at: datetime | None = None
    last_success_at: datetime | None = None
    """The last run that went well or brought threads."""
    last_error: str | None = None
    """None once a fetch has gone well again."""
    last_warning: str | None = None
    """What the last fetch could not get, although the source works."""
    threads_left: int | None = None
    """None when it is not known."""
    is_listed: bool = True
    """False while the source's list holds an unknown number of threads beyond `threads_left`."""
    is_stale: bool = False
    """No fetch has gone well for `stale_after_hours`. A source that was never tried is not stale."""

    @property
    def backlog(self) -> str:
        """What is left to fetch, in words; empty when nothing is."""
        left = f"{self.threads_left:,} thread(s) left" if self.threads_left else ""
        if self.is_listed:
            return left
        return f"{left}, and more to list" if left else "more to list"


def source_health(home: Home, config: SourceConfig) -> SourceHealth:
    try:
        health = msgspec.json.decode(health_file(home, config).read_bytes(), type=SourceHealth)
    except (FileNotFoundError, msgspec.DecodeError):
        return SourceHealth()
    since = health.last_success_at or health.first_attempt_at
    hours = (datetime.now(UTC) - since).total_seconds() / 3600 if since else 0
    return msgspec.structs.replace(health, is_stale=hours > config.stale_after_hours)


def save_health(home: Home, config: SourceConfig, health: SourceHealth) -> None:
    write_atomically(health_file(home, config), msgspec.json.encode(health))


def health_file(home: Home, config: SourceConfig) -> Path:
    return home.source_state / f"{config.name}.health.json"
