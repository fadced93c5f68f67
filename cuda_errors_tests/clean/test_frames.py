from datetime import datetime, timedelta, timezone

import polars as pl
from hypothesis import given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from cuda_errors.clean import clean_threads
from cuda_errors.schema import CLEANED_TABLES
from cuda_errors_tests.clean.cleaning import post, thread
from cuda_errors_tests.clean.real_threads import threads_in
from cuda_errors_tests.clean.strategies import HTML_PIECES, MARKDOWN_PIECES
from cuda_errors_tests.shared_data import SHARED, needs_shared


def bodies(pieces, body_format):
    return st.tuples(st.lists(st.sampled_from(pieces), max_size=25).map("".join), st.just(body_format))


BATCHES = st.lists(st.lists(bodies(HTML_PIECES, "html") | bodies(MARKDOWN_PIECES, "markdown"), max_size=4), max_size=3)


def threads_of(batch):
    return [
        thread(*(post(body, n, f"user{n}", form) for n, (body, form) in enumerate(posts, 1)), thread_id=thread_id)
        for thread_id, posts in enumerate(batch)
    ]


@given(BATCHES)
def test_any_posts_satisfy_the_schema_and_spans_tile_the_text(batch):
    frames = clean_threads(threads_of(batch))
    for table in CLEANED_TABLES:
        frame = frames[table.name]
        assert frame.schema == table.frame_schema()
        assert frame.select(table.key).n_unique() == frame.height
        required = {column.name for column in table.columns if not column.nullable} - {"observed_at", "content_hash"}
        assert not [name for name in required if frame[name].has_nulls()]
    for row in frames["posts"].to_dicts():
        blocks = frames["post_blocks"].filter(thread_id=row["thread_id"], post_number=row["post_number"])
        spans = blocks.filter(pl.col("kind") != "quote").select("span_start", "span_end").rows()
        assert blocks["block_number"].to_list() == list(range(1, blocks.height + 1))
        assert all(start < end for start, end in spans)
        assert "\n\n".join(row["text"][start:end] for start, end in spans) == row["text"]
        assert not set(row["text"]) & set("\x00\x1b\r")


@settings(max_examples=30)
@given(BATCHES.filter(bool))
def test_a_threads_rows_do_not_depend_on_its_batch(batch):
    threads = threads_of(batch)
    apart = [clean_threads([one]) for one in threads]
    for name, frame in clean_threads(threads).items():
        assert_frame_equal(frame, pl.concat(frames[name] for frames in apart))


def test_bots_are_dropped_and_not_counted():
    frames = clean_threads([thread(post("a"), post("stale", 2, "bot", is_bot=True), post("c", 3))])
    assert frames["posts"]["post_number"].to_list() == [1, 3]
    assert frames["threads"]["post_count"].to_list() == [2]


def test_a_title_is_one_plain_line():
    frames = clean_threads([thread(title=" “CUDA”\nisn’t <found>…\x1b[0m ")])
    assert frames["threads"]["title"].to_list() == ['"CUDA" isn\'t <found>...']


def test_times_are_utc():
    edited = datetime(2024, 5, 2, 9, tzinfo=timezone(timedelta(hours=2)))
    assert str(clean_threads([thread(post("a", updated_at=edited))])["posts"]["updated_at"][0]) == "2024-05-02 07:00:00"


@needs_shared
def test_a_real_github_preview_is_not_its_authors_code():
    frames = clean_threads(list(threads_in(SHARED / "corpus/discourse/discuss.pytorch.org")))
    answer = frames["posts"].filter(thread_id=206244, post_number=2).row(0, named=True)
    assert frames["post_blocks"].filter(thread_id=206244, post_number=2)["kind"].to_list() == ["prose"]
    assert answer["text"].endswith(answer["links"][0])
    assert frames["posts"].height == 21
