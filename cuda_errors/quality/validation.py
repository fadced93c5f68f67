"""Run the suites, and say which rows failed."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any

import duckdb
import great_expectations as gx
import pandas as pd
from great_expectations.core import ExpectationSuiteValidationResult, ExpectationValidationResult
from great_expectations.data_context.types.base import (
    DataContextConfig,
    InMemoryStoreBackendDefaults,
    ProgressBarsConfig,
)

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home
from cuda_errors.plain_text import one_line
from cuda_errors.quality import data_docs, suites
from cuda_errors.quality.results import SHRINK, CheckResult, save_result
from cuda_errors.schema import Table

# Great Expectations needs a whole frame in memory. Every key holds the thread's id, so slices by id are independent.
THREADS_A_SLICE = 100_000
_SAMPLE_ROWS = 5

Outcome = tuple[ExpectationSuiteValidationResult, int, list[str]]
"""What Great Expectations found, on how many rows, and each failure in words."""


class Validator:
    """`db` has `lake_` views of the rows to check, and `observed`, their threads."""

    def __init__(self, home: Home, db: duckdb.DuckDBPyConnection, catalog: Catalog) -> None:
        self._home, self._db, self._catalog = home, db, catalog

    def check_table(self, table: Table, covers: list[str]) -> CheckResult:
        self._db.execute(suites.TEXTS)
        slices = self._count("observed") // THREADS_A_SLICE + 1
        outcomes = []
        for number in range(slices):
            in_slice = f" WHERE hash(t.thread_id) % {slices} = {number}" if slices > 1 else ""
            suite = suites.table_suite(table, self._catalog, threads=self._count(f"observed t{in_slice}"))
            frame = self._db.sql(suites.frame_query(table) + in_slice).to_arrow_table().to_pandas()
            outcomes.append(_validate(suite, frame, table.key))
        return _record(self._home, table.name, covers, outcomes)

    def _count(self, relation: str) -> int:
        return int(self._db.sql(f"SELECT count(*) FROM {relation}").fetchall()[0][0])


def check_shrink(home: Home, sites: pd.DataFrame, covers: list[str], *, allowed: bool) -> CheckResult:
    """`sites` has, for each site, how many of the last build's threads are `lost` without a recorded removal."""
    result, rows, failures = _validate(suites.shrink_suite(), sites, ("site", "in_last_build", "first_lost_thread_id"))
    advice = ". No removal is recorded for these threads: restore raw/, or accept the loss with --allow-shrink"
    return _record(
        home, SHRINK, covers, [(result, rows, [] if allowed else [failure + advice for failure in failures])]
    )


def _record(home: Home, name: str, covers: list[str], outcomes: list[Outcome]) -> CheckResult:
    result = CheckResult(
        name=name,
        covers=covers,
        checked_at=datetime.now(UTC),
        rows=sum(rows for _, rows, _ in outcomes),
        expectations=len(outcomes[0][0].results),
        failures=[failure for _, _, failures in outcomes for failure in failures],
    )
    save_result(home, result)
    data_docs.write(home, name, [validation for validation, _, _ in outcomes])
    return result


@cache
def _data_source() -> Any:
    config = DataContextConfig(
        store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
        analytics_enabled=False,
        progress_bars=ProgressBarsConfig(globally=False),
    )
    return gx.get_context(project_config=config, mode="ephemeral").data_sources.add_pandas("lake")


@cache
def _batch_definition(name: str) -> Any:
    return _data_source().add_dataframe_asset(name).add_batch_definition_whole_dataframe("rows")


def _validate(suite: gx.ExpectationSuite, frame: pd.DataFrame, key: Sequence[str]) -> Outcome:
    batch = _batch_definition(suite.name).get_batch({"dataframe": frame})
    result = batch.validate(suite, result_format={"result_format": "SUMMARY", "partial_unexpected_count": _SAMPLE_ROWS})
    failures = [_explain(outcome, frame, key) for outcome in result.results if not outcome.success]
    # The data source would keep every frame that it has seen.
    batches = _data_source().get_execution_engine().batch_manager
    batches.reset_batch_cache()
    batches.batch_data_cache.clear()
    return result, len(frame), failures


def _explain(outcome: ExpectationValidationResult, frame: pd.DataFrame, key: Sequence[str]) -> str:
    config: Any = outcome.expectation_config
    column = config.kwargs.get("column") or config.kwargs.get("column_A")
    rule = config.type.removeprefix("expect_").replace("_", " ")
    if "observed_value" in outcome.result:
        return f"expected {rule} {config.kwargs.get('value')}, found {outcome.result['observed_value']}"
    if "unexpected_count" not in outcome.result:
        return f"could not check {column} ({rule}): {one_line(str(outcome.exception_info), 300)}"
    shown = list(dict.fromkeys([*key, column] if column != suites.KEY_DIGEST else key))
    samples = frame.loc[outcome.result["partial_unexpected_index_list"], shown].to_dict("records")
    rows = "; ".join(", ".join(f"{name}={one_line(str(value), 60)}" for name, value in row.items()) for row in samples)
    return f"expected {column} {rule}, but {outcome.result['unexpected_count']:,} row(s) fail, such as {rows}"
