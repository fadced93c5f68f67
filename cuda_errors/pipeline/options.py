"""What a refresh can be asked to do."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Options:
    paths: Sequence[str] = ()
    site: str | None = None
    tags: Sequence[str] = ("pytorch",)
    full: bool = False
    offline: bool = False
    recheck: bool = False
    strict: bool = False
    allow_shrink: bool = False
    max_threads: int | None = None
    max_minutes: float | None = None
    workers: int | None = None
    scheduler: str | None = None
    stop_if_current: bool = False
