import pytest

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.compatibility import (
    architectures,
    capability,
    companions,
    cuda_release,
    cuda_releases,
    is_older,
    numbers,
    pytorch_releases,
)
from cuda_errors.diagnose import diagnose_text
from cuda_errors.diagnose.setups.packages import allows, releases_meant, versions_for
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


@pytest.mark.parametrize("entry", architectures(Catalog()).values(), ids=lambda entry: entry.id)
def test_an_architectures_example_needs_its_lowest_driver(entry, tmp_path):
    [gpu] = entry.examples
    enough = diagnose_text(f"NVIDIA {gpu}, driver {entry.lowest_driver}.10", home=tmp_path)
    older = diagnose_text(f"NVIDIA {gpu}, driver {int(entry.lowest_driver) - 5}.10", home=tmp_path)
    assert numbers(enough.environment.compute_capability) == capability(entry.id)
    assert (enough.findings, [finding.code for finding in older.findings]) == ([], ["driver_too_old"])


def test_the_releases_agree_with_the_wheels_own_metadata():
    published = companions(Catalog())
    assert {numbers(version)[:2] for version in published["torch"]} == set(pytorch_releases(Catalog()))
    for release in pytorch_releases(Catalog()).values():
        torch = list(releases_meant(Catalog(), "torch", release.id))[-1]
        for python in release.python if numbers(release.id) >= (1, 12) else ():
            assert allows(published["torch"][torch].python, python)
            visions = versions_for(Catalog(), "torchvision", torch, numbers(python), "linux")
            assert {numbers(version)[:2] for version in visions} == {numbers(release.torchvision)}


def test_a_home_can_add_a_companions_release_and_a_bad_pin_is_named(tmp_path):
    (tmp_path / "catalog").mkdir()
    entry = "companions:\n- {id: xformers, checked: 2030-01-01, releases: {'0.1.0': {needs: %s}}}"
    (tmp_path / "catalog" / "mine.yaml").write_text(entry % "torch==2.9.0")
    [finding] = diagnose_text("torch==2.8.0 xformers==0.1.0", home=tmp_path).findings
    assert "torch==2.9.0 torchvision==0.24.0 xformers==0.1.0" in finding.install_command
    (tmp_path / "catalog" / "mine.yaml").write_text(entry % "torch=2.9")
    with pytest.raises(UserError, match=r"mine\.yaml.*needs"):
        diagnose_text("torch==2.8.0 xformers==0.1.0", home=tmp_path)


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
