import gzip
from datetime import UTC, datetime
from itertools import permutations

import pytest

from cuda_errors.home import Home
from cuda_errors.model import Record
from cuda_errors.problems import UserError
from cuda_errors.store.raw import RawStore
from cuda_errors.store.segments import Location


def day(number):
    return datetime(2024, 1, number, tzinfo=UTC)


def record(body=b"{}", thread_id=1, **fields):
    return Record(source="discourse", site="a.org", thread_id=thread_id, body=body, **fields)


def store_with(folder, *sightings):
    store = RawStore(Home(folder))
    for item, observed in sightings:
        with store.writer() as writer:
            writer.add(item, origin="test", observed_at=day(observed))
    return store


def bodies(store):
    locations = store.contents().threads["locations"].to_list()
    return [[store.read(Location(**location)).unpack() for location in thread] for thread in locations]


def test_a_record_comes_back_byte_for_byte(tmp_path):
    body = '{\r\n  "title": "é \\u00e9",  "n": 1.50\r\n}'.encode()
    assert bodies(store_with(tmp_path, (record(body), 1))) == [[body]]


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ((record(b"1", is_complete=False), 2), (record(b"2", post_count=9, has_accepted=True), 1)),
        ((record(b"1"), 1), (record(b"2", is_complete=False, has_accepted=True), 1)),
        ((record(b"1"), 1), (record(b"2", post_count=3, has_accepted=True), 1)),
        ((record(b"1", latest_at=day(2)), 2), (record(b"2", latest_at=day(1)), 9)),
        ((record(b"1", has_accepted=True), 1), (record(b"2", latest_at=day(1)), 1)),
    ],
    ids=["later", "complete", "a post deleted", "own events before the file's date", "accepted"],
)
def test_the_same_snapshot_is_the_latest_in_any_order(tmp_path, winner, loser):
    for number, order in enumerate(permutations([winner, loser])):
        assert bodies(store_with(tmp_path / str(number), *order)) == [[b"1"]]


def test_the_same_content_seen_again_is_stored_once_with_its_later_time(tmp_path):
    store = store_with(tmp_path, (record(b'{"a": 1}'), 1), (record(b'{\n"a":1}'), 5))
    assert len(list((tmp_path / "raw" / "segments").iterdir())) == 1
    assert store.known_threads("a.org")[1].observed_at == day(5)
    assert store.contents().records == 1


def test_replies_delivered_apart_wait_for_their_thread(tmp_path):
    store = store_with(tmp_path, (record(b"2", part="comment:2"), 1))
    assert (bodies(store), store.contents().stray_replies) == ([], 1)
    assert bodies(store_with(tmp_path, (record(b"1"), 1))) == [[b"1", b"2"]]


def test_a_gone_thread_returns_only_with_a_later_snapshot(tmp_path):
    store = store_with(tmp_path, (record(b"1"), 1))
    with store.writer() as writer:
        writer.mark_gone("a.org", 1, origin="test", observed_at=day(5))
    assert bodies(store_with(tmp_path, (record(b"2"), 4))) == []
    assert bodies(store_with(tmp_path, (record(b"3"), 6))) == [[b"3"]]


def test_forgetting_blanks_the_bytes_and_leaves_a_readable_segment(tmp_path):
    store = RawStore(Home(tmp_path))
    with store.writer() as writer:
        for thread_id in (1, 2, 3):
            writer.add(record(b"%d" % thread_id, thread_id), origin="test", observed_at=day(1))
        writer.mark_forgotten("a.org", 2)
    store.tidy()
    (segment,) = (tmp_path / "raw" / "segments").iterdir()
    assert gzip.decompress(segment.read_bytes()) == b"1\n3\n"
    assert bodies(store_with(tmp_path, (record(b"2", 2), 9))) == [[b"1"], [b"3"]]


def test_nothing_is_stored_when_the_writer_fails(tmp_path):
    store = RawStore(Home(tmp_path))
    with pytest.raises(KeyError), store.writer() as writer:
        writer.add(record(), origin="test", observed_at=day(1))
        raise KeyError
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_a_crash_between_manifest_and_rename_loses_nothing(tmp_path):
    store = store_with(tmp_path, (record(b"1"), 1))
    (segment,) = (tmp_path / "raw" / "segments").iterdir()
    segment.rename(f"{segment}.partial")
    segment.with_name("unlisted.json.gz.partial").write_bytes(b"half")
    store.tidy()
    assert list(segment.parent.iterdir()) == [segment]
    assert bodies(store) == [[b"1"]]


def test_merging_the_manifest_keeps_the_winner(tmp_path):
    store = store_with(tmp_path, *((record(b"%d" % (number % 2)), number) for number in range(1, 26)))
    store.tidy()
    assert len(list((tmp_path / "raw" / "manifest").iterdir())) == 1
    assert (bodies(store), store.known_threads("a.org")[1].observed_at) == ([[b"1"]], day(25))


def test_a_damaged_record_is_named_and_importing_it_again_mends_it(tmp_path):
    store = store_with(tmp_path, (record(b"1"), 1))
    (segment,) = (tmp_path / "raw" / "segments").iterdir()
    segment.write_bytes(segment.read_bytes()[:-5] + b"XXXXX")
    with pytest.raises(UserError, match=f"{segment.name}, byte 0"):
        bodies(store)
    assert bodies(store_with(tmp_path, (record(b"1"), 1))) == [[b"1"]]


def test_a_damaged_manifest_is_named(tmp_path):
    store = store_with(tmp_path, (record(), 1))
    (file,) = (tmp_path / "raw" / "manifest").iterdir()
    file.write_bytes(b"garbage")
    with pytest.raises(UserError, match=file.name):
        store.contents()
