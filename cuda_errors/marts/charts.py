"""Still pictures of the main marts, for Dagster's UI."""

import duckdb


def chart_markdown(db: duckdb.DuckDBPyConnection, name: str) -> str | None:
    return None
