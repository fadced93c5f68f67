"""What Dagster's UI shows of a table and of its checks."""

import zlib
from collections.abc import Iterable, Iterator
from typing import Any

import dagster as dg

from cuda_errors.defs.resources import Refresh
from cuda_errors.home import Home
from cuda_errors.plain_text import one_line
from cuda_errors.problems import UserError
from cuda_errors.quality.checks import THREADS_KEPT, Pending
from cuda_errors.schema import TABLES, Table

SUITE = "great_expectations"


def spec(table: Table, **given: Any) -> dg.AssetSpec:
    columns = [
        dg.TableColumn(c.name, c.type, c.meaning, constraints=dg.TableColumnConstraints(nullable=c.nullable))
        for c in table.columns
    ]
    # The overview puts every column before the preview, and the page of events does not.
    description = f"**[See the top rows](/assets/{table.name}?view=events).** {table.description}"
    declared = {"dagster/column_schema": dg.TableSchema(columns), "dagster/table_name": table.name}
    return dg.AssetSpec(table.name, description=description, metadata=declared, skippable=True, **given)


def check_spec(table: Table) -> dg.AssetCheckSpec:
    description = "Keys, nulls, references, ranges, vocabularies and row counts, from the table's declaration."
    return dg.AssetCheckSpec(SUITE, asset=table.name, description=description, blocking=True)


def notes(refresh: Refresh, *, is_sample: bool = False) -> dict[str, Any]:
    """What someone who reads the figures must know first."""
    sample = {"invented_sample": "These rows come from an INVENTED sample. They are not evidence."}
    staged = {"not_published_yet": "Not published yet. Materialize `warehouse`, or run `cuda-errors refresh`."}
    return (sample if is_sample else {}) | ({} if refresh.publishes else staged)


def table(rows: list[dict[str, Any]]) -> dg.MetadataValue[Any]:
    names = list(dict.fromkeys(name for row in rows for name in row))
    records = [dg.TableRecord({name: _cell(row.get(name)) for name in names}) for row in rows]
    return dg.MetadataValue.table(records) if rows else dg.MetadataValue.text("No rows.")


def _cell(value: object) -> str:
    return one_line("" if value is None else f"{value:.3g}" if isinstance(value, float) else str(value), 300)


def pages_port(home: Home) -> int:
    """Where `ui` serves the report and the Data Docs. It follows from the home, so that any run can link to them."""
    return 20_000 + zlib.crc32(bytes(home.root)) % 10_000


def link(home: Home, page: str) -> dg.MetadataValue[Any]:
    return dg.MetadataValue.url(f"http://127.0.0.1:{pages_port(home)}/{page}")


def check_results(
    context: dg.AssetExecutionContext, home: Home, started: Iterable[Pending]
) -> Iterator[dg.AssetCheckResult]:
    """Report the selected checks. Any failure fails the step, so that leaving a check out publishes nothing wrong."""
    results = [wait() for wait in started]
    for result in results:
        asset, name = (result.name, SUITE) if result.name in TABLES else ("threads", THREADS_KEPT.name)
        if dg.AssetCheckKey(dg.AssetKey(asset), name) in context.selected_asset_check_keys:
            shown: dict[str, Any] = {
                "data_docs": link(home, f"data_docs/{result.name}.html"),
                **({"failing_rows": table(result.failing_rows)} if result.failing_rows else {}),
                "expectations": result.expectations,
                "rows_checked": result.rows,
                "failures": "\n".join(failure.partition(", such as")[0] for failure in result.failures) or "none",
            }
            yield dg.AssetCheckResult(asset_key=asset, check_name=name, passed=result.passed, metadata=shown)
    if failures := [result.explain() for result in results if not result.passed]:
        raise UserError("\n".join(["A check failed.", *failures]))
