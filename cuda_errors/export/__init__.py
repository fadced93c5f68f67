"""Write a study's data set: Parquet tables, a Frictionless data package and a data card."""

import hashlib
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb
import jinja2

from cuda_errors import schema
from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import error_types, signature_text
from cuda_errors.home import Home
from cuda_errors.marts.study import Study, narrow
from cuda_errors.plain_text import for_markdown
from cuda_errors.problems import UserError
from cuda_errors.report.wording import license_link
from cuda_errors.store.database import dict_rows, open_warehouse, sql_text

_PACKAGE = "datapackage.json"
_NAME = "cuda-errors"
_SCORES = Path(__file__).parents[1] / "resolve" / "weights" / "scores.json"
_NOT_PROSE = ("source_post_id", "content_hash")
_COPIED_FROM_POSTS = ("frame_function", "language")
"""Names that are not marked as free text, but are whatever the post had there."""
# A thread's address often spells out its title, and works without it.
_WITHOUT_SLUG = r"""regexp_replace(regexp_replace({}, '/t/[^/]*[^/0-9][^/]*/(\d+)', '/t/\1'),
    '(/questions/\d+)/[^/#?]+(/\d+)?', '\1')"""
_FIELD_TYPES = {
    "VARCHAR": "string",
    "INTEGER": "integer",
    "BIGINT": "integer",
    "DOUBLE": "number",
    "BOOLEAN": "boolean",
    "DATE": "date",
    "TIMESTAMP": "datetime",
    "VARCHAR[]": "any",  # Frictionless does not take a Parquet list for an `array`.
}


def export_study(home: Home, folder: Path, study: Study, *, with_text: bool = False) -> None:
    """An earlier export in `folder` is replaced only once the new one is whole."""
    _check_destination(home, folder)
    with open_warehouse(home) as db:
        db.execute("SET enable_progress_bar = false")
        narrow(db, study)
        # Other signatures are a post's own line with its numbers masked.
        ours = [
            signature_text(text)
            for entry in error_types(Catalog.load(home.catalog)).values()
            for text in entry.messages
        ]
        db.execute("SET VARIABLE catalogued = ?", [ours])
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".partial-") as scratch:
            resources = [_write_table(db, table, Path(scratch), with_text) for table in schema.TABLES.values()]
            _describe(db, Path(scratch), study, resources, with_text)
            for path in sorted(Path(scratch).iterdir(), key=lambda path: path.name != _PACKAGE):
                path.replace(folder / path.name)


def _check_destination(home: Home, folder: Path) -> None:
    if any(folder.resolve().is_relative_to(own) for own in (home.inbox, *home.own_entries())):
        raise UserError(f"{folder} is part of the home. Name a folder outside it.")
    package = folder / _PACKAGE
    is_ours = package.is_file() and f'"name": "{_NAME}"'.encode() in package.read_bytes()
    if not is_ours and any(not path.name.startswith(".") for path in folder.glob("*")):
        raise UserError(f"{folder} holds other files. Name a new or empty folder, or an earlier export.")


def _write_table(db: duckdb.DuckDBPyConnection, table: schema.Table, folder: Path, with_text: bool) -> dict[str, Any]:
    """Returns its entry in the data package."""
    selected = {column: f'"{column.name}"' if with_text else _without_text(column) for column in table.columns}
    columns = [column for column, sql in selected.items() if sql]
    names = [column.name for column in columns]
    key = table.key if set(table.key) <= set(names) else ("site", "rank")
    path = folder / f"{table.name}.parquet"
    [(rows,)] = db.execute(f"""
        COPY (SELECT {", ".join(f'{selected[column]} AS "{column.name}"' for column in columns)}
            FROM {table.name} ORDER BY {", ".join(key)}) TO {sql_text(path)} (FORMAT parquet, COMPRESSION zstd)
    """).fetchall()
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return {
        "name": table.name,
        "type": "table",
        "description": table.description,
        "path": path.name,
        "format": "parquet",
        "mediatype": "application/vnd.apache.parquet",
        "hash": f"sha256:{digest}",
        "rows": rows,
        "schema": {"fields": [_field(column) for column in columns], "primaryKey": list(key), "missingValues": []},
    }


def _without_text(column: schema.Column) -> str | None:
    """What may be published of a column, as SQL. People's text is left out unless it is named here."""
    name = column.name
    if name == "signature":
        return "CASE WHEN signature IN getvariable('catalogued') THEN signature END"
    if name.endswith("urls"):
        return f"[{_WITHOUT_SLUG.format('link')} FOR link IN {name}]"
    if name.endswith("url") and name != "author_url":
        return _WITHOUT_SLUG.format(name)
    return None if name in _COPIED_FROM_POSTS or (column.free_text and name not in _NOT_PROSE) else f'"{name}"'


def _field(column: schema.Column) -> dict[str, Any]:
    field: dict[str, Any] = {"name": column.name, "type": _FIELD_TYPES[column.type], "description": column.meaning}
    # Frictionless reads Parquet through pandas, and sees a null by one of these names.
    field["missingValues"] = (
        ["nan", "NaT"] if column.nullable or column.type != "VARCHAR" or column.name == "signature" else []
    )
    return field | ({"constraints": {"enum": list(column.values)}} if column.values else {})


def _describe(
    db: duckdb.DuckDBPyConnection, folder: Path, study: Study, resources: list[dict[str, Any]], with_text: bool
) -> None:
    [build] = dict_rows(db, "FROM builds ORDER BY built_at DESC LIMIT 1")
    sites = dict_rows(
        db,
        """FROM site_summary JOIN (
            SELECT site, list(DISTINCT license ORDER BY license NULLS LAST) AS licenses FROM posts GROUP BY site
        ) USING (site) ORDER BY site""",
    )
    package = {
        "name": _NAME,
        "title": "CUDA and PyTorch errors in support threads, and what fixed them",
        "description": f"{study}. Build {build['build_id']}. README.md is the data card.",
        "created": f"{build['built_at']:%Y-%m-%dT%H:%M:%SZ}",
        "sources": [{"title": site["site"]} for site in sites],
        "resources": resources,
    }
    licenses = sorted({name for site in sites for name in site["licenses"] if name and license_link(name)})
    if with_text and licenses:
        package["licenses"] = [{"title": name, "path": license_link(name)} for name in licenses]
    (folder / _PACKAGE).write_text(json.dumps(package, indent=2) + "\n", encoding="utf-8")

    templates = jinja2.Environment(trim_blocks=True, undefined=jinja2.StrictUndefined)
    templates.filters["literal"] = for_markdown
    [(corrected,)] = db.execute("SELECT count(*) FROM resolutions WHERE rule_id = 'correction'").fetchall()
    card = templates.from_string((Path(__file__).parent / "data_card.md.j2").read_text(encoding="utf-8")).render(
        package=package,
        study=study,
        build=build,
        sites=sites,
        corrected=corrected,
        with_text=with_text,
        scores=json.loads(_SCORES.read_bytes()) if _SCORES.is_file() else [],
    )
    (folder / "README.md").write_text(card, encoding="utf-8")
