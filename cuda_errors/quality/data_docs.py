"""Write Great Expectations' Data Docs inside our own page, because the stock page loads scripts from other hosts."""

import html
from functools import cache
from pathlib import Path
from typing import Any

import great_expectations as gx
from great_expectations.core import ExpectationSuiteValidationResult
from great_expectations.render.renderer import ValidationResultsPageRenderer
from great_expectations.render.view import DefaultJinjaPageView

from cuda_errors.home import Home
from cuda_errors.quality.results import load_results
from cuda_errors.store.atomic import write_atomically


@cache
def _view() -> Any:
    return DefaultJinjaPageView(custom_views_directory=str(Path(__file__).parent / "templates"))


def write(home: Home, name: str, validations: list[ExpectationSuiteValidationResult]) -> None:
    sections = []
    for validation in validations:
        validation.meta["run_id"] = gx.RunIdentifier(name)
        _escape_failing_values(validation)
        # The first section is an overview whose links need the stock site.
        sections += ValidationResultsPageRenderer().render(validation).to_json_dict()["sections"][1:]
    results = load_results(home)
    pages = {
        f"{name}.html": _view().env.get_template("suite.j2").render(result=results[name], sections=sections),
        "index.html": _view().env.get_template("suites.j2").render(results=results.values()),
    }
    for file, page in pages.items():
        write_atomically(home.quality / "data_docs" / file, page.encode())


def _escape_failing_values(validation: ExpectationSuiteValidationResult) -> None:
    """Great Expectations writes them into the page as they are."""
    for outcome in validation.results:
        for count in outcome.result.get("partial_unexpected_counts", ()):
            count["value"] = html.escape(str(count.get("value")))
        if values := outcome.result.get("partial_unexpected_list"):
            outcome.result["partial_unexpected_list"] = [html.escape(str(value)) for value in values]
