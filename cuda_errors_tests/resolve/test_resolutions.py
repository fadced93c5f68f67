import subprocess
import sys
from datetime import timedelta

import polars as pl
from hypothesis import given, settings
from hypothesis import strategies as st

from cuda_errors.resolve import resolve_threads
from cuda_errors.schema import RESOLUTION_TABLES
from cuda_errors_tests.resolve.stories import OOM, OPENED, SHIPPED, extracted, resolved, thread

PIECES = [
    "That fixed it.", "Still the same error.", "Reduce the batch size, but ", "EDIT: ", "Upgrade to torch 2.3.1.",
    "\n\n```\nx = x.to(device)\n```\n\n", "\n\n> quoted\n\n", "Same here, worked for me.", "I tried:", "İß😀",
    "解决了。", "\x00", "; ", "?", "\n\n", OOM,
]  # fmt: skip
TEXT = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)
REPLY = st.builds("{}: {}".format, st.sampled_from(["ann", "ann", "ann>2", "bob", "bob*", "cat>9"]), TEXT)
STORY = st.tuples(TEXT, st.lists(REPLY, max_size=5))


def hours_to_resolution(story):
    return (resolved(story)["resolutions"]["resolved_at"].item() - story.created_at.replace(tzinfo=None)) / timedelta(
        hours=1
    )


@settings(max_examples=8)
@given(st.lists(STORY, min_size=15, max_size=15))
def test_any_threads_give_valid_rows_that_do_not_depend_on_the_batch(stories):
    inputs = extracted(*(thread(question, *replies, thread_id=n) for n, (question, replies) in enumerate(stories)))
    frames = resolve_threads(inputs, SHIPPED)
    is_odd = pl.col("thread_id") % 2 == 1
    half = resolve_threads({name: frame.filter(is_odd).reverse() for name, frame in inputs.items()}, SHIPPED)
    assert frames["resolutions"].height == len(stories)
    for table in RESOLUTION_TABLES:
        frame = frames[table.name]
        assert frame.filter(is_odd).sort(table.key).equals(half[table.name].sort(table.key))
        assert not frame.select(table.key).is_duplicated().any()
        for column in table.columns:
            assert column.nullable or frame[column.name].null_count() == 0
            assert not column.values or set(frame[column.name].drop_nulls()) <= set(column.values)
    for mention in frames["fix_mentions"].join(inputs["posts"], ["site", "thread_id", "post_number"]).to_dicts():
        span = mention["text"][mention["span_start"] : mention["span_end"]]
        assert span
        assert span in mention["sentence"]
        assert (mention["verdict"] == "worked") == (mention["evidence"] is not None)


def test_an_empty_batch_gives_empty_tables():
    frames = resolved()
    assert all(frames[table.name].equals(table.frame()) for table in RESOLUTION_TABLES)


def test_a_thread_without_posts_has_an_outcome():
    story = thread(OOM, title="[SOLVED] OOM")
    story.posts = []
    assert resolved(story)["resolutions"].select("outcome", "solution_post").rows() == [("unknown", None)]


def test_resolved_at_is_the_solutions_time_not_the_confirmations():
    assert hours_to_resolution(thread(OOM, "bob: Reboot.", "ann: That fixed it.")) == 1


def test_an_edited_opening_post_resolves_when_it_was_edited():
    story = thread(f"{OOM}\n\nEDIT: solved by lowering the batch size.")
    story.posts[0].updated_at = OPENED + timedelta(hours=30)
    assert hours_to_resolution(story) == 30


def test_a_missing_accepted_post_resolves_at_the_last_post_that_we_have():
    assert hours_to_resolution(thread(OOM, "bob: Hm.", "cat: Hm.", has_accepted=True, is_complete=False)) == 2


def test_a_post_older_than_its_thread_gives_no_negative_duration():
    assert hours_to_resolution(thread(OOM, "bob*: Reboot.", created_at=OPENED + timedelta(days=9))) == 0


def test_the_stage_does_not_import_spacy():
    check = "import sys, cuda_errors.resolve; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
