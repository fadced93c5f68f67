import shutil

import pytest

from cuda_errors import home as home_module
from cuda_errors.home import Home
from cuda_errors.pipeline.forgetting import forget
from cuda_errors.problems import UserError
from cuda_errors.store.corrections import Correction, corrections, corrections_frame, store_correction, undo_correction


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home").create()


def correct(home, thread_id, **fields):
    store_correction(home, Correction(site="a.org", thread_id=thread_id, **fields))


def test_the_latest_stands_whole_until_it_is_undone(home):
    assert corrections_frame(home).is_empty()
    correct(home, 2, outcome="answered", error_type="")
    correct(home, 1, outcome="answered", error_type="cuda.out_of_memory")
    correct(home, 1, solution_post=3, fixes=("restart",), said={"outcome": "answered"})
    assert corrections_frame(home).select("thread_id", "outcome", "solution_post", "error_type", "fixes").rows() == [
        (1, None, 3, None, ["restart"]),
        (2, "answered", None, "", None),
    ]
    assert corrections(home)["a.org", 1].said == {"outcome": "answered"}
    assert [undo_correction(home, "a.org", 1), undo_correction(home, "a.org", 1)] == [True, False]
    assert list(corrections(home)) == [("a.org", 2)]


def test_forget_erases_every_event_of_its_thread(home):
    correct(home, 4242, outcome="answered")
    undo_correction(home, "a.org", 4242)
    correct(home, 1, outcome="answered")
    forget(home, "a.org", 4242)
    assert '"thread_id":4242' not in home.corrections.read_text()
    assert list(corrections(home)) == [("a.org", 1)]


def test_a_release_that_knows_no_corrections_refuses_only_a_home_that_has_one(home, tmp_path, monkeypatch):
    plain = Home(tmp_path / "plain").create()
    correct(home, 1, outcome="answered")
    shutil.copytree(home.raw, tmp_path / "rebuilt" / "raw")
    rebuilt = Home(tmp_path / "rebuilt").create()
    monkeypatch.setattr(home_module, "FORMAT_VERSION", 1)
    assert Home.locate(plain.root) == plain
    for corrected in (home, rebuilt):
        with pytest.raises(UserError, match="format version 2"):
            Home.locate(corrected.root)


def test_a_damaged_line_is_named(home):
    correct(home, 1)
    home.corrections.write_text(home.corrections.read_text() + '{"event": "vote"}\n')
    with pytest.raises(UserError, match=r"corrections\.jsonl: line 2"):
        corrections(home)
