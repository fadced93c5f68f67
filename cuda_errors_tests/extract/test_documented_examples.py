import re
from pathlib import Path

import pytest

from cuda_errors import extract_text

DOCS = Path(__file__).resolve().parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("code", blocks("python.md", "python"), ids=lambda code: str(len(code)))
def test_the_python_examples_hold(code):
    assert "assert " in code
    exec(code, {})


def test_the_example_entries_work(tmp_path):
    (tmp_path / "catalog").mkdir()
    (tmp_path / "catalog" / "ours.yaml").write_text(*blocks("environment.md", "yaml"))
    found = extract_text("our-lib 1.2 and a Big Z, not a Z9, in /ourscratch/kim", home=tmp_path)
    assert [version.component for version in found.versions] == ["ourlib"]
    assert [gpu.gpu for gpu in found.gpus] == ["Z900"]
    assert (found.environment.platform, found.environment.os) == ("ourcluster", "linux")
