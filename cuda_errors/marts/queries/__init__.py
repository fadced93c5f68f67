"""The named queries. A file opens with its question, then its parameters: `-- $name` or `-- $name = default`."""

import re
from dataclasses import dataclass
from pathlib import Path

_PARAMETER = re.compile(r"^-- \$(\w+)(?: = (.+))?$", re.MULTILINE)


@dataclass(frozen=True)
class NamedQuery:
    question: str
    sql: str
    parameters: dict[str, str | None]
    """Each with its default, or None where it is required. `$site`, which nearly all take, is not listed."""


def named_queries() -> dict[str, NamedQuery]:
    return {path.stem: _read(path) for path in sorted(Path(__file__).parent.glob("*.sql"))}


def _read(path: Path) -> NamedQuery:
    sql = path.read_text(encoding="utf-8")
    parameters = {name: default or None for name, default in _PARAMETER.findall(sql)}
    return NamedQuery(sql.splitlines()[0].removeprefix("-- "), sql, parameters)
