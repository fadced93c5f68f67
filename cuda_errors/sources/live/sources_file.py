"""Read and edit sources.toml, keeping the user's comments and layout."""

from datetime import date
from typing import Any

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array

from cuda_errors.decoding import decode
from cuda_errors.home import Home
from cuda_errors.problems import UserError
from cuda_errors.sources.live.config import SourceConfig, config_type, source_kinds
from cuda_errors.store.atomic import write_atomically


def load_sources(home: Home) -> list[SourceConfig]:
    return _configs(home, _read(home))


def add_source(home: Home, kind: str, settings: dict[str, Any]) -> tuple[SourceConfig, bool]:
    """Add the source, or give these settings to the one that is there. Says whether it is new."""
    document = _read(home)
    present = _configs(home, document)
    config = make_config(kind, settings)
    position = next((n for n, other in enumerate(present) if config.clashes_with(other)), None)
    if position is None:
        _append(document.setdefault("source", tomlkit.aot()), {"kind": kind, **settings})
    elif present[position].label.lower() == config.label.lower():
        document["source"][position].update(settings)
    else:
        raise UserError(_clash(config, present[position]))
    write_atomically(home.sources_file, tomlkit.dumps(document).encode())
    return config, position is None


def remove_source(home: Home, config: SourceConfig) -> None:
    document = _read(home)
    del document["source"][_configs(home, document).index(config)]
    write_atomically(home.sources_file, tomlkit.dumps(document).encode())


def make_config(kind: str, settings: dict[str, Any]) -> SourceConfig:
    """Raises ValueError with the setting and the cause."""
    if kind not in source_kinds():
        raise ValueError(f"`kind` should be one of {', '.join(source_kinds())}")
    config = config_type(kind)
    known = [field.encode_name for field in msgspec.structs.fields(config)]
    if unknown := [name for name in settings if name not in known]:
        raise ValueError(f"`{unknown[0]}` is not a setting of {kind}, which has {', '.join(known)}")
    try:
        # TOML has dates of its own.
        return msgspec.convert({k: str(v) if isinstance(v, date) else v for k, v in settings.items()}, config)
    except msgspec.ValidationError as error:
        raise ValueError(str(error).replace("`$.", "`")) from error


def _append(entries: AoT | Array, settings: dict[str, Any]) -> None:
    table = tomlkit.table() if isinstance(entries, AoT) else tomlkit.inline_table()
    table.update(settings)
    if isinstance(entries, AoT) and entries:
        table.trivia.indent = "\n"
    entries.append(table)


def _read(home: Home) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(decode(home.sources_file.read_bytes()))
    except FileNotFoundError:
        return tomlkit.document()
    except (TOMLKitError, OSError) as error:
        raise UserError(f"{home.sources_file}: cannot be read: {error}") from error


def _configs(home: Home, document: tomlkit.TOMLDocument) -> list[SourceConfig]:
    content = document.unwrap()
    entries = content.pop("source", [])
    if content or not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        place = next(iter(content), "source")
        raise UserError(f"{home.sources_file}: `{place}`: this file holds only tables headed [[source]]")
    configs: list[SourceConfig] = []
    for number, entry in enumerate(entries, 1):
        place = f"{home.sources_file}: [[source]] number {number}"
        try:
            config = make_config(entry.pop("kind", ""), entry)
        except ValueError as error:
            raise UserError(f"{place}: {error}") from error
        if other := next(filter(config.clashes_with, configs), None):
            raise UserError(f"{place}: {_clash(config, other)}")
        configs.append(config)
    return configs


def _clash(config: SourceConfig, other: SourceConfig) -> str:
    cause = f"be called {config.name}" if config.name == other.name else f"be the site {config.site}"
    return f"{config.label} and {other.label} would both {cause}; a home can hold only one of them"
