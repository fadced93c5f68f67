"""Find, parse and merge catalogue files. Each section's own module gives its entries their type."""

import hashlib
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from cuda_errors.decoding import decode
from cuda_errors.home import Home
from cuda_errors.problems import UserError

SHIPPED = Path(__file__).parent / "data"
HomeLike = Home | str | os.PathLike[str] | None


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Refuses a repeated key, of which YAML would keep only the last."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        # Nearly every node is text, and the general way of building one takes a third of the time.
        is_text = node.tag == "tag:yaml.org,2002:str" and isinstance(node.value, str)
        return node.value if is_text else super().construct_object(node, deep)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


class Entry(msgspec.Struct, kw_only=True, frozen=True, forbid_unknown_fields=True):
    """Base of every section's entries. A `ValueError` from `__post_init__` should start with the field's name."""

    id: str


E = TypeVar("E", bound=Entry)


class Catalog(msgspec.Struct, frozen=True):
    """The shipped catalogue plus a home's files, held as text so that it can travel to a worker with no shared disk."""

    home_files: tuple[tuple[str, str], ...] = ()

    @classmethod
    def load(cls, folder: Path | None = None) -> "Catalog":
        paths = sorted(folder.rglob("*")) if folder and folder.is_dir() else []
        visible = [path for path in paths if path.is_file() and not path.name.startswith(".") and path.name[-1] != "~"]
        return cls(tuple((str(path), _read(path)) for path in visible if path.suffix.lower() not in {".md", ".txt"}))

    def entries(self, section: str, entry_type: type[E]) -> dict[str, E]:
        """A section's entries by id. A home's entry replaces a shipped one of the same id."""
        merged: dict[str, E] = {}
        for file, number, fields in self.raw_entries(section):
            try:
                entry = msgspec.convert(fields, entry_type)
            except msgspec.ValidationError as error:
                name = f" ({fields['id']})" if isinstance(fields, dict) and "id" in fields else ""
                raise UserError(f"{file}: {section} entry {number}{name}: {error}") from error
            merged[entry.id] = entry
        return merged

    def ids(self, section: str) -> set[str]:
        return {fields["id"] for _, _, fields in self.raw_entries(section)}

    def digest(self, *sections: str) -> str:
        """Changes when a file of these sections, or of any when none is named, changes."""
        texts = [text for section in sections or _sections() for _, text in _shipped_files(section)]
        texts += [text for file, text in self.home_files if not sections or _parse(file, text).keys() & set(sections)]
        return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]

    def raw_entries(self, section: str) -> Iterator[tuple[str, int, Any]]:
        for file, text in (*_shipped_files(section), *self.home_files):
            for number, fields in enumerate(_parse(file, text).get(section) or (), start=1):
                yield file, number, fields


def catalog_of(home: HomeLike) -> Catalog:
    """The shipped catalogue, plus the entries of `home` if given."""
    return Catalog() if home is None else Catalog.load((home if isinstance(home, Home) else Home.locate(home)).catalog)


def _read(path: Path) -> str:
    if path.suffix.lower() not in {".yaml", ".yml", ".json"}:
        raise UserError(f"{path}: a catalogue file is YAML and ends in .yaml; see docs/catalog.md")
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error}") from error


@cache
def _sections() -> list[str]:
    return sorted(path.name for path in SHIPPED.iterdir() if path.is_dir())


@cache
def _shipped_files(section: str) -> tuple[tuple[str, str], ...]:
    return tuple((str(path), path.read_text("utf-8")) for path in sorted((SHIPPED / section).glob("*.yaml")))


@cache
def _parse(file: str, text: str) -> dict[str, list[Any]]:
    try:
        document = yaml.load(text, _Loader) or {}
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"line {mark.line + 1}: " if mark else ""
        raise UserError(f"{file}: {place}not valid YAML: {getattr(error, 'problem', error)}") from error
    known = ", ".join(_sections())
    if not isinstance(document, dict):
        raise UserError(f"{file}: should start with the name of a section ({known}) and a colon")
    for section, entries in document.items():
        if section not in _sections():
            raise UserError(f"{file}: unknown section {section!r}; the sections are {known}")
        if not isinstance(entries, list | None):
            raise UserError(f"{file}: {section} should be a list of entries, each starting with `- id:`")
    return document
