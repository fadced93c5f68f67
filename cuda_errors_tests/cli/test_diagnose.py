import json
import os
import random
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cuda_errors import diagnose_text
from cuda_errors.cli import main
from cuda_errors_tests.diagnose.pastes import ASSERT, OOM, TRACEBACK, collect_env
from cuda_errors_tests.search.warehouse import Case, build_home

FIXES = ("reduce_batch_size", "mixed_precision", "allocator_config", "no_grad_inference", "kill_other_process")
FULL_OOM = f"{OOM} (GPU 0; 24.00 GiB total capacity; 15.00 GiB already allocated; 0 bytes free; 23.00 GiB reserved in total by PyTorch)"  # noqa: E501


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    nasty = {"title": "\x1b]0;owned\x07title", "reply": "\x1b[2J\x9b" + "word " * 100}
    cases = [Case(number, OOM, worked=FIXES[: number + 1], failed=("empty_cache",), **nasty) for number in range(5)]
    return build_home(tmp_path_factory.mktemp("home"), cases).root


def diagnose(home, *arguments, **options):
    return CliRunner().invoke(main, ["diagnose", "--home", str(home), *map(str, arguments)], **options)


def start(home, *arguments, **streams):
    command = [sys.executable, "-X", "importtime", "-m", "cuda_errors", "diagnose", "--home", home, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False, **streams)


def test_stdin_file_text_and_python_give_the_same_answer(home, tmp_path):
    (tmp_path / "train.log").write_text(OOM)
    ways = [([], OOM), (["-"], OOM), ([tmp_path / "train.log"], None), ([OOM], None), (OOM.split(), None)]
    expected = diagnose_text(OOM, home=home).to_dict()
    assert expected["errors"][0]["fixes"][0]["worked"] == 5
    for arguments, piped in ways:
        assert json.loads(diagnose(home, "--json", *arguments, input=piped).stdout) == expected


def test_several_files_are_read_together(home, tmp_path):
    (tmp_path / "env").write_text(collect_env(gpu="RTX 5090"))
    answer = json.loads(diagnose(home, "--json", "-", tmp_path / "env", input=OOM).stdout)
    assert (len(answer["errors"]), answer["findings"][0]["code"]) == (1, "gpu_not_in_build")
    assert "cuda-errors triage" in answer["notes"][0]


def test_a_notebook_is_read_by_its_outputs(home, tmp_path):
    printed = {"output_type": "stream", "text": ["PyTorch version: 2.1.0+cu118\n"]}
    raised = {"ename": "KeyError", "evalue": "'labels'", "traceback": ["\x1b[0;31mKeyError\x1b[0m: 'labels'"]}
    cells = [{"cell_type": "markdown", "source": OOM}, {"cell_type": "code", "outputs": [printed, raised]}]
    (tmp_path / "key.ipynb").write_text(json.dumps({"cells": cells}))
    answer = json.loads(diagnose(home, "--json", tmp_path / "key.ipynb").stdout)
    assert [error["message"] for error in answer["errors"]] == ["KeyError: 'labels'"]
    assert answer["environment"]["pytorch_version"] == "2.1.0"


def test_a_secret_is_not_echoed(home):
    token = "hf_" + "aB3d" * 9
    output = diagnose(home, "--json", f"ValueError: bad token {token} for https://me:hunter2@host.example/x").stdout
    assert "bad token" in output and token not in output and "hunter2" not in output


def test_a_read_only_home_gives_the_same_answer_and_is_not_written_to(home, tmp_path):
    copy = shutil.copytree(home, tmp_path / "home")
    paths = [copy, *copy.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    try:
        assert diagnose(copy, "--json", OOM).stdout == diagnose(home, "--json", OOM).stdout
        assert {copy, *copy.rglob("*")} == set(paths)
    finally:
        for path in paths:
            path.chmod(0o755)


def test_eight_ranks_count_once_and_the_root_comes_first(home):
    cublas = "RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm`"
    log = "".join(f"[rank{rank}]: {line}\n" for line in (cublas, ASSERT) for rank in range(8))
    errors = json.loads(diagnose(home, "--json", input=log).stdout)["errors"]
    assert [error["error_type"] for error in errors] == ["cuda.device_side_assert", "cublas.error"]


def test_the_answer_has_every_part_in_order_on_one_screen(home):
    output = diagnose(home, input=TRACEBACK + FULL_OOM + collect_env(gpu="RTX 5090")).stdout
    parts = ("> RuntimeError", "Fragmentation", "What to do", "expandable_segments:True\n", "/t/4/2")
    parts += ("Worked in 5 threads", "gpu_not_in_build", "Usually failed", "Similar resolved threads", "by helper")
    places = [output.index(part) for part in parts]
    assert places == sorted(places)
    assert len(output.splitlines()) <= 40
    assert "\x1b" not in output


def test_all_shows_what_one_screen_leaves_out(home):
    assert "worked in 1 thread, failed in 0" not in diagnose(home, OOM).stdout
    assert "worked in 1 thread, failed in 0" in diagnose(home, "--all", OOM).stdout


def test_a_terminal_gets_our_colours_but_no_control_character_of_a_post_or_log(home):
    output = diagnose(home, input=f"{OOM} \x1b[2J\x07\u202e", color=True).stdout
    assert "\x1b[1m" in output
    assert not any(control in output for control in ("\x1b[2J", "\x1b]", "\x07", "\x9b", "\u202e"))


@pytest.mark.parametrize(
    ("piped", "note"), [(b"", "empty"), (random.Random(0).randbytes(9000), "binary"), (b"epoch 1 done\n", "")]
)
def test_no_error_is_an_empty_list_and_exit_0(home, piped, note):
    result = diagnose(home, "--json", input=piped)
    assert (result.exit_code, json.loads(result.stdout)["errors"]) == (0, [])
    assert note in result.stderr
    assert "No error was found" in diagnose(home, input=piped).stdout


@pytest.mark.parametrize(
    ("name", "message"),
    [*((name, "no such file") for name in ("trian.log", "logs/a", "missing.ipynb", "my run.log")), (".", "directory")],
)
def test_a_wrong_file_name_is_not_taken_for_an_error_message(home, name, message):
    result = diagnose(home, name)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_text_longer_than_any_file_name(home):
    assert "out of memory" in diagnose(home, f"{'x' * 5000}\n{OOM}").stdout


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_on_a_terminal_it_waits_only_when_asked_to_and_ends_at_one_ctrl_d(home):
    keyboard, terminal = os.openpty()
    assert start(home, stdin=terminal).returncode == 2
    os.write(keyboard, f"{OOM}\n\x04".encode())
    assert "Worked in 5 threads" in start(home, "-", stdin=terminal).stdout
    os.close(keyboard)
    os.close(terminal)


def test_it_imports_none_of_the_pipelines_libraries(home):
    result = start(home, OOM)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "Worked in 5 threads" in result.stdout
    assert not imported & {
        "polars",
        "pandas",
        "pyarrow",
        "dagster",
        "great_expectations",
        "bs4",
        "spacy.cli",
        "chardet",
    }


def test_an_xid_is_shown_with_its_meaning(home):
    assert "Xid 119: GSP timeout." in diagnose(home, "NVRM: Xid (PCI:0000:01:00): 119, pid=3").stdout
