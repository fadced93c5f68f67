"""What the checks found, kept in the home for the publish step and for `status`."""

from datetime import datetime

import msgspec

from cuda_errors.home import Home
from cuda_errors.store.atomic import write_atomically

SHRINK = "threads_kept"


class CheckResult(msgspec.Struct, frozen=True):
    name: str
    covers: list[str]
    """Names for what was checked: the rules and the lake's parts. A pass stands for as long as these do."""
    checked_at: datetime
    rows: int
    """Rows checked this time. Those that passed before, and have not been written since, are not checked again."""
    expectations: int
    failures: list[str]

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
