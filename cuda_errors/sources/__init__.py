"""Turn each source's files and responses into records, and records into threads."""

from cuda_errors.sources.files import read_file
from cuda_errors.sources.files.findings import LeftOut, Notice, Rejected
from cuda_errors.sources.reading import NotAThread
from cuda_errors.sources.registry import describe, parse_thread
from cuda_errors.sources.sites import normalize_site

__all__ = ["LeftOut", "NotAThread", "Notice", "Rejected", "describe", "normalize_site", "parse_thread", "read_file"]
