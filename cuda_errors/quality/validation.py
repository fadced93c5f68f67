"""Run Great Expectations on one frame, and say which rows failed. It touches no file."""

import html
from collections.abc import Sequence
from functools import cache
from typing import Any

import great_expectations as gx
import pyarrow as pa
from great_expectations.core import ExpectationSuiteValidationResult
from great_expectations.data_context.types.base import (
    DataContextConfig,
    InMemoryStoreBackendDefaults,
    ProgressBarsConfig,
)
from great_expectations.expectations.expectation_configuration import ExpectationConfiguration
from great_expectations.render.renderer import ValidationResultsPageRenderer
from great_expectations.render.view import DefaultJinjaPageView

from cuda_errors.plain_text import one_line
from cuda_errors.quality.expectations import Expectation
from cuda_errors.quality.results import Outcome

_SAMPLE_ROWS = 5


def validate(name: str, frame: pa.Table, expected: list[Expectation], key: Sequence[str], rows: int | None) -> Outcome:
    """`key` names a failing row, and `rows` is how many there must be, if that is known."""
    by_column = {expectation.column: expectation for expectation in expected}
    suite = [
        ExpectationConfiguration(f"expect_column_values_to_{each.rule}", {"column": each.column, **each.arguments})
        for each in expected
    ]
    if rows is not None:
        suite.append(ExpectationConfiguration("expect_table_row_count_to_equal", {"value": rows}))
    batch = batch_definition().get_batch({"dataframe": frame.select(list(by_column)).to_pandas()})
    result = batch.validate(gx.ExpectationSuite(name, expectations=suite), result_format="BASIC")
    if not result.success:
        # Asking which rows failed doubles the cost.
        with_rows = {"result_format": "SUMMARY", "partial_unexpected_count": _SAMPLE_ROWS}
        result = batch.validate(gx.ExpectationSuite(name, expectations=suite), result_format=with_rows)
    # The data source would keep every frame that it has seen.
    batches = batch.datasource.get_execution_engine().batch_manager
    batches.reset_batch_cache()
    batches.batch_data_cache.clear()

    failures, failing_rows = [], []
    for failed in (each for each in result.results if not each.success):
        column = failed.expectation_config.kwargs.get("column")
        if column is None:
            failures.append(f"expected table row count to equal {rows}, found {frame.num_rows}")
        elif "unexpected_count" not in failed.result:
            failures.append(f"could not check {column}: {one_line(str(failed.exception_info), 300)}")
        else:
            samples = frame.take(failed.result["partial_unexpected_index_list"]).to_pylist()
            failure, shown = _explain(by_column[column], failed.result["unexpected_count"], samples, key)
            failures.append(failure)
            failing_rows += shown
    return Outcome(frame.num_rows, len(suite), failures, failing_rows, _data_docs(name, result))


@cache
def batch_definition() -> Any:
    config = DataContextConfig(
        store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
        analytics_enabled=False,
        progress_bars=ProgressBarsConfig(globally=False),
    )
    source = gx.get_context(project_config=config, mode="ephemeral").data_sources.add_pandas("tables")
    return source.add_dataframe_asset("table").add_batch_definition_whole_dataframe("rows")


def _explain(
    expected: Expectation, count: int, samples: list[dict[str, Any]], key: Sequence[str]
) -> tuple[str, list[dict[str, str]]]:
    at_fault = [name for name in expected.stands_for if any(row[name] == row[expected.column] for row in samples)]
    bounds = "".join(f" ({name} {value})" for name, value in expected.arguments.items() if name != "value_set")
    rule = f"{', '.join(at_fault) or expected.column} column values to {expected.rule.replace('_', ' ')}{bounds}"
    shown = [{name: one_line(str(row[name]), 60) for name in (*key, *at_fault)} for row in samples]
    listed = "; ".join(", ".join(f"{name}={value}" for name, value in row.items()) for row in shown)
    return f"expected {rule}, but {count:,} row(s) fail, such as {listed}", [{"expected": rule} | row for row in shown]


def _data_docs(name: str, validation: ExpectationSuiteValidationResult) -> str:
    """The results as HTML for a page of our own, because the stock page loads scripts from other hosts."""
    validation.meta["run_id"] = gx.RunIdentifier(name)
    # Great Expectations writes failing values into the page as they are.
    for outcome in validation.results:
        for count in outcome.result.get("partial_unexpected_counts", ()):
            count["value"] = html.escape(str(count.get("value")))
        if values := outcome.result.get("partial_unexpected_list"):
            outcome.result["partial_unexpected_list"] = [html.escape(str(value)) for value in values]
    # The first section is an overview whose links need the stock site.
    sections = ValidationResultsPageRenderer().render(validation).to_json_dict()["sections"][1:]
    return str(_sections_template().render(sections=sections))


@cache
def _sections_template() -> Any:
    each = '{% for section in sections %}{% set section_loop = loop %}{% include "section.j2" %}{% endfor %}'
    return DefaultJinjaPageView().env.from_string(each)
