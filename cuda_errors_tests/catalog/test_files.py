import pytest

from cuda_errors.catalog import Catalog
from cuda_errors.problems import UserError


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("errors: []\nerrors: []\n", "line 2: not valid YAML: 'errors' is given twice"),
        ("errors:\n- id: 2024-13-45\n", "month must be"),
        ("erors: []\n", "unknown section 'erors'"),
        ("- id: a\n", "should start with the name of a section"),
        ("errors: {id: a}\n", "should be a list"),
    ],
)
def test_a_malformed_file_is_named_with_the_cause(tmp_path, text, cause):
    (tmp_path / "ours.yaml").write_text(text)
    with pytest.raises(UserError, match=f"ours.yaml: .*{cause}"):
        Catalog.load(tmp_path).ids("errors")


def test_a_file_saved_by_powershell_reads_the_same(tmp_path):
    (tmp_path / "OURS.YAML").write_text("errors:\r\n- id: ours.one\r\n", encoding="utf-16")
    assert "ours.one" in Catalog.load(tmp_path).ids("errors")
