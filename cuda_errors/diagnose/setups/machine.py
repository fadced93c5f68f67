"""Describe this machine in the words of `collect_env`, so that it is diagnosed as a paste would be."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from cuda_errors.decoding import decode
from cuda_errors.problems import UserError

_SECONDS_FOR_A_TOOL = 30
# A first import of torch from a network disk takes a minute or more.
_SECONDS_FOR_PYTHON = 180
_QUERY = "--query-gpu=name,driver_version"
_AS_CSV = "--format=csv,noheader"


class Machine(NamedTuple):
    python: str
    report: str
    problems: list[str]
    """Programs that failed, which may not have said why."""
    unchecked: list[str]


class _Run(NamedTuple):
    output: str
    failure: str | None


def inspect_machine(python: str | None) -> Machine:
    interpreter = _interpreter(python)
    driver_lines, has_gpu, driver_failure = _driver()
    probe = Path(__file__).with_name("probe.py").read_text("utf-8")
    probed = _run([interpreter, "-u", "-c", probe, *["--gpu"] * has_gpu], _SECONDS_FOR_PYTHON)
    if "Python version: " not in probed.output:
        raise UserError(f"{interpreter}: is not Python 3.8 or later: it {probed.failure or 'printed no version'}.")
    nvcc = _nvcc()
    toolkit = _run([nvcc, "--version"], _SECONDS_FOR_A_TOOL) if nvcc else _Run("", None)
    lines = [*driver_lines, *(line for line in toolkit.output.splitlines() if "release" in line), probed.output]
    if "PyTorch version: " not in probed.output:
        lines.append(f"PyTorch is not installed. Which torch for this machine{'' if has_gpu else ', with no GPU'}?")
    failures = {"nvidia-smi": driver_failure, "nvcc": toolkit.failure, "Loading and trying PyTorch": probed.failure}
    return Machine(
        python=interpreter,
        report="\n".join(lines),
        problems=[f"{program} {failure}." for program, failure in failures.items() if failure],
        unchecked=[] if has_gpu else [f"the GPU and its driver (nvidia-smi {driver_failure or 'is not installed'})"],
    )


def _interpreter(given: str | None) -> str:
    """By default the active environment's, since cuda-errors itself is often installed apart."""
    if given is None:
        if found := shutil.which("python") or shutil.which("python3"):
            return found
        raise UserError("No python is on the PATH. Name one with --python.")
    path = Path(given).expanduser()
    places = [path / "bin/python", path / "Scripts/python.exe", path / "python.exe"] if path.is_dir() else [given, path]
    if found := next(filter(None, map(shutil.which, map(str, places))), None):
        return found
    raise UserError(f"{given}: is neither a Python program nor the folder of an environment.")


def _driver() -> tuple[list[str], bool, str | None]:
    """Lines for the report, whether a GPU was found, and how nvidia-smi failed."""
    if not (smi := shutil.which("nvidia-smi")):
        return [], False, None
    table = _run([smi], _SECONDS_FOR_A_TOOL)
    if table.failure:
        return table.output.splitlines(), False, table.failure
    listed = _run([smi, f"{_QUERY},compute_cap", _AS_CSV], _SECONDS_FOR_A_TOOL)
    if listed.failure:  # drivers before 510 do not know that field
        listed = _run([smi, _QUERY, _AS_CSV], _SECONDS_FOR_A_TOOL)
    lines = [line for line in table.output.splitlines() if "NVIDIA-SMI" in line]
    rows = [row for line in listed.output.splitlines() if len(row := line.split(", ")) > 1 and not listed.failure]
    for number, (name, _, *capability) in enumerate(rows):
        digits = "".join(capability).strip().replace(".", "")
        lines.append(f"GPU {number}: {name.split(' (')[0]}" + (f" (sm_{digits})" if digits.isdigit() else ""))
    if not rows:
        return lines + listed.output.splitlines(), False, listed.failure or "lists no GPU"
    return [*lines, f"Nvidia driver version: {rows[0][1].strip()}"], True, None


def _nvcc() -> str | None:
    """The one that PyTorch would compile an extension with."""
    home = os.environ.get("CUDA_HOME") or os.environ.get("CUDA_PATH")
    return shutil.which("nvcc", path=str(Path(home, "bin"))) if home else shutil.which("nvcc")


def _run(command: list[str], seconds: float) -> _Run:
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    try:
        done = subprocess.run(command, timeout=seconds, check=False, **streams)  # type: ignore[call-overload]
    except subprocess.TimeoutExpired as late:
        return _Run(decode(late.output or b""), f"did not end within {seconds} seconds")
    except OSError as error:
        return _Run("", f"cannot be run ({error.strerror})")
    status = (
        f"was killed by signal {-done.returncode}" if done.returncode < 0 else f"ended with status {done.returncode}"
    )
    return _Run(decode(done.stdout).replace("\r\n", "\n"), status if done.returncode else None)
