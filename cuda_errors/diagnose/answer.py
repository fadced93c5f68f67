"""Put a diagnosis together: the errors, the findings, and the evidence if there is a warehouse."""

import duckdb
from msgspec.structs import replace

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import checked_on
from cuda_errors.catalog.error_codes import error_codes
from cuda_errors.catalog.errors import error_types
from cuda_errors.catalog.fixes import fix_types
from cuda_errors.diagnose.evidence import Evidence
from cuda_errors.diagnose.findings import check_installation
from cuda_errors.diagnose.installation import describe_installation
from cuda_errors.diagnose.log import Log
from cuda_errors.diagnose.memory import read_memory
from cuda_errors.diagnose.results import Advice, DiagnosedError, Diagnosis
from cuda_errors.extract import Extraction
from cuda_errors.extract.errors import ErrorMention
from cuda_errors.extract.errors.primary import standing
from cuda_errors.extract.pipeline import Extractor
from cuda_errors.home import Home
from cuda_errors.problems import UserError
from cuda_errors.store.database import open_warehouse

_ERRORS_WITH_EVIDENCE = 5
_MOST_ERRORS = 50
_ADD_THREADS = "Add threads with `cuda-errors refresh PATH` or `cuda-errors source add`."


def diagnose_log(log: Log, home: Home, catalog: Catalog, *, root_only: bool = False) -> Diagnosis:
    """`root_only` spares the queries for the later errors' evidence, which the screen does not show."""
    extraction = Extractor(catalog).read(log.text)
    diagnosis = from_catalog(log, extraction, catalog)
    if not log.text.strip() or (log.is_binary and not diagnosis.errors):
        return diagnosis
    if not home.warehouse.is_file():
        return _noted(diagnosis, f"No counted evidence: {home.root} has no warehouse yet. {_ADD_THREADS}")
    try:
        with open_warehouse(home) as db:
            return with_evidence(diagnosis, log, extraction, Evidence(db, home, catalog), root_only=root_only)
    except (UserError, duckdb.Error) as error:
        cause = str(error).splitlines()[0]
        return _noted(diagnosis, f"No counted evidence: {cause} Rebuild it with `cuda-errors refresh --full`.")


def from_catalog(log: Log, extraction: Extraction, catalog: Catalog) -> Diagnosis:
    notes = list(log.notes)
    if log.is_binary:
        notes.append("The input looks like a binary file, not a log.")
    elif not log.text.strip():
        notes.append("The input is empty. Errors go to stderr: pipe them with `2>&1 | cuda-errors diagnose`.")
    mentions = _root_first(extraction)
    if len(mentions) > _MOST_ERRORS:
        notes.append(f"Of {len(mentions)} different errors, the first {_MOST_ERRORS} are listed.")
    return Diagnosis(
        errors=[_explained(mention, catalog) for mention in mentions[:_MOST_ERRORS]],
        environment=extraction.environment,
        findings=check_installation(catalog, describe_installation(log.text, extraction, catalog)),
        compatibility_checked=checked_on(catalog),
        notes=notes,
    )


def with_evidence(
    diagnosis: Diagnosis, log: Log, extraction: Extraction, evidence: Evidence, *, root_only: bool
) -> Diagnosis:
    if not evidence.is_real:
        return _noted(diagnosis, f"No counted evidence: the warehouse holds only the invented sample. {_ADD_THREADS}")
    leading = zip(diagnosis.errors[: 1 if root_only else _ERRORS_WITH_EVIDENCE], _root_first(extraction), strict=False)
    supported = [evidence.support(error, mention, diagnosis.environment, log.text) for error, mention in leading]
    return replace(
        diagnosis,
        errors=supported + diagnosis.errors[len(supported) :],
        threads=[] if supported else evidence.similar_to_text(log.text),
        has_evidence=True,
        notes=diagnosis.notes + evidence.notes,
    )


def _noted(diagnosis: Diagnosis, note: str) -> Diagnosis:
    return replace(diagnosis, notes=[*diagnosis.notes, note])


def _root_first(extraction: Extraction) -> list[ErrorMention]:
    return sorted(extraction.errors, key=lambda mention: (not mention.is_primary, standing(mention)))


def _explained(mention: ErrorMention, catalog: Catalog) -> DiagnosedError:
    entry = error_types(catalog)[mention.error_type]
    known = fix_types(catalog)
    usual = {name: known[name].title for name in entry.usual_fixes if name in known}
    code = error_codes(catalog).get(mention.error_code or "")
    return DiagnosedError(
        error_type=mention.error_type,
        signature_id=mention.signature_id,
        message=mention.message,
        title=entry.title,
        explanation=entry.explanation,
        error_code=mention.error_code,
        code_meaning=code.meaning if code and code.meaning else None,
        is_root=mention.is_primary,
        role=mention.role,
        memory=read_memory(mention) if mention.error_type == "cuda.out_of_memory" else None,
        advice=Advice(causes=list(entry.causes), first_steps=list(entry.first_steps), usual_fixes=usual),
    )
