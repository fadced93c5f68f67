"""Lay a checked set-up out for the terminal."""

from datetime import date

import click

from cuda_errors.diagnose.setups.results import Finding
from cuda_errors.extract import Environment
from cuda_errors.search.screen import wrapped


def setup_lines(
    environment: Environment, findings: list[Finding], unchecked: list[str], checked: date, width: int
) -> list[str]:
    """The set-up and its faults. Their remedies are among the steps."""
    if not (findings or unchecked or environment.pytorch_version or environment.cuda_build_version):
        return []
    verdict = "checked against" if findings else "partly checked against" if unchecked else "sound, by"
    lines = [click.style("Your set-up", bold=True) + click.style(f"  {verdict} the catalogue of {checked}", dim=True)]
    lines += wrapped(_stated(environment), width)
    for finding in findings:
        lines += [
            click.style(line, fg="yellow") for line in wrapped(f"{finding.code}: {finding.reason}", width, "  ! ")
        ]
    if unchecked:
        lines += wrapped(f"Not checked: {'; '.join(unchecked)}.", width)
    return lines


def _stated(environment: Environment) -> str:
    flavour = environment.pytorch_build
    build = f"CUDA {environment.cuda_build_version}" if environment.cuda_build_version else flavour and flavour.upper()
    is_bare = not (environment.cuda_build_version or environment.cuda_toolkit_version)
    facts = {
        "PyTorch {}": " for ".join(filter(None, (environment.pytorch_version, build))),
        "torchvision {}": environment.torchvision_version,
        "Python {}": environment.python_version,
        "CUDA {}": environment.cuda_version if is_bare else None,
        "toolkit {}": environment.cuda_toolkit_version,
        "driver {}": environment.driver_version,
        "{}": environment.gpu,
    }
    return ", ".join(form.format(value) for form, value in facts.items() if value)
