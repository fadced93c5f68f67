"""Print the data dictionary: `make docs`."""

from collections.abc import Iterator

from cuda_errors import schema
from cuda_errors.schema import Column, Table

_GROUPS = {
    "Threads and posts": schema.CLEANED_TABLES,
    "Mentions": schema.MENTION_TABLES,
    "Endings and remedies": schema.RESOLUTION_TABLES,
    "Builds and catalogue": schema.REFERENCE_TABLES,
    "Marts": schema.MART_TABLES,
}


def data_dictionary() -> str:
    lines = [
        "# Data dictionary",
        "",
        "`make docs` generates this page from `cuda_errors/schema/`. The warehouse has the same text as comments.",
        "Timestamps are UTC. A type that ends in `?` can be null.",
        "",
    ]
    for group, tables in _GROUPS.items():
        lines.append(f"- {group}: " + ", ".join(f"[{table.name}](#{table.name})" for table in tables))
    for table in schema.TABLES.values():
        lines += _section(table)
    return "\n".join(lines) + "\n"


def _section(table: Table) -> Iterator[str]:
    yield from ("", f"## {table.name}", "", table.description, "", f"Key: {_code_list(table.key)}.", "")
    yield from ("| Column | Type | Meaning |", "|---|---|---|")
    yield from map(_row, table.columns)


def _row(column: Column) -> str:
    meaning = column.meaning + (f" One of {_code_list(column.values)}." if column.values else "")
    return f"| `{column.name}` | {column.type}{'?' * column.nullable} | {meaning.replace('|', '&#124;')} |"


def _code_list(names: tuple[str, ...]) -> str:
    return ", ".join(f"`{name}`" for name in names)


if __name__ == "__main__":
    print(data_dictionary(), end="")
