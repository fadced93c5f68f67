import pytest

from cuda_errors.problems import UserError
from cuda_errors.sources import normalize_site


@pytest.mark.parametrize(
    ("text", "site"),
    [
        (" Discuss.PyTorch.org ", "discuss.pytorch.org"),
        ("https://discuss.pytorch.org/t/a-topic/5?page=2", "discuss.pytorch.org"),
        ("http://127.0.0.1:3000/", "127.0.0.1:3000"),
        ("localhost:3000", "localhost:3000"),
        ("github.com/NVIDIA/apex", "github.com/nvidia/apex"),
        ("https://www.github.com/ggml-org/llama.cpp/issues/10", "github.com/ggml-org/llama.cpp"),
        ("https://github.com/a/b.git", "github.com/a/b"),
        ("https://api.github.com/repos/a/b/issues", "github.com/a/b"),
    ],
)
def test_sites_are_normalized(text, site):
    assert normalize_site(text) == normalize_site(site) == site


@pytest.mark.parametrize("text", ["", "all", "github.com", "github.com/a", "a b.org", "../x", "ftp://a.org", "u@a.org"])
def test_other_text_is_refused(text):
    with pytest.raises(UserError, match="is not a site"):
        normalize_site(text)
