"""Read the lake through SQL, without loading it."""

import duckdb
import polars as pl

from cuda_errors.store.database import sql_text
from cuda_errors.store.lake import LakeStage
from cuda_errors.store.manifest import THREAD_KEY


def create_views(db: duckdb.DuckDBPyConnection, stage: LakeStage, threads: pl.DataFrame) -> None:
    """A temporary view `lake_TABLE` of these threads' rows in each of the stage's tables.

    `observed_at` comes from `threads`, not from the lake: seeing a thread again, unchanged, must not rework it.
    """
    index = stage.index.join(threads, on=THREAD_KEY, how="semi", maintain_order="left")
    parts = index["part"].unique(maintain_order=True).to_list()
    live = f"live_{stage.tables[0].name}"
    file_index = pl.col("part").replace_strict(parts, range(len(parts)), return_dtype=pl.UInt64)
    db.register(live, index.select(*THREAD_KEY, file_index=file_index).to_arrow())
    db.register("observed", threads.select(*THREAD_KEY, "observed_at").to_arrow())
    for table in stage.tables:
        if parts:
            # read_parquet expands wildcards, which a home's path may contain.
            paths = (sql_text(_literal(str(stage.path(part, table)))) for part in parts)
            rows = f"(SELECT *, file_index FROM read_parquet([{', '.join(paths)}], hive_partitioning = false))"
            query = f"SELECT * EXCLUDE (file_index) FROM {rows} SEMI JOIN {live} USING (site, thread_id, file_index)"
        else:
            query = f"SELECT {', '.join(f'NULL::{column.type} AS {column.name}' for column in table.columns)} LIMIT 0"
        if "observed_at" in table.column_names:
            query = f"FROM (SELECT * EXCLUDE (observed_at) FROM ({query})) JOIN observed USING (site, thread_id)"
        db.execute(f"CREATE OR REPLACE TEMP VIEW lake_{table.name} AS {query}")


def _literal(path: str) -> str:
    return "".join(f"[{character}]" if character in "*?[" else character for character in path)
