"""Check a set-up against the compatibility catalogue, and say how to mend it."""

from cuda_errors.catalog import Catalog
from cuda_errors.diagnose.setups.results import SetupCheck, SetupStep
from cuda_errors.extract import Extraction


def check_setup(text: str, extraction: Extraction, catalog: Catalog) -> SetupCheck:
    from cuda_errors.diagnose.findings import check_installation
    from cuda_errors.diagnose.installation import describe_installation

    findings = check_installation(catalog, describe_installation(text, extraction, catalog))
    steps = dict.fromkeys(SetupStep(found.remedy, found.install_command) for found in findings if found.remedy)
    return SetupCheck(findings=findings, steps=list(steps), unchecked=[])
