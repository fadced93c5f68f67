import json
import os
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cuda_errors.cli import main
from cuda_errors_tests.search.warehouse import Case, build_home

OOM = "RuntimeError: CUDA out of memory."
CREDIT = {"author": "ada", "license": "CC BY-SA 4.0"}
CASES = [
    Case(1, f"{OOM}\ntorch==2.1.2 on an RTX 3090, in validation", worked=("no_grad_inference",)),
    Case(2, f"{OOM}\ntorch==2.10.0 on an A100", title="Validation crashes"),
    Case(3, "memory of the validation set", site="stackoverflow.com", worked=("fix_shape",), reply_fields=CREDIT),
    Case(4, "colours", title="\x1b]0;owned\x07\x1b[31mred\x9b", reply="\x1b[2Jwiped\u202e", worked=("fix_shape",)),
    Case(5, "invented words", site="sample.invalid"),
    Case(6, "wheels", reply="Hello there.", remedy="pip uninstall a\npip install\x07 b", worked=("fix_shape",)),
]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return build_home(tmp_path_factory.mktemp("home"), CASES).root


def search(home, *arguments):
    return CliRunner().invoke(main, ["search", "--home", str(home), *arguments])


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["validation"], [2, 3, 1]),
        (["validation", "--limit", "1"], [2]),
        (["crashing", "VALIDATION"], [2]),
        (['"of memory" validation'], [2, 1]),
        (["validation", "--error-type", "cuda.out_of_memory"], [2, 1]),
        (["validation", "--error-type", "cuda"], [2, 1]),
        (["validation", "--version", "pytorch=2.1"], [1]),
        (["validation", "--version", "2.10"], [2]),
        (["validation", "--version", "torch==2"], [2, 1]),
        (["validation", "--gpu", "NVIDIA GeForce rtx3090"], [1]),
        (["validation", "--gpu", "3090"], [1]),
        (["validation", "--gpu", "a10"], []),
        (["validation", "--site", "https://stackoverflow.com/"], [3]),
        (["validation", "--resolved"], [3, 1]),
        (["validation", "--unresolved"], [2]),
        (["--error-type", "cuda"], [2, 1]),
        (["why does my validation crash"], [2]),
        (["nowhere"], []),
        (["title:( AND * ' \"", "--gpu", "'; --"], []),
        (["???"], []),
    ],
)
def test_words_and_filters(home, arguments, expected):
    result = search(home, "--json", *arguments)
    assert result.exit_code == 0
    assert [thread["thread_id"] for thread in json.loads(result.stdout)] == expected


def test_says_when_only_some_words_match(home):
    result = search(home, "colours", "nowhere")
    assert "/t/4/2" in result.stdout
    assert "some of them" in result.stderr


def test_the_remedy_is_quoted_with_its_commands_apart(home):
    assert "| pip uninstall a ↵ pip install b\n" in search(home, "wheels").stdout
    [found] = json.loads(search(home, "wheels", "--json").stdout)
    assert found["solution"]["excerpt"] == "pip uninstall a\npip install b"


def test_a_solution_with_no_remedy_is_quoted_from_its_start(home):
    assert "| Try this.\n" in search(home, "validation").stdout


def test_an_excerpt_has_its_author_and_licence(home):
    assert "https://stackoverflow.com/t/3/2 by ada, CC BY-SA 4.0" in search(home, "validation").stdout


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_control_characters_of_posts_are_not_printed(home, options):
    output = CliRunner().invoke(main, ["search", "--home", str(home), "colours", *options], color=True).stdout
    assert "wiped" in output
    assert not any(control in output for control in ("\x07", "\x1b]", "\x1b[2J", "\x1b[31m", "\x9b", "\u202e"))


def test_a_sample_thread_is_marked(home):
    assert "invented sample" in search(home, "invented").stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 2, "Give some words"),
        (["x", "--error-type", "out_of_memory"], 1, "Did you mean cuda.out_of_memory?"),
        (["x", "--site", "stackoverflow.org"], 1, "Did you mean stackoverflow.com?"),
        (["x", "--version", "newest"], 1, "such as pytorch=2.1"),
    ],
)
def test_mistakes_get_a_message(home, arguments, status, message):
    result = search(home, *arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_without_a_warehouse_or_an_index_it_says_what_to_run(home, tmp_path):
    assert "cuda-errors refresh" in search(tmp_path, "x").stderr
    shutil.copy(home / "warehouse.duckdb", tmp_path)
    assert "copied without its search index" in search(tmp_path, "x").stderr
    assert "/t/3/2" in search(tmp_path, "--site", "stackoverflow.com").stdout
    (tmp_path / "raw").mkdir()
    assert "index is missing or damaged" in search(tmp_path, "x").stderr


def test_a_read_only_home_can_be_searched(home, tmp_path):
    copy = shutil.copytree(home, tmp_path / "home")
    for path in (copy, *copy.rglob("*")):
        path.chmod(0o555 if path.is_dir() else 0o444)
    # Root writes to any file, unless it gives up that right.
    as_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if as_user and not shutil.which("setpriv"):
        pytest.skip("root needs setpriv to meet a read-only folder")
    assert subprocess.run([*as_user, "touch", copy / "new"], capture_output=True).returncode
    command = [*as_user, sys.executable, "-m", "cuda_errors", "search", "memory", "--json", "--home", copy]
    found = subprocess.run(command, capture_output=True, text=True)
    assert (found.stderr, found.stdout) == ("", search(home, "memory", "--json").stdout)
