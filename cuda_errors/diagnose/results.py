"""What a diagnosis holds. `diagnose --json` prints these fields under the same names."""

from datetime import date
from typing import Any, Literal

import msgspec
from msgspec import Struct

from cuda_errors.catalog.advice import Action
from cuda_errors.diagnose.setups.results import Finding, Recommendation
from cuda_errors.extract import Environment
from cuda_errors.search.summaries import ThreadSummary

MemoryCause = Literal["never_fits", "another_process", "fragmentation", "limit", "full"]


class Step(Struct, frozen=True, kw_only=True):
    """One thing to do, in at most 300 characters with its command."""

    text: str
    command: str | None = None
    source: Literal["finding", "catalogue", "evidence"]
    links: list[str] = []
    """Posts in which this kind of step worked."""


class MemoryReading(Struct, frozen=True, kw_only=True):
    """What the numbers of an out-of-memory message say."""

    cause: MemoryCause
    message: str
    requested_bytes: int
    capacity_bytes: int
    free_bytes: int | None
    allocated_bytes: int | None
    reserved_bytes: int | None


class Quote(Struct, frozen=True, kw_only=True):
    text: str
    url: str
    author: str | None
    license: str | None


class Fix(Struct, frozen=True, kw_only=True):
    """A remedy, with the threads about this error in which it was tried."""

    fix_type: str
    title: str
    worked: int
    failed: int
    worked_for_others: int
    """Further threads in which only someone other than the asker says that it worked."""
    usually_fails: bool
    latest: date
    """Of the posts where it worked; if there is none, of those where it failed."""
    links: list[str]
    """Posts where it worked, closest first; if there is none, where it failed."""
    failed_links: list[str]
    quote: Quote
    """How one of those posts puts it."""
    scope: str
    """Which threads were counted."""


class VersionMove(Struct, frozen=True, kw_only=True):
    component: str
    direction: str
    to_version: str
    threads: int
    links: list[str]


class Match(Struct, frozen=True, kw_only=True):
    """Which threads stand behind the leading fixes."""

    scope: str
    threads: int
    widened: bool
    widened_from: str | None = None


class Advice(Struct, frozen=True, kw_only=True):
    """From the catalogue: not counted evidence."""

    causes: list[str] = []
    first_steps: list[str] = []
    usual_fixes: dict[str, str] = {}
    """Fix types with their titles, likeliest first."""


class DiagnosedError(Struct, frozen=True, kw_only=True):
    error_type: str
    signature_id: str
    message: str
    title: str
    explanation: str
    error_code: str | None
    code_meaning: str | None
    """What the code stands for, where its name does not say: for Xid 119, a GSP timeout."""
    is_root: bool
    """It ended the job. No error is the root of a job that outlived them all."""
    role: str
    """`cause`, `error`, `symptom`, `warning`, `follow_on` or `wrapper`."""
    memory: MemoryReading | None
    advice: Advice
    match: Match | None = None
    fixes: list[Fix] = []
    """Best first; those that usually fail come last."""
    version_moves: list[VersionMove] = []
    threads: list[ThreadSummary] = []
    """Resolved threads, most similar first."""
    unresolved_threads: list[ThreadSummary] = []
    """Filled only when few threads are resolved."""
    threads_matched_by: Literal["error", "text"] = "error"


class Diagnosis(Struct, frozen=True, kw_only=True):
    action: Action = "unknown"
    steps: list[Step] = []
    """Best first."""
    errors: list[DiagnosedError]
    """The root error first."""
    environment: Environment
    findings: list[Finding]
    unchecked: list[str] = []
    """What could not be checked of the set-up, and why."""
    recommendation: Recommendation | None = None
    compatibility_checked: date
    threads: list[ThreadSummary] = []
    """When the text holds no error: threads that share its words."""
    has_evidence: bool = False
    """A warehouse with real threads was read."""
    notes: list[str] = []

    def to_dict(self) -> dict[str, Any]:
        """What `diagnose --json` prints."""
        return dict(msgspec.to_builtins(self))

    def _repr_html_(self) -> str:
        from cuda_errors.diagnose.display import as_html

        return as_html(self)
