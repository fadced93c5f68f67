"""Turn each source's files and responses into records, and records into threads."""

from cuda_errors.sources.files import Finding, read_file
from cuda_errors.sources.files.archives import is_litter
from cuda_errors.sources.files.findings import LeftOut, NextFile, Notice, Rejected
from cuda_errors.sources.reading import NotAThread
from cuda_errors.sources.registry import describe, parse_thread
from cuda_errors.sources.sites import normalize_site, repository_site

__all__ = [
    "Finding",
    "LeftOut",
    "NextFile",
    "NotAThread",
    "Notice",
    "Rejected",
    "describe",
    "is_litter",
    "normalize_site",
    "parse_thread",
    "read_file",
    "repository_site",
]
