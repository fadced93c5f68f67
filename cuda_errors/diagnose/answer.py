"""Put a diagnosis together: the errors, the findings, the steps, and the evidence if there is a warehouse."""

from dataclasses import dataclass

import duckdb
from msgspec.structs import replace

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.advice import first_steps
from cuda_errors.catalog.compatibility import checked_on
from cuda_errors.catalog.error_codes import error_codes
from cuda_errors.catalog.errors import error_types
from cuda_errors.diagnose.ending import Ending, read_ending
from cuda_errors.diagnose.evidence import Evidence
from cuda_errors.diagnose.fix_titles import fix_titles
from cuda_errors.diagnose.log import Log
from cuda_errors.diagnose.memory import read_memory
from cuda_errors.diagnose.results import Advice, DiagnosedError, Diagnosis
from cuda_errors.diagnose.setups import check_setup
from cuda_errors.diagnose.situations import fitting_situations, is_harmless, measured_clues
from cuda_errors.diagnose.steps import Plan, plan, with_support
from cuda_errors.extract.errors import ErrorMention
from cuda_errors.extract.pipeline import read_posts
from cuda_errors.home import Home
from cuda_errors.problems import UserError
from cuda_errors.store.database import open_warehouse

_ERRORS_WITH_EVIDENCE = 5
_MOST_ERRORS = 50
_ADD_THREADS = "Add threads with `cuda-errors refresh PATH` or `cuda-errors source add`."


@dataclass(frozen=True)
class Reading:
    """A log as the catalogue alone explains it."""

    log: Log
    ending: Ending
    plan: Plan
    diagnosis: Diagnosis


def diagnose_log(log: Log, home: Home, catalog: Catalog, *, root_only: bool = False) -> Diagnosis:
    """`root_only` spares the queries for the later errors' evidence, which the screen does not show."""
    reading = from_catalog(log, catalog)
    diagnosis = reading.diagnosis
    if not log.text.strip() or (log.is_binary and not diagnosis.errors):
        return diagnosis
    if not home.warehouse.is_file():
        return _noted(diagnosis, f"No counted evidence: {home.root} has no warehouse yet. {_ADD_THREADS}")
    try:
        with open_warehouse(home) as db:
            return with_evidence(reading, Evidence(db, home, catalog), root_only=root_only)
    except (UserError, duckdb.Error) as error:
        cure = "Rebuild it with `cuda-errors refresh --full`." if home.raw.is_dir() else "Copy it again."
        return _noted(diagnosis, f"No counted evidence: {str(error).splitlines()[0]} {cure}")


def from_catalog(log: Log, catalog: Catalog) -> Reading:
    [extraction] = read_posts([{"text": log.text}], catalog)
    ending = read_ending(log.text, extraction.errors, catalog, lambda error: is_harmless(error, catalog))
    errors = [_explained(error, catalog, is_root=error is ending.root) for error in ending.errors[:_MOST_ERRORS]]
    environment = extraction.environment
    setup = check_setup(log.text, extraction, catalog)
    measured = measured_clues(log.text, ending, environment, setup.findings, errors[0].memory if ending.root else None)
    planned = plan(ending, fitting_situations(log.text, ending, measured, catalog), setup)
    notes = list(log.notes)
    if log.is_binary:
        notes.append("The input looks like a binary file, not a log.")
    elif not log.text.strip():
        notes.append("The input is empty. Errors go to stderr: pipe them with `2>&1 | cuda-errors diagnose`.")
    if len(ending.errors) > _MOST_ERRORS:
        notes.append(f"Of {len(ending.errors)} different errors, the first {_MOST_ERRORS} are listed.")
    is_unread = not errors and (log.is_binary or not log.text.strip())
    diagnosis = Diagnosis(
        action="unknown" if is_unread else planned.action,
        steps=[] if is_unread else planned.steps,
        errors=errors,
        environment=environment,
        findings=setup.findings,
        unchecked=setup.unchecked,
        recommendation=setup.recommendation,
        compatibility_checked=checked_on(catalog),
        notes=notes,
    )
    return Reading(log, ending, planned, diagnosis)


def with_evidence(reading: Reading, evidence: Evidence, *, root_only: bool) -> Diagnosis:
    diagnosis, text = reading.diagnosis, reading.log.text
    if not evidence.is_real:
        return _noted(diagnosis, f"No counted evidence: the warehouse holds only the invented sample. {_ADD_THREADS}")
    leading = zip(diagnosis.errors[: 1 if root_only else _ERRORS_WITH_EVIDENCE], reading.ending.errors, strict=False)
    supported = [evidence.support(error, mention, diagnosis.environment, text) for error, mention in leading]
    return replace(
        diagnosis,
        steps=with_support(reading.plan, supported[0][1]) if reading.ending.root else diagnosis.steps,
        errors=[error for error, _ in supported] + diagnosis.errors[len(supported) :],
        threads=[] if supported else evidence.similar_to_text(text),
        has_evidence=True,
        notes=diagnosis.notes + evidence.notes,
    )


def _noted(diagnosis: Diagnosis, note: str) -> Diagnosis:
    return replace(diagnosis, notes=[*diagnosis.notes, note])


def _explained(mention: ErrorMention, catalog: Catalog, *, is_root: bool) -> DiagnosedError:
    entry = error_types(catalog)[mention.error_type]
    known = fix_titles(catalog)
    usual = {name: known[name] for name in entry.usual_fixes if name in known}
    code = error_codes(catalog).get(mention.error_code or "")
    return DiagnosedError(
        error_type=mention.error_type,
        signature_id=mention.signature_id,
        message=mention.message,
        title=entry.title,
        explanation=entry.explanation,
        error_code=mention.error_code,
        code_meaning=code.meaning if code and code.meaning else None,
        is_root=is_root,
        role=mention.role,
        memory=read_memory(mention) if mention.error_type == "cuda.out_of_memory" else None,
        advice=Advice(causes=list(entry.causes), first_steps=first_steps(catalog, entry), usual_fixes=usual),
    )
