from collections import Counter

from cuda_errors.model import Record
from cuda_errors.sources import read_file
from cuda_errors_tests.shared_data import SHARED, needs_shared
from cuda_errors_tests.sources.documents import only, outline, threads

pytestmark = needs_shared


def read_folder(name):
    return [
        found for path in sorted((SHARED / "corpus" / name).rglob("*.*")) if path.is_file() for found in read_file(path)
    ]


def test_cut_off_files_and_their_listings_agree():
    found = read_folder("discourse/discuss.pytorch.org")
    assert found == read_folder("as-saved")
    assert outline(found).count("notice") == 5
    whole = threads(found)
    assert (len(whole), sum(len(one.posts) for one in whole), sum(one.has_accepted for one in whole)) == (9, 21, 3)


def test_threads_and_accepted_answers_by_site():
    records = only(Record, [found for name in ("discourse", "github", "stackexchange") for found in read_folder(name)])
    assert Counter(record.site for record in records) == {
        "discuss.pytorch.org": 9,
        "discourse.slicer.org": 630,
        "discourse.urho3d.io": 2603,
        "stackoverflow.com": 816,
        "github.com/ggml-org/llama.cpp": 771,
        "github.com/sgl-project/sglang": 541,
        "github.com/vllm-project/vllm": 743,
    }
    accepted = Counter(record.site for record in records if record.has_accepted)
    assert accepted == {"discuss.pytorch.org": 3, "discourse.urho3d.io": 339, "stackoverflow.com": 574}
