"""What Dagster's UI shows of a table."""

from typing import Any

import dagster as dg

from cuda_errors.plain_text import for_markdown
from cuda_errors.quality.results import CheckResult
from cuda_errors.schema import Table

PREVIEW_ROWS = 8
_PREVIEW_COLUMNS = 14


def declared(table: Table) -> dict[str, Any]:
    columns = [
        dg.TableColumn(c.name, c.type, c.meaning, constraints=dg.TableColumnConstraints(nullable=c.nullable))
        for c in table.columns
    ]
    return {"dagster/column_schema": dg.TableSchema(columns), "dagster/table_name": table.name}


def preview(table: Table, rows: list[dict[str, Any]]) -> dg.MetadataValue[str]:
    """The first rows, without the columns that people wrote: run history is out of the reach of `forget`."""
    names = [column.name for column in table.columns if not column.free_text][:_PREVIEW_COLUMNS]
    lines = [map(for_markdown, names), ["---"] * len(names), *([_cell(row[name]) for name in names] for row in rows)]
    return dg.MetadataValue.md("\n".join(f"| {' | '.join(cells)} |" for cells in lines) if rows else "No rows.")


def _cell(value: object) -> str:
    text = "" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)
    return for_markdown(text, 40)


def check_result(table: Table, check_name: str, result: CheckResult) -> dg.AssetCheckResult:
    return dg.AssetCheckResult(
        asset_key=table.name,
        check_name=check_name,
        passed=result.passed,
        description=for_markdown(result.explain(), 2000) or f"All {result.expectations} expectations hold.",
        metadata={
            "expectations": result.expectations,
            "rows_checked": result.rows,
            "failures": result.explain() or "none",
        },
    )
