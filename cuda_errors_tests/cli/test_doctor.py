"""nvidia-smi, nvcc and torch are stand-ins; the Python that is inspected is real."""

import json
import venv

import pytest
from click.testing import CliRunner

from cuda_errors import diagnose_text
from cuda_errors.cli import main
from cuda_errors.diagnose.setups import machine

HOPPER = "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
NO_KERNEL = "raise RuntimeError('CUDA error: no kernel image is available for execution on the device')"
TORCH = """
from types import SimpleNamespace
_C = SimpleNamespace(_cuda_getArchFlags=lambda: {compiled!r})
cuda = SimpleNamespace(is_available=lambda: {available})
class ones:
    def __init__(self, size, device): {kernel}
    def __add__(self, other): return SimpleNamespace(item=lambda: 2)
{on_import}
"""


class Machine:
    def __init__(self, root):
        self.root = root
        venv.create(root / "env", symlinks=True)
        self.python = root / "env/bin/python"
        [self.packages] = (root / "env/lib").glob("*/site-packages")

    def program(self, name, script):
        path = self.root / "env/bin" / name
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def gpus(self, *gpus, driver="580.65.06", ceiling="13.0", knows_capability=True):
        full = "".join(f"echo '{name}, {driver}, {capability}'; " for name, capability in gpus)
        full = full if knows_capability else "echo 'Field \"compute_cap\" is not a valid field to query.'; exit 2"
        short = "".join(f"echo '{name}, {driver}'; " for name, _ in gpus)
        header = f"echo '| NVIDIA-SMI {driver}   Driver Version: {driver}   CUDA Version: {ceiling} |'"
        self.program("nvidia-smi", f'case "$1" in *compute_cap) {full} ;; --query*) {short} ;; *) {header} ;; esac')

    def package(self, name, version, code="", built="", installer="pip"):
        info = self.packages / f"{name}-{version}.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
        (info / "INSTALLER").write_text(installer)
        (self.packages / name).mkdir()
        (self.packages / name / "__init__.py").write_text(code)
        (self.packages / name / "version.py").write_text(built)

    def torch(self, version="2.6.0", cuda="12.4", available=True, kernel="pass", on_import="", **options):
        tag = f"cu{cuda.replace('.', '')}" if cuda else "cpu"
        built = f"__version__ = '{version}+{tag}'\ncuda: Optional[str] = {cuda!r}\nhip: Optional[str] = None\n"
        code = TORCH.format(compiled=HOPPER, available=available, kernel=kernel, on_import=on_import)
        self.package("torch", version, code, built, **options)

    def run(self, *arguments):
        environment = {"PATH": str(self.root / "env/bin"), "CUDA_HOME": None, "CUDA_PATH": None, "PYTHONPATH": None}
        return CliRunner().invoke(main, ["doctor", "--home", str(self.root), *map(str, arguments)], env=environment)

    def answer(self, *arguments):
        result = self.run("--json", *arguments)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)


@pytest.fixture
def here(tmp_path):
    return Machine(tmp_path)


def codes(answer):
    return [finding["code"] for finding in answer["findings"]]


def test_a_sound_machine_has_no_finding_and_another_toolkit_is_only_noted(here):
    here.gpus(("NVIDIA GeForce RTX 4090", "8.9"))
    here.program("nvcc", "echo 'Cuda compilation tools, release 11.8, V11.8.89'")
    here.torch()
    answer = here.answer()
    assert (answer["findings"], answer["steps"], answer["unchecked"], answer["action"]) == ([], [], [], "none")
    screen = here.run().stdout
    assert "A test kernel ran" in screen
    assert "nvcc is CUDA 11.8" in screen
    assert "PyTorch 2.6.0 for CUDA 12.4" in screen


def test_it_gives_the_findings_of_diagnose_and_a_command_for_that_python(here):
    here.gpus(("NVIDIA GeForce RTX 5090", "12.0"))
    here.torch(kernel=NO_KERNEL)
    here.package("torchaudio", "2.8.0")
    answer = here.answer("--python", here.root / "env")
    assert codes(answer) == ["gpu_not_in_build", "companion_mismatch"]
    assert answer["errors"][0]["error_type"] == "cuda.no_kernel_image"
    assert answer["findings"] == diagnose_text(answer["report"], home=here.root).to_dict()["findings"]
    assert "torchaudio==2.7.1" in answer["steps"][0]["command"]
    assert f"{here.python} -m pip install" in answer["steps"][0]["command"]


def test_a_gpu_that_the_catalogue_lacks_is_judged_by_its_capability(here):
    here.gpus(("NVIDIA Z9000", "12.0"))
    here.torch(installer="uv")
    [finding] = here.answer()["findings"]
    assert finding["install_command"].startswith(f"uv pip install --python {here.python} ")


def test_an_old_driver_is_asked_again_without_the_capability(here):
    here.gpus(("Tesla T4", "7.5"), driver="470.82.01", ceiling="11.4", knows_capability=False)
    here.torch(available=False)
    answer = here.answer()
    assert (codes(answer), answer["environment"]["gpu"]) == (["driver_too_old"], "T4")


@pytest.mark.parametrize(
    ("on_import", "note"),
    [
        ("raise ImportError('libcudnn.so.9: cannot open shared object file: No such file or directory')", "status 1"),
        ("import os; os.kill(os.getpid(), 9)", "signal 9"),
        ("import time; time.sleep(60)", "did not end"),
    ],
)
def test_packages_are_checked_where_torch_does_not_import(here, monkeypatch, on_import, note):
    if "sleep" in on_import:
        monkeypatch.setattr(machine, "_SECONDS_FOR_PYTHON", 2)
    here.torch(on_import=on_import)
    here.package("xformers", "0.0.27")
    answer = here.answer()
    assert codes(answer) == ["companion_mismatch"]
    assert note in answer["notes"][0]
    assert [error["error_type"] for error in answer["errors"]] == ["install.missing_library"] * ("raise" in on_import)


def test_without_a_gpu_it_says_what_it_could_not_check(here):
    here.torch(cuda=None, available=False)
    answer = here.answer()
    assert (answer["findings"], answer["errors"]) == ([], [])
    assert answer["unchecked"] == ["the GPU and its driver (nvidia-smi is not installed)"]


def test_a_broken_driver_is_diagnosed(here):
    here.program("nvidia-smi", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18")
    here.torch(available=False)
    answer = here.answer()
    assert "version mismatch" in answer["errors"][0]["message"]
    assert answer["notes"] == ["nvidia-smi ended with status 18."]


def test_without_torch_it_names_the_wheel_to_install(here):
    assert here.answer()["recommendation"]["command"].endswith("/cpu")
    here.gpus(("NVIDIA GeForce RTX 5080", "12.0"), driver="576.02", ceiling="12.9")
    assert here.answer()["recommendation"]["command"].endswith("/cu128")


def test_a_torch_in_the_working_folder_is_not_run(here, monkeypatch):
    here.torch()
    (here.root / "torch.py").write_text("raise SystemExit(7)")
    monkeypatch.chdir(here.root)
    assert here.answer()["notes"] == ["A test kernel ran on the GPU."]


def test_a_bad_python_is_named(here):
    here.program("other", "exit 3")
    for given, cause in (("nowhere", "is neither a Python"), ("other", "is not Python 3.8 or later")):
        result = here.run("--python", given)
        assert result.exit_code == 1
        assert f"{given}: {cause}" in result.stderr
