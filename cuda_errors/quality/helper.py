"""Run Great Expectations in a second process where there is one, and here otherwise.

That process imports this module first, so it imports nothing heavy.
"""

import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from functools import partial
from typing import Any

from cuda_errors.quality.results import Outcome

process: Executor | None = None


def use(executor: Executor) -> None:
    """Validate in that process from now on. It starts to import Great Expectations at once."""
    global process
    process = executor
    executor.submit(_warm_up)


def start_validating(*arguments: Any) -> Callable[[], Outcome]:
    """Returns a function that waits for the outcome."""
    here = partial(_validate, *arguments)
    try:
        return partial(_result, process.submit(here).result, here) if process else here
    except BrokenExecutor:
        return here


def _result(from_process: Callable[[], Outcome], here: Callable[[], Outcome]) -> Outcome:
    try:
        return from_process()
    except BrokenExecutor:
        return here()


def _warm_up() -> None:
    # Great Expectations works without SQLAlchemy, which is a tenth of its import.
    sys.modules["sqlalchemy"] = None  # type: ignore[assignment]
    from cuda_errors.quality.validation import batch_definition

    batch_definition()


def _validate(*arguments: Any) -> Outcome:
    from cuda_errors.quality.validation import validate

    return validate(*arguments)
