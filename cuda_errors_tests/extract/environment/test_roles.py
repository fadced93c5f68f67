import re

import pytest

from cuda_errors.catalog import Catalog
from cuda_errors.extract.pipeline import read_posts

# Text between backticks is a code block. The roles are those of the PyTorch versions, in order.
CASES = [
    ("opening", "I am working with PyTorch 2.1 and it crashes.", "asker"),
    ("opening", "With a fixed seed on torch 2.1 the loss differs.", "asker"),
    ("opening", "I need help with PyTorch 2.1.", "asker"),
    ("opening", "I can't get it to work with torch 2.1.", "asker"),
    ("opening", "It works on the CPU, I'm on torch 2.1.", "asker"),
    ("opening", "It works on the CPU and I use torch 2.1.", "asker"),
    ("opening", "torch 2.1 installed fine and imports, then training dies.", "asker"),
    ("opening", "It works with torch 2.0 but fails with torch 2.1.", "working asker"),
    ("opening", "The same code ran fine on torch 1.13. Since torch 2.0 it hangs.", "working asker"),
    ("opening", "It worked until I upgraded to torch 2.1.", "asker"),
    ("opening", "It worked before upgrading to torch 2.1.", "asker"),
    ("opening", "It doesn't work with torch 2.1.", "asker"),
    ("opening", "Does torch 2.1 work fine with this?", "asker"),
    ("opening", "I have torch 1.9. Should I upgrade to torch 2.1?", "asker advice"),
    ("opening", "`xformers requires torch==2.0.1, but you have torch 2.1.0`", "advice asker"),
    ("opening", "`UnpicklingError: In PyTorch 2.6, we changed the default value of weights_only`", "advice"),
    ("opening", "UserWarning: this is deprecated and will be removed in PyTorch 2.4. I use torch 2.1.", "advice asker"),
    ("opening", "`FutureWarning: it will raise an error in torch 2.9`", "advice"),
    ("opening", "`Starting in PyTorch 1.7, this flag defaults to True`", "advice"),
    ("opening", "`we now require users to upgrade torch to at least v2.6`", ""),
    ("opening", "It doesn’t work with torch 2.1, which worked for a friend.", "asker"),
    ("opening", "`This constraint has always been present, but has only been added since PyTorch 2.4`", "advice"),
    ("opening", "`built for:\n PyTorch 2.1.0+cu121 with CUDA 1201 (you have 2.2.0+cu121)`", "advice asker"),
    ("opening", "xFormers was built for: PyTorch 2.1.0 (you have 2.2.0)", "advice asker"),
    ("opening", "My colleague has torch 2.2.", "other_reporter"),
    ("opening", "It works in this environment:\ntorch 2.0\n\nIt fails in this one:\ntorch 2.1", "working asker"),
    ("opening", "It works on the CPU:\n`torch 2.1`", "asker"),
    ("asker", "I upgraded from torch 1.12 to torch 2.1 and it works now.", "asker working"),
    ("asker", "I upgraded torch from 1.12 to 2.1 and the error is gone.", "asker working"),
    ("asker", "Downgrading to torch 2.0.1 fixed it.", "working"),
    ("asker", "I installed torch 2.0.1. That fixed it, thanks!", "working"),
    ("asker", "Solved, thanks!\n\nI reinstalled torch 2.0.1 in a new env.", "working"),
    ("asker", "Solved. The problem was that I had installed torch 1.4 by mistake.", "asker"),
    ("asker", "This did the trick:\n`pip install torch==2.0.1`", "working"),
    ("asker", "`pip install torch==2.0.1`\nThat solved it.", "working"),
    ("asker", "With torch 2.2 the error no longer occurs.", "working"),
    ("asker", "After upgrading to torch 2.2, it works.", "working"),
    ("asker", "torch 2.2 works, torch 2.3 doesn't.", "working asker"),
    ("asker", "I tried torch 2.2 but it still fails.", "asker"),
    ("asker", "Upgrading to torch 2.2 has not fixed it.", "asker"),
    ("asker", "I installed torch 2.2 and it worked for a day, but the error is back.", "asker"),
    ("asker", "I'll try torch 2.2 tomorrow.", "advice"),
    ("asker", "Here it is:\n`PyTorch version: 2.1.0`", "asker"),
    ("solver", "I ended up installing torch 2.0.1.", "working"),
    ("reply", "Could you try torch 2.2?", "advice"),
    ("reply", "This was fixed in PyTorch 2.2.", "advice"),
    ("reply", "PyTorch 2.2 should work fine.", "advice"),
    ("reply", "Run this:\n`pip install torch==2.2.0`", "advice"),
    ("reply", "I would use torch 2.2.", "advice"),
    ("reply", "Same here. PyTorch 2.1, Ubuntu.", "other_reporter"),
    ("reply", "I get this too:\n`PyTorch version: 2.1.0`", "other_reporter"),
    ("reply", "I went from torch 2.0 to torch 2.2 and that fixed it for me.", "other_reporter working"),
    ("reply", "You are using torch 1.4, so please update to torch 2.1.", "asker advice"),
    ("reply", "If you are using torch 1.4, update.", "advice"),
]


@pytest.mark.parametrize(("speaker", "text", "roles"), CASES)
def test_a_version_has_its_role(speaker, text, roles):
    code_spans = [match.span() for match in re.finditer("`[^`]*`", text)]
    [found] = read_posts([{"text": text.replace("`", " "), "code_spans": code_spans, "speaker": speaker}], Catalog())
    assert [version.role for version in found.versions if version.component == "pytorch"] == roles.split()


def test_gpus_have_roles_too():
    [found] = read_posts([{"text": "It runs fine on the V100, but crashes on an RTX 3090."}], Catalog())
    assert [(gpu.gpu, gpu.role) for gpu in found.gpus] == [("V100", "working"), ("RTX 3090", "asker")]
    assert found.environment.gpu == "RTX 3090"
