import pytest

from cuda_errors import extract_text
from cuda_errors.catalog import Catalog
from cuda_errors.catalog.components import components
from cuda_errors.catalog.gpus import find_gpu, gpu_groups
from cuda_errors.catalog.platforms import platforms
from cuda_errors.problems import UserError

SHIPPED = Catalog()


@pytest.mark.parametrize("component", components(SHIPPED).values(), ids=lambda entry: entry.id)
def test_a_components_examples(component):
    assert component.examples
    for text, version in component.examples.items():
        found = extract_text(text)
        assert (component.id in {library.component for library in found.libraries}) == component.is_library
        assert [v.version for v in found.versions if v.component == component.id] == ([version] if version else [])


@pytest.mark.parametrize("group", gpu_groups(SHIPPED).values(), ids=lambda entry: entry.id)
def test_a_gpu_groups_examples_and_every_name(group):
    names = {f"NVIDIA {name}": name for name in group.models} | group.other_names
    for text, model in (group.examples | names).items():
        found = extract_text(f"GPU: {text}").gpus
        assert [(gpu.gpu, gpu.compute_capability) for gpu in found] == [(model, group.compute_capability)]


@pytest.mark.parametrize("platform", platforms(SHIPPED).values(), ids=lambda entry: entry.id)
def test_a_platforms_examples(platform):
    assert platform.examples
    for text in platform.examples:
        assert platform.id in {found.platform for found in extract_text(text).platforms}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("3090", "RTX 3090"),
        ("rtx3080ti", "RTX 3080 Ti"),
        ("NVIDIA A100-SXM4-80GB", "A100"),
        ("tesla t4", "T4"),
        ("a6000", "RTX A6000"),
        ("orin nano", "Jetson Orin Nano"),
        ("RX 6800", None),
    ],
)
def test_a_typed_name_is_normalised(typed, name):
    gpu = find_gpu(SHIPPED, typed)
    assert (gpu and gpu.name) == name


@pytest.mark.parametrize(
    ("load", "entry", "field"),
    [
        (components, "components:\n- {id: a, names: [a], versions: '(', examples: {}}", "versions"),
        (components, "components:\n- {id: a, names: ['3d'], examples: {}}", "names"),
        (components, "components:\n- {id: a, examples: {}}", "names"),
        (
            gpu_groups,
            "gpus:\n- {id: a, family: A, compute_capability: x, models: [], examples: {}}",
            "compute_capability",
        ),
        (
            gpu_groups,
            "gpus:\n- {id: a, family: A, compute_capability: '1.0', models: [], ambiguous: [Q1], examples: {}}",
            "ambiguous",
        ),
        (platforms, "platforms:\n- {id: a, traces: [''], examples: []}", "traces"),
        (platforms, "platforms:\n- {id: a, os: plan9, examples: []}", "os"),
    ],
)
def test_a_bad_entry_names_its_file_and_field(load, entry, field):
    with pytest.raises(UserError, match=rf"ours\.yaml.*{field}"):
        load(Catalog((("ours.yaml", entry),)))
