"""The file in which a source's crawl is kept between runs."""

from pathlib import Path

from cuda_errors.home import Home
from cuda_errors.sources.live.config import SourceConfig
from cuda_errors.sources.live.health import health_file


def state_file(home: Home, config: SourceConfig) -> Path:
    return home.source_state / f"{config.name}.crawl.json"


def discard_state(home: Home, config: SourceConfig) -> None:
    state_file(home, config).unlink(missing_ok=True)
    health_file(home, config).unlink(missing_ok=True)
