from cuda_errors.schema.errors import ERROR_MENTIONS
from cuda_errors_tests.extract.threads import mentions

OOM = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
CUBLAS = "RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED"
ASSERT = "RuntimeError: CUDA error: device-side assert triggered"


def rows_of(title, *texts):
    """The asker writes the odd posts."""
    return mentions(title, *((n % 2 == 0, text) for n, text in enumerate(texts)))["error_mentions"].to_dicts()


def primaries(title, *texts):
    return [(row["post_number"], row["error_type"]) for row in rows_of(title, *texts) if row["is_primary"]]


def test_rows_have_the_columns_of_the_table():
    rows = rows_of("OOM", OOM)
    assert [row["post_number"] for row in rows] == [0, 1]
    assert set(rows[0]) == set(ERROR_MENTIONS.column_names)


def test_a_loose_title_gives_way_to_the_error_that_the_post_shows():
    post = "RuntimeError: Error(s) in loading state_dict for Net:\n size mismatch for fc.bias: copying a param"
    assert {row["error_type"] for row in rows_of("Size mismatch error", post)} == {"checkpoint.state_dict_mismatch"}


def test_a_loose_title_counts_only_in_a_thread_on_the_subject():
    assert primaries("Shape mismatch", "The two meshes differ after export.") == []
    assert primaries("Shape mismatch", "It is in the last conv layer.") == [(0, "tensor.shape_mismatch")]


def test_the_pasted_message_is_preferred_to_the_title():
    assert primaries("GPU OOM", OOM) == [(1, "cuda.out_of_memory")]
    assert primaries(OOM, OOM) == [(1, "cuda.out_of_memory")]


def test_an_error_only_in_the_title():
    assert primaries(OOM, "See the screenshot.") == [(0, "cuda.out_of_memory")]


def test_the_title_says_which_of_two_errors_is_the_subject():
    assert primaries("cuBLAS error", f"{CUBLAS}\nWith a larger batch I get:\n{OOM}") == [(1, "cublas.error")]


def test_a_cause_in_the_post_outranks_the_symptom_in_the_title():
    assert primaries(CUBLAS, f"{CUBLAS}\n{ASSERT}") == [(1, "cuda.device_side_assert")]


def test_a_repliers_error_is_not_what_the_thread_is_about():
    assert primaries("Slow training", "It is slow.", f"Mine says {OOM}") == []


def test_the_asker_may_paste_the_error_when_asked():
    assert primaries("It crashes", "No idea why.", "Paste the log.", OOM) == [(3, "cuda.out_of_memory")]
    assert primaries("GPU OOM", "No idea why.", "Paste the log.", OOM) == [(3, "cuda.out_of_memory")]


def test_a_later_different_error_does_not_replace_the_first():
    assert primaries("Help", OOM, "Shrink it.", ASSERT) == [(1, "cuda.out_of_memory")]
