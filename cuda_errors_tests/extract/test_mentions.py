import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict

from cuda_errors import extract_text
from cuda_errors.schema.environment import TABLES
from cuda_errors_tests.extract.threads import mentions


def test_the_setup_is_the_askers_failing_one():
    frames = mentions(
        "CUDA out of memory with torch 1.13 on an A100",
        (True, "I use torch 1.12.1."),
        (False, "Which driver? Please try torch 2.1 with CUDA 12.1. On my V100 I have driver 470.82."),
        (True, "Driver 535.54.03. I also tried torch 1.11, same error."),
        (True, "Upgrading to torch 2.1.0 with Python 3.11 fixed it."),
    )
    (row,) = frames["thread_environments"].to_dicts()
    assert (row["pytorch_version"], row["gpu"], row["driver_version"]) == ("1.12.1", "A100", "535.54.03")
    assert (row["cuda_version"], row["python_version"]) == (None, None)
    assert frames["version_mentions"].filter(component="pytorch").select("post_number", "role").rows() == [
        *((0, "asker"), (1, "asker"), (2, "advice"), (3, "asker"), (4, "working"))
    ]
    assert frames["error_mentions"].select("post_number", "error_type").rows() == [(0, "cuda.out_of_memory")]


def test_your_gpu_is_the_askers_until_someone_else_reports():
    reply = (False, "Your GTX 680 is too old.")
    alone = mentions("Help", (True, "It fails."), reply)
    joined = mentions("Help", (True, "It fails."), (False, "Same here, with torch 2.1."), reply)
    assert [frames["thread_environments"]["gpu"][0] for frames in (alone, joined)] == ["GTX 680", None]


@pytest.mark.parametrize(
    "text",
    [
        "We have no H100 here.",
        "I don't have access to an H100.",
        "I wish I had an H100!",
        "我没有H100",
        "Can it run without an H100?",
        "The authors trained on an H100.",
        "It only supports newer GPUs such as H100.",
    ],
)
def test_a_gpu_that_the_asker_lacks_is_not_in_the_setup(text):
    assert mentions("Training on 4 V100 cards", (True, text))["thread_environments"]["gpu"][0] == "V100"


@pytest.mark.parametrize(
    ("follow_up", "setup"),
    [
        ("sorry, torch2.4.0 on an A800", ("2.4.0", "A800")),
        ("Oops, I meant torch 2.4.0.", ("2.4.0", "A100")),
        ("I was wrong, it is torch 2.4.0", ("2.4.0", "A100")),
        ("Correction: the GPU is an A800.", ("2.3.0", "A800")),
        ("Sorry for the delay. I also tried torch 2.4.0.", ("2.3.0", "A100")),
        ("Sorry, it also fails with torch 2.4.0.", ("2.3.0", "A100")),
    ],
)
def test_the_asker_may_correct_the_setup(follow_up, setup):
    frames = mentions("Help", (True, "torch 2.3.0 on an A100"), (True, follow_up))
    assert frames["thread_environments"].select("pytorch_version", "gpu").row(0) == setup


def test_a_thread_with_no_post_still_has_its_row():
    assert mentions("")["thread_environments"].select("thread_id", "gpu").rows() == [(1, None)]


WORDS = [
    "torch",
    "CUDA",
    "cudnn",
    "python",
    "RTX",
    "A100",
    "titan",
    "3090",
    "2.1",
    "11.8",
    "+cu118",
    "99999",
    "version",
]
WORDS += [".__version__", "works", "and", "from", "to", "nvidia-smi", "driver", "535", "cp310", *" \n:/=-(.", " ", " "]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS), max_size=30).map("".join), st.booleans())
def test_rows_keep_to_the_schema_and_equal_extract_texts(text, is_asker):
    frames = mentions(text, (True, text), (is_asker, text))
    for table in TABLES:
        frame = frames[table.name]
        assert frame.schema == table.frame_schema()
        assert not frame.select(table.key).is_duplicated().any()
        assert not any(frame[column.name].null_count() for column in table.columns if not column.nullable)
    opening = frames["version_mentions"].filter(post_number=1).drop("site", "thread_id", "post_number")
    assert opening.to_dicts() == [asdict(found) for found in extract_text(text).versions]
