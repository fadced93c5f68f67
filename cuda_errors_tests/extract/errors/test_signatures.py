from pathlib import Path

import pytest
import yaml

from cuda_errors.catalog import Catalog
from cuda_errors.extract.errors import find_errors
from cuda_errors.extract.errors.signatures import mask

GROUPS = yaml.safe_load(Path(__file__).with_name("groups.yaml").read_text())


@pytest.mark.parametrize("group", GROUPS, ids=lambda group: group["signature"][:40])
def test_a_group_keeps_its_published_id(group):
    for message in group["messages"]:
        [mention] = find_errors(message, Catalog())
        assert (mention.signature, mention.signature_id) == (group["signature"], group["id"]), message


def test_groups_are_apart():
    assert len({group["id"] for group in GROUPS}) == len(GROUPS)


@pytest.mark.parametrize(
    ("message", "masked"),
    [
        ("got torch.Size([2, 3]) and [4 x 5]", "got [#] and [#]"),
        ("object at 0x7f3a2c needs 1.5 GiB", "object at # needs #"),
        ("mat1 of conv2d is ‘bad’. Try something else.", "mat1 of conv2d is bad"),
        ("bad stride at /src/aten/Tensor.cpp:41", "bad stride"),
        ("see https://example.org/a?b=1", "see <url>"),
    ],
)
def test_mask(message, masked):
    assert mask(message) == masked
