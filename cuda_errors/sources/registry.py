"""Find the sources, and hand each body to the one that reads it."""

import pkgutil
from collections.abc import Collection, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from cuda_errors.model import Record, Thread
from cuda_errors.sources import json_text
from cuda_errors.sources.reading import Kind, Reader

_PACKAGE = "cuda_errors.sources"


@cache
def readers() -> dict[str, Reader]:
    folders = [module.name for module in pkgutil.iter_modules(import_module(_PACKAGE).__path__) if module.ispkg]
    modules = {name: f"{_PACKAGE}.{name}.reader" for name in sorted(folders) if name not in ("files", "live")}
    return {name: import_module(module).READER for name, module in modules.items() if find_spec(module)}


def recognise(keys: Collection[str]) -> tuple[str, Kind] | None:
    """The source and kind of an object with these top-level keys."""
    for source, reader in readers().items():
        if kind := reader.kind_of(keys):
            return source, kind
    return None


def describe(source: str, site: str, body: bytes) -> Record:
    """The record for a fetched body. Raises ValueError with the cause; `NotAThread` for one that we leave out."""
    json_text.check_limits(body)
    body.decode()
    return readers()[source].describe(site, body, json_text.members(body))


def parse_thread(source: str, site: str, body: bytes, parts: Sequence[bytes] = ()) -> Thread:
    """The thread in its latest body. `parts` are its earlier copies, the latest first, and replies that came apart."""
    return readers()[source].parse(site, json_text.nested(body), [json_text.nested(part) for part in parts])
