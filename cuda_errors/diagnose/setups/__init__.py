"""Check a set-up against the compatibility catalogue, and say how to mend it."""

from cuda_errors.catalog import Catalog
from cuda_errors.diagnose.setups.commands import installer_of
from cuda_errors.diagnose.setups.findings import find_faults
from cuda_errors.diagnose.setups.gaps import unchecked
from cuda_errors.diagnose.setups.installation import describe_installation
from cuda_errors.diagnose.setups.questions import answer_steps, failed_index, index_fault
from cuda_errors.diagnose.setups.remedies import mend
from cuda_errors.diagnose.setups.results import Recommendation, SetupCheck
from cuda_errors.extract import Extraction


def check_setup(text: str, extraction: Extraction, catalog: Catalog) -> SetupCheck:
    found = describe_installation(text, extraction, catalog)
    faults = find_faults(catalog, found)
    index = failed_index(text, found)
    if not faults and (fault := index_fault(catalog, text, found)):
        faults = [fault]
    gaps = unchecked(catalog, found, extraction)
    findings, steps = mend(catalog, found, installer_of(text), faults, needs_cuda=bool(index)) if faults else ([], [])
    # A driver that is too old for the GPU does not yet answer which PyTorch to take.
    is_open = not faults or not (found.torch or any(step.command for step in steps))
    if not (answer := answer_steps(catalog, text, extraction, found) if is_open else []):
        return SetupCheck(findings=findings, steps=steps, unchecked=gaps)
    command = next((step.command for step in answer if step.command), None)
    return SetupCheck(
        findings=findings,
        steps=answer,
        unchecked=gaps if found.error_types else [],
        recommendation=Recommendation(text=" ".join(step.text for step in answer), command=command),
    )
