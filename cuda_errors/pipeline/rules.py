"""Digests of the code that shapes each stage's rows. A thread is reworked when its stage's digest changes."""

import hashlib
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_LIBRARIES = ("beautifulsoup4", "lxml", "polars", "spacy")


@cache
def cleaning_code() -> str:
    def shapes_rows(path: Path) -> bool:
        return path.parent.name != "live" and not path.name.startswith("client")

    modules = ("model.py", "plain_text.py", "schema/threads.py", "pipeline/batches.py", "store/lake.py")
    return _digest(*modules, "sources", "clean", keep=shapes_rows)


@cache
def extraction_code() -> str:
    return _digest("schema", "catalog", "extract", keep=lambda path: "marts" not in path.parts)


@cache
def publishing_code() -> str:
    return _digest("schema", "quality", "marts", "search", "report", "pipeline/staging.py")


def combine(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _digest(*names: str, keep: Callable[[Path], bool] = lambda _: True) -> str:
    digest = hashlib.sha256(repr([version(library) for library in _LIBRARIES]).encode())
    for name in names:
        for path in sorted((_PACKAGE / name).rglob("*")) or [_PACKAGE / name]:
            if path.is_file() and "__pycache__" not in path.parts and keep(path.relative_to(_PACKAGE)):
                # A checkout on Windows may have other line ends than a worker's.
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
