"""Digests of what shapes a step's rows. They are the assets' code versions, and a new one reworks the step."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from cuda_errors.catalog import Catalog

_PACKAGE = Path(__file__).resolve().parents[1]
_LIBRARY_VERSIONS = [version(name) for name in ("beautifulsoup4", "chardet", "lxml", "onnxruntime", "polars", "spacy")]
_FOR_PEOPLE = {"title", "explanation", "causes", "first_steps"}
_NO_STAGE_READS = _FOR_PEOPLE | {"cause", "usual_fixes", "examples", "counter_examples"}


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


@cache
def of_code(*patterns: str) -> str:
    """Of our files that match, less those that match after a `!`, and of the libraries that read threads."""
    left_out = {path for pattern in patterns if pattern[0] == "!" for path in _PACKAGE.glob(pattern[1:])}
    paths = sorted({path for pattern in patterns for path in _PACKAGE.glob(pattern) if path.is_file()} - left_out)
    # A checkout on Windows may have other line ends than a worker's.
    files = [path.read_bytes().replace(b"\r\n", b"\n") for path in paths if "__pycache__" not in path.parts]
    return digest(hashlib.sha256(b"".join(files)).digest(), *_LIBRARY_VERSIONS)


@cache
def of_catalog(catalog: Catalog, section: str) -> str:
    """Of a section's entries, less the fields that are for people, tests and the marts."""
    entries = [fields if isinstance(fields, dict) else {"id": fields} for _, _, fields in catalog.raw_entries(section)]
    by_id = {str(fields.get("id")): fields for fields in entries}
    return digest([[(name, e[name]) for name in sorted(e.keys() - _NO_STAGE_READS, key=str)] for e in by_id.values()])
