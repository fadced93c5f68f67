import json
import os
from datetime import UTC, datetime

import pytest

from cuda_errors.home import SAMPLE, Home
from cuda_errors.pipeline.forgetting import forget
from cuda_errors.pipeline.importing import import_files
from cuda_errors.pipeline.options import Options
from cuda_errors.problems import UserError
from cuda_errors.store.quarantine import Quarantine
from cuda_errors.store.raw import RawStore
from cuda_errors.store.segments import Location
from cuda_errors_tests.homes import SITE, topic, write_topics

API_ERROR = {"errors": ["You are not permitted"], "error_type": "invalid_access"}


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home").create()


def run(home, *paths, **options):
    return import_files(home, Options(paths=[str(path) for path in paths], **options))


def stored(home):
    return RawStore(home).contents().threads.select("site", "thread_id").rows()


def without_avatars(item):
    return json.loads(json.dumps(item).replace(f"/user_avatar/{SITE}", "/letter"))


def test_each_file_dates_its_threads_by_its_own_latest_time(home, tmp_path):
    write_topics(tmp_path / "in" / "a.json", [topic(1), topic(2, day=9)])
    write_topics(tmp_path / "in" / "b.json", [topic(3, day=4)])
    run(home, tmp_path / "in")
    observed = {key: known.observed_at for key, known in RawStore(home).known_threads(SITE).items()}
    assert observed == {key: datetime(2024, 1, day, 1, tzinfo=UTC) for key, day in {1: 10, 2: 10, 3: 5}.items()}


def test_only_new_and_changed_files_are_read(home):
    for number in (1, 2):
        write_topics(home.inbox / f"{number}.json", [topic(number)])
    assert run(home).files_read == 2
    assert run(home).files_read == 0
    write_topics(home.inbox / "2.json", [topic(2, "More")])
    assert run(home).files_read == 1


def test_a_bad_record_is_quarantined_until_its_file_is_mended(home, tmp_path):
    file = write_topics(tmp_path / "dump.jsonl", [topic(1), API_ERROR, topic(2)])
    run(home, file)
    (refusal,) = Quarantine(home).entries()
    assert (refusal.file, json.loads(refusal.record)) == (str(file), API_ERROR)
    assert "line 2" in refusal.position
    assert stored(home) == [(SITE, 1), (SITE, 2)]
    run(home, write_topics(file, [topic(1), topic(2)]))
    assert list(Quarantine(home).entries()) == []


def test_strict_imports_nothing_and_fails_again_after_a_lenient_run(home, tmp_path):
    file = write_topics(tmp_path / "dump.jsonl", [topic(1), API_ERROR])
    with pytest.raises(UserError, match="--strict"):
        run(home, file, strict=True)
    assert stored(home) == []
    run(home, file)
    with pytest.raises(UserError, match="--strict"):
        run(home, file, strict=True)


def test_a_named_path_with_nothing_readable_fails_each_time(home, tmp_path):
    (tmp_path / "empty").mkdir()
    with pytest.raises(UserError, match="empty: nothing to import: the folder has no files"):
        run(home, tmp_path / "empty")
    for _ in range(2):
        with pytest.raises(UserError, match=r"denied\.json: .*not permitted"):
            run(home, write_topics(tmp_path / "denied.json", [API_ERROR]))


def test_a_stray_file_in_the_inbox_warns_and_the_rest_goes_on(home, caplog):
    (home.inbox / "notes.txt").write_text("remember the milk")
    write_topics(home.inbox / "dump.json", [topic(1)])
    run(home)
    assert stored(home) == [(SITE, 1)]
    assert "notes.txt" in caplog.text


def test_site_speaks_of_the_named_paths_or_else_of_the_inbox(home, tmp_path):
    write_topics(home.inbox / "dump.json", [without_avatars(topic(1))])
    run(home, write_topics(tmp_path / "named.json", [topic(2)]), site="named.org")
    assert "--site" in next(Quarantine(home).entries()).cause
    run(home, site="inbox.org")
    run(home)
    assert stored(home) == [("inbox.org", 1), ("named.org", 2)]
    assert list(Quarantine(home).entries()) == []


def test_a_folder_that_holds_the_home_and_a_link_to_itself_is_read_once(home, tmp_path):
    write_topics(tmp_path / "dump.json", [topic(1)])
    (tmp_path / "loop").symlink_to(tmp_path)
    run(home, tmp_path)
    again = run(home, tmp_path, full=True)
    assert (again.files_read, again.quarantined) == (1, 0)


def test_a_file_name_need_not_be_utf8(home):
    write_topics(home.inbox / os.fsdecode(b"caf\xe9.json"), [topic(1), API_ERROR])
    assert run(home).records == 1


def test_the_sample_cannot_be_imported_as_real(home):
    with pytest.raises(UserError, match="invented sample"):
        run(home, SAMPLE)
    assert stored(home) == []


def test_a_file_that_is_read_again_keeps_its_site(home):
    write_topics(home.inbox / "a.json", [topic(1)])
    run(home)
    write_topics(home.inbox / "b.json", [topic(2)])
    run(home, site="other.org")
    run(home, full=True)
    assert stored(home) == [(SITE, 1), ("other.org", 2)]


def test_an_edit_that_moves_no_timestamp_still_wins(home):
    store = RawStore(home)
    for text in [*map(str, range(20)), "3"]:
        write_topics(home.inbox / "a.json", [topic(1, f"edit {text}.")])
        run(home)
        store.tidy()
        ((location,),) = store.contents().threads["locations"].to_list()
        assert f"edit {text}." in store.read(Location(**location)).unpack().decode()


def test_a_forgotten_thread_does_not_return_to_quarantine(home):
    forget(home, SITE, 2)
    write_topics(home.inbox / "a.json", [topic(1), topic(2) | {"post_stream": "broken"}])
    run(home)
    assert [entry.record for entry in Quarantine(home).entries()] == [""]


def test_the_refusal_of_a_stray_file_goes_with_the_file(home):
    (home.inbox / "notes.txt").write_text("remember the milk")
    run(home)
    (home.inbox / "notes.txt").unlink()
    run(home)
    assert list(Quarantine(home).entries()) == []
