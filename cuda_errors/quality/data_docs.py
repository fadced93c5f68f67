"""Write Great Expectations' Data Docs inside our own page, because the stock page loads scripts from other hosts."""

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
        sections += ValidationResultsPageRenderer().render(validation).to_json_dict()["sections"]
    pages = {
        f"{name}.html": _view().env.get_template("suite.j2").render(name=name, sections=sections),
        "index.html": _view().env.get_template("suites.j2").render(results=load_results(home).values()),
    }
    for file, html in pages.items():
        write_atomically(home.quality / "data_docs" / file, html.encode())
