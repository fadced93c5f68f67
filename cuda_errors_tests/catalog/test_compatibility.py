import pytest

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import cuda_release, cuda_releases, is_older, numbers, pytorch_releases
from cuda_errors.diagnose import diagnose_text
from cuda_errors.problems import UserError

NEW_RELEASE = """pytorch_releases:
- id: '3.0'
  checked: 2030-01-01
  torchvision: '1.0'
  builds: {'13.0': [%s]}
"""


@pytest.mark.parametrize("release", pytorch_releases(Catalog()).values(), ids=lambda release: release.id)
def test_a_releases_examples_are_sound_and_its_builds_have_a_driver(release, tmp_path):
    assert release.examples
    for example in release.examples:
        diagnosis = diagnose_text(example, home=tmp_path)
        assert diagnosis.environment.pytorch_version == f"{release.id}.0"
        assert diagnosis.findings == []
    assert all(cuda_release(Catalog(), numbers(build)) for build in release.builds)


@pytest.mark.parametrize("release", cuda_releases(Catalog()).values(), ids=lambda release: release.id)
def test_a_cuda_releases_example_drivers_are_new_enough(release):
    assert release.examples
    assert not any(is_older(numbers(driver), numbers(release.linux_driver)) for driver in release.examples)


def add_release(home, architecture):
    (home / "catalog").mkdir()
    (home / "catalog" / "mine.yaml").write_text(NEW_RELEASE % architecture)


def test_a_home_can_add_a_release(tmp_path):
    text = "torch==3.0.0+cu130 on a T4"
    assert diagnose_text(text, home=tmp_path).findings == []
    add_release(tmp_path, "sm_90")
    assert [finding.code for finding in diagnose_text(text, home=tmp_path).findings] == ["gpu_not_in_build"]


def test_a_bad_entry_is_named_with_its_file_and_field(tmp_path):
    add_release(tmp_path, "hopper")
    with pytest.raises(UserError, match=r"mine\.yaml.*builds"):
        diagnose_text("torch==3.0.0", home=tmp_path)
