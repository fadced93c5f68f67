import random
import re

import pytest

from cuda_errors import diagnose_text
from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import companions, numbers, pytorch_releases
from cuda_errors.diagnose.setups.packages import allows, releases_meant
from cuda_errors_tests.diagnose.pastes import NO_KERNEL, collect_env

BLACKWELL = "torch 2.5.1+cu124, RTX 5070 Ti, Python 3.12\n"
CONDA = "pytorch  2.5.1  py3.11_cpu_0  pytorch\ntorchvision  0.20.1  py311_cpu  pytorch\n"
INSTALLERS = {
    "pip in a conda folder": (BLACKWELL + "/opt/conda/envs/ml/lib/python3.12/site-packages", "^pip install"),
    "torch brings its Triton": (BLACKWELL + "triton 3.1.0", r"torchvision==0.22.1 --index-url"),
    "uv": (BLACKWELL + "uv pip list", "^uv pip install --reinstall .*--index-url"),
    "uv with PyPI": (BLACKWELL + "uv pip list\nxformers 0.0.29", "^uv pip install .*--torch-backend=cu128"),
    "ComfyUI": (BLACKWELL + r"C:\C\python_embeded\Lib", r"^\.\\python_embeded\\python.exe -m pip .*torchaudio==2.7"),
    "conda's channel": (CONDA + "RTX 3090", r'^conda install "pytorch=2.5.\*=\*cuda12.4\*".* -c pytorch'),
    "conda with cpuonly": (CONDA + "cpuonly 2.0\nRTX 3090", "^conda remove --force cpuonly && conda install"),
    "after conda's channel": (CONDA + "RTX 5090", "^conda remove --force pytorch torchvision && pip install .*cu128"),
    "a path that is not plain": (BLACKWELL + "Python executable: /a;b/python", "^pip install"),
}
QUESTIONS = {
    "Which torch for an RTX 5080, driver 576, Python 3.13?": "torch==2.11.*cu128",
    "What version of PyTorch works with a GTX 1080 and driver 535?": "torch==2.14.*cu126",
    "what pytorch should I install for CUDA 11.8 and python 3.9": "torch==2.7.*cu118",
    "what torch build should I put on our V100 servers? driver 550.144.03, python 3.11": "torch==2.14.*cu126",
    "Just got an RTX 5060. What's the pip command to get torch running?": "cu128",
    "GTX 1070, driver 560, Python 3.12: which torch?": "cu126",
    "how do I install pytorch on a DGX Spark": "cu13",
    "which torch for an RTX 5090 with driver 550?": "cu128",
    "which xformers goes with torch 2.5.1?": "torch==2.5.1.*xformers==0.0.29",
    "Which vllm for A100, driver 535, Python 3.12?": "vllm==0.19.1 torch==2.10.0.*cu128",
    "which torch for Python 3.12 on macOS": '"torchvision==[0-9.*]+"$',
    "ERROR: No matching distribution found for torch==2.1.0+cu121": "torch==2.1.*cu121",
    f"RTX 5070\n{NO_KERNEL}": "cu128",
}
NOT_QUESTIONS = (
    "What is the pytorch equivalent of np.tile?",
    "what pytorch function computes a norm on my RTX 3090",
    "I need pytorch to use both GPUs, RTX 3090",
    "which pytorch for a Radeon 7900 XTX, Python 3.12",
    "Python 3.12\nERROR: No matching distribution found for torch",
)


@pytest.mark.parametrize(("text", "command"), INSTALLERS.values(), ids=INSTALLERS)
def test_the_command_is_for_the_installer_that_the_text_shows(text, command, tmp_path):
    assert re.search(command, diagnose_text(text, home=tmp_path).steps[0].command)


@pytest.mark.parametrize(("text", "command"), QUESTIONS.items())
def test_a_question_gets_a_command(text, command, tmp_path):
    diagnosis = diagnose_text(text, home=tmp_path)
    assert re.search(command, diagnosis.recommendation.command)
    assert diagnosis.recommendation.command in [step.command for step in diagnosis.steps[:2]]


