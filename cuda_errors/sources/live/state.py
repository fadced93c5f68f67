"""The file in which a source's crawl is kept between runs."""

from pathlib import Path

import msgspec

from cuda_errors.home import Home
from cuda_errors.sources.live.config import SourceConfig
from cuda_errors.sources.live.health import health_file
from cuda_errors.sources.live.ledger import Checked, Wanted


class CrawlState(msgspec.Struct):
    cursor: msgspec.Raw = msgspec.Raw(b"{}")
    """The client's own place in the source's lists."""
    checked: dict[int, Checked] = {}
    queue: dict[int, Wanted] = {}
    since: float = 0
    """The setting that the lists were read with."""


def state_file(home: Home, config: SourceConfig) -> Path:
    return home.source_state / f"{config.name}.crawl.json"


def discard_state(home: Home, config: SourceConfig) -> None:
    state_file(home, config).unlink(missing_ok=True)
    health_file(home, config).unlink(missing_ok=True)
