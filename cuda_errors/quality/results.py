"""What the checks found, kept in the home for later runs and for `status`."""

from datetime import datetime
from typing import NamedTuple

import msgspec

from cuda_errors.home import Home
from cuda_errors.store.atomic import write_atomically


class Outcome(NamedTuple):
    """What was found in one frame."""

    rows: int
    expectations: int
    failures: list[str]
    failing_rows: list[dict[str, str]]
    html: str


class CheckResult(msgspec.Struct, frozen=True):
    name: str
    covers: list[str]
    """Names for what was checked: the rules and the lake's parts. A pass stands for as long as these do."""
    checked_at: datetime
    rows: int
    """Rows checked this time. Those that passed before, and have not been written since, are not checked again."""
    expectations: int
    failures: list[str]
    failing_rows: list[dict[str, str]] = []
    """A few for each failure, without the text that people wrote."""

    @property
    def passed(self) -> bool:
        return not self.failures

    def explain(self) -> str:
        return "\n".join(f"{self.name}: {failure}" for failure in self.failures)


def load_results(home: Home) -> dict[str, CheckResult]:
    try:
        return msgspec.json.decode((home.quality / "results.json").read_bytes(), type=dict[str, CheckResult])
    except (FileNotFoundError, msgspec.DecodeError):
        return {}


def save_result(home: Home, result: CheckResult) -> None:
    write_atomically(home.quality / "results.json", msgspec.json.encode(load_results(home) | {result.name: result}))