@pytest.mark.parametrize("text", NOT_QUESTIONS)
def test_other_texts_get_no_recommendation(text, tmp_path):
    assert diagnose_text(text, home=tmp_path).recommendation is None


@pytest.mark.parametrize(
    ("text", "gap"),
    [
        ("torch 2.7.0", "its CUDA build, the GPU, the driver, Python (not stated)"),
        (NO_KERNEL, "cuda-errors doctor"),
        (collect_env("2.9.0.dev20250801+cu128"), "nightly"),
        (collect_env("2.19.0+cu132"), "2.19.0 is not in the catalogue"),
        (collect_env() + "xformers==0.0.99\nflash-attn==2.7.4", "xformers 0.0.99, flash-attn"),
    ],
)
def test_what_was_not_checked_is_said(text, gap, tmp_path):
    assert gap in " ".join(diagnose_text(text, home=tmp_path).unchecked)


def test_a_full_report_leaves_nothing_unchecked(tmp_path):
    assert diagnose_text(collect_env(torchvision="0.21.0"), home=tmp_path).unchecked == []


def test_a_torchvision_for_any_later_torch_is_taken_from_its_own_day(tmp_path):
    text = "torch 2.14.1+cu130, torchvision 0.29.2, torchaudio 2.11.1, GTX 1080"
    command = diagnose_text(text, home=tmp_path).steps[0].command
    assert "torch==2.14.1 torchvision==0.29.1 torchaudio==2.11.0 --index-url" in command


def test_a_command_names_wheels_that_exist_and_mends_every_finding(tmp_path):
    catalog, chance, followed = Catalog(), random.Random(7), 0
    for _ in range(150):
        torch = chance.choice(("1.13.1+cu117", "2.4.0+cpu", "2.6.0+cu124", "2.11.0+cu130", "2.16.0+cu132"))
        gpu = chance.choice(("Tesla K80", "GTX 1080", "V100", "H100", "RTX 5090", "GB10", "B300"))
        driver, python = chance.choice(("470.82.01", "570.26", "580.65")), chance.choice(("3.8", "3.12", "3.15"))
        names = chance.sample(("torchaudio", "xformers", "vllm"), chance.randrange(3))
        others = "".join(f"[pip3] {name}=={chance.choice(list(companions(catalog)[name]))}\n" for name in names)
        diagnosis = diagnose_text(collect_env(torch, gpu, driver, python) + others, home=tmp_path)
        steps = [step for step in diagnosis.steps if step.source == "finding"]
        assert all(len(step.text + (step.command or "")) < 300 for step in steps)
        if not (step := next((step for step in steps if step.command), None)):
            continue
        driver = (re.findall(r"given driver (\d+)", step.text) or [driver[:3]])[0] + ".99"
        python = (re.findall(r"Make an environment with Python (\S+)", diagnosis.findings[0].remedy) or [python])[0]
        pins = {
            name: min(releases_meant(catalog, name, pin.removesuffix(".*")))
            for name, pin in re.findall(r"([a-z]+)==([\w.*]+)", step.command)
        }
        [tag] = re.findall(r"cu(\d+)$", step.command)
        release, cuda = pytorch_releases(catalog)[numbers(pins["torch"])[:2]], f"{tag[:-1]}.{tag[-1]}"
        assert cuda in release.builds_for(is_arm=gpu == "GB10")
        assert cuda not in release.unconfirmed
        assert allows(companions(catalog)["torch"][pins["torch"]].python, python)
        installed = "".join(f"[pip3] {name}=={pin}\n" for name, pin in pins.items())
        mended = collect_env(f"{pins['torch']}+cu{tag}", gpu, driver, python) + installed
        assert diagnose_text(mended, home=tmp_path).findings == [], step
        followed += 1
    assert followed > 80
