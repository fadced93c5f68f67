"""Diagnose this machine, and lay the result out."""

import click
from msgspec.structs import replace

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import numbers
from cuda_errors.diagnose.answer import from_catalog
from cuda_errors.diagnose.log import read_text
from cuda_errors.diagnose.results import Diagnosis
from cuda_errors.diagnose.screen import diagnosis_lines
from cuda_errors.diagnose.setups.machine import Machine
from cuda_errors.diagnose.setups.screen import setup_lines
from cuda_errors.plain_text import one_line
from cuda_errors.search.screen import wrapped

_KERNEL_RAN = "A kernel ran on the GPU: True"
_SCREEN_LINES = 40


def diagnose_machine(machine: Machine, catalog: Catalog) -> Diagnosis:
    diagnosis = from_catalog(read_text(machine.report, catalog), catalog).diagnosis
    found = diagnosis.environment
    notes = list(machine.problems)
    if not found.pytorch_version:
        notes.append("PyTorch is not installed in this Python.")
    if _KERNEL_RAN in machine.report:
        notes.append("A test kernel ran on the GPU.")
    toolkit, build = found.cuda_toolkit_version, found.cuda_build_version
    if toolkit and build and numbers(toolkit)[:1] != numbers(build)[:1]:
        notes.append(f"nvcc is CUDA {toolkit} and PyTorch's is {build}: it runs, but extensions will not compile.")
    is_quiet = not (diagnosis.errors or diagnosis.findings or diagnosis.recommendation)
    return replace(
        diagnosis,
        # A program that failed without a word leaves the cause open.
        action=("unknown" if machine.problems else "none") if is_quiet else diagnosis.action,
        steps=[] if is_quiet else diagnosis.steps,
        unchecked=machine.unchecked + [gap for gap in diagnosis.unchecked if "(not stated" not in gap],
        notes=notes,
    )


def doctor_lines(machine: Machine, diagnosis: Diagnosis, width: int) -> list[str]:
    lines = [click.style("Inspected ", bold=True) + one_line(machine.python, width)]
    lines += [line for note in diagnosis.notes for line in wrapped(note, width)]
    if diagnosis.errors or diagnosis.steps:
        return [*lines, "", *diagnosis_lines(diagnosis, width, _SCREEN_LINES)]
    checked = diagnosis.compatibility_checked
    return [*lines, "", *setup_lines(diagnosis.environment, [], diagnosis.unchecked, checked, width)]
