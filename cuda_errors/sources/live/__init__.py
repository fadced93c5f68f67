"""Fetch threads from the sites named in a home's sources.toml. Each kind's client is `sources/<kind>/client`."""

from cuda_errors.sources.live.config import SourceConfig
from cuda_errors.sources.live.fetch import FetchResult, fetch_source
from cuda_errors.sources.live.health import SourceHealth, source_health
from cuda_errors.sources.live.sources_file import load_sources

__all__ = ["FetchResult", "SourceConfig", "SourceHealth", "fetch_source", "load_sources", "source_health"]
