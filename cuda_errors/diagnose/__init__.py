"""Name the error in a paste, check the set-up, and say what worked for others."""

import os
import traceback

from cuda_errors.catalog import Catalog
from cuda_errors.diagnose.answer import diagnose_log
from cuda_errors.diagnose.log import read_text
from cuda_errors.diagnose.results import DiagnosedError, Diagnosis, Fix, Step
from cuda_errors.diagnose.setups.results import Finding
from cuda_errors.home import Home

__all__ = ["DiagnosedError", "Diagnosis", "Finding", "Fix", "Step", "diagnose_text"]


def diagnose_text(text: str | BaseException, home: Home | str | os.PathLike[str] | None = None) -> Diagnosis:
    """Diagnose an exception, a log or a question, with evidence from `home`, or the default home, if it has any."""
    if isinstance(text, BaseException):
        text = "".join(traceback.format_exception(text))
    if not isinstance(text, str):
        raise TypeError(f"text should be a str or an exception, not {type(text).__name__}")
    located = home if isinstance(home, Home) else Home.locate(home)
    catalog = Catalog.load(located.catalog)
    return diagnose_log(read_text(text, catalog), located, catalog)
