import os
import socket
import subprocess
import sys

import pytest

from cuda_errors.problems import UserError
from cuda_errors.resolve import reader_name, resolve_threads
from cuda_errors.resolve.encoder import FULL, SETTING, SMALL, pretrained_files
from cuda_errors.resolve.models import gram_table, grams
from cuda_errors_tests.resolve.stories import OOM, SHIPPED, extracted, thread


def name_on_a_new_machine(tmp_path, **settings):
    """The hub's address is a loopback port on which nothing listens."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}", "HF_HOME": str(tmp_path / "hub")}
        environment = os.environ | hub | {"XDG_CACHE_HOME": str(tmp_path), "NO_PROXY": "127.0.0.1"} | settings
        code = "from cuda_errors.resolve import reader_name; print(reader_name())"
        done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True)
    return done.stdout.strip(), done.stderr


def test_with_no_network_the_small_models_read_and_say_so(tmp_path):
    name, warnings = name_on_a_new_machine(tmp_path)
    assert name == SMALL
    assert "small models alone" in warnings


def test_a_named_folder_stands_in_for_the_hub(tmp_path):
    assert name_on_a_new_machine(tmp_path, **{SETTING: str(pretrained_files(None)[1].parent)}) == (FULL, "")


def test_a_folder_without_the_model_is_refused_by_file(tmp_path):
    with pytest.raises(UserError, match=r"model\.onnx: no such file"):
        pretrained_files(str(tmp_path))


def test_the_encoder_can_be_turned_off(monkeypatch):
    monkeypatch.setenv(SETTING, "none")
    assert reader_name() == SMALL


def test_the_encoder_changes_only_what_was_unclear():
    replies = ["That fixed it, thanks!", "Same error.", "Okay, I think we are good here.", "Nice one, cheers."]
    stories = (
        thread(OOM, "bob: Use a smaller batch.", f"ann: {words}", thread_id=n) for n, words in enumerate(replies)
    )
    frames = extracted(*stories)
    small, full = (
        resolve_threads(frames, SHIPPED, name)["resolutions"]["outcome_confidence"] for name in (SMALL, FULL)
    )
    assert (small == full).to_list()[:2] == [True, True]
    assert (small != full).any()


def test_training_and_reading_cut_a_text_into_the_same_grams():
    texts = ["see https://a.example/x?y=1 for 2.4.0!", "", "解决了 ^ naïve_name", "one"]
    table = gram_table(texts).drop_nulls()
    assert [table.filter(row=row)["gram"].to_list() for row in range(len(texts))] == list(map(grams, texts))
