import polars as pl

from cuda_errors.clean import clean_threads
from cuda_errors.home import SAMPLE, SAMPLE_SITE
from cuda_errors_tests.clean.real_threads import threads_in


def test_the_sample_is_varied_and_plainly_invented():
    frames = clean_threads(list(threads_in(SAMPLE)))
    threads = frames["threads"]
    assert threads["thread_id"].n_unique() == threads.height >= 60
    assert set(threads["site"]) == {SAMPLE_SITE}
    assert threads["created_at"].dt.year().n_unique() >= 5
    assert threads["category"].n_unique() >= 5
    assert threads["is_complete"].all()
    assert set(threads["has_accepted"]) == {True, False}
    assert set(frames["post_blocks"]["kind"]) == {"prose", "code", "quote"}
    assert frames["posts"].filter(~pl.col("author").str.contains(r"^(asker|helper|reader)_\d+$")).is_empty()
