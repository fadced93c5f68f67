import shutil

import duckdb
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.options import Options
from cuda_errors.pipeline.stages import STAGES
from cuda_errors.problems import UserError
from cuda_errors.store.corrections import Correction, store_correction
from cuda_errors_tests.homes import SITE, cli, lake_rows, rows, shown, tables, topic, update_lake, write_topics
from cuda_errors_tests.sources.histories import histories

REPLIES = [
    "Reduce the batch size.",
    "That worked, thanks!",
    "Same here on an A100 with torch 2.2.0.",
    "It still fails.",
]
SNAPSHOTS = st.builds(
    lambda thread_id, replies, day, accepted: topic(thread_id, *replies, day=day, accepted=accepted),
    st.integers(1, 4),
    st.lists(st.sampled_from(REPLIES), max_size=3),
    st.integers(0, 2),
    st.sampled_from([None, 2]),
)
FILES = st.one_of(
    st.lists(st.lists(SNAPSHOTS, min_size=1, max_size=4), min_size=2, max_size=5),
    histories().map(lambda history: [[copy] for copy in history[0]]),
)


@settings(max_examples=20)
@given(FILES, st.data())
def test_any_order_and_grouping_of_files_equals_one_full_build(tmp_path_factory, contents, data):
    folder = tmp_path_factory.mktemp("order")
    files = [write_topics(folder / f"{number}.json", topics) for number, topics in enumerate(contents)]
    waiting = data.draw(st.permutations(files))
    while waiting:
        size = data.draw(st.integers(1, len(waiting)))
        stepwise, waiting = update_lake(folder / "stepwise", *waiting[:size]), waiting[size:]
    assert lake_rows(stepwise) == lake_rows(update_lake(folder / "full", *files, full=True))


def test_published_tables_equal_a_full_build_and_a_rebuild_from_raw_alone(tmp_path):
    home, dump = tmp_path / "home", tmp_path / "dump.json"
    topics = [topic(number, *REPLIES[: number % 4], day=number * 20) for number in range(1, 13)]
    assert "12 thread(s) reworked" in cli("refresh", home, write_topics(dump, topics)).stdout
    assert "0 thread(s) reworked" in cli("refresh", home, dump).stdout
    assert rows(home, "SELECT count(*) FROM builds") == [(1,)]

    # The edit also moves the whole file's observed_at, which must not rework the other eleven.
    topics[3] = topic(4, *REPLIES[:2], day=400)
    assert "1 thread(s) reworked" in cli("refresh", home, write_topics(dump, topics)).stdout
    assert shown(home, "staged_warehouse")["threads_loaded"] == 1
    assert rows(home, "SELECT DISTINCT year(observed_at) FROM threads") == [(2025,)]
    incremental = tables(home)

    assert "12 thread(s) reworked" in cli("refresh", home, "--full").stdout
    assert tables(home) == incremental
    shutil.copytree(home / "raw", tmp_path / "rebuilt" / "raw")
    dump.unlink()
    assert lake_rows(update_lake(tmp_path / "rebuilt")) == lake_rows(Lake(Home(home)))


def test_a_catalogue_change_reworks_threads_without_cleaning_them_again(tmp_path):
    question = "Since the upgrade zorbtorch 1.4.2 hangs."
    update_lake(tmp_path / "home", write_topics(tmp_path / "dump.json", [topic(1, question=question), topic(2)]))
    (tmp_path / "home" / "catalog").mkdir()
    (tmp_path / "home" / "catalog" / "ours.yaml").write_text(
        "components:\n- {id: zorbtorch, names: [zorbtorch], examples: {}}\n"
    )
    lake = update_lake(tmp_path / "home")
    found = lake_rows(lake)["version_mentions"]
    assert lake.reworked == {"cleaned": 0, "mentions": 2, "resolved": 2}
    assert any({"zorbtorch", "1.4.2"} <= set(row) for row in found)


def test_a_damaged_raw_record_names_its_thread_and_costs_the_lake_nothing(tmp_path):
    home = tmp_path / "home"
    before = lake_rows(update_lake(home, write_topics(tmp_path / "dump.json", [topic(7)])))
    next((home / "raw" / "segments").iterdir()).write_bytes(b"damaged")
    with pytest.raises(UserError, match=f"forget {SITE} 7"):
        update_lake(home, full=True)
    assert lake_rows(update_lake(home)) == before


def write_catalog(home, **sections):
    (home / "catalog").mkdir(exist_ok=True)
    (home / "catalog" / "ours.yaml").write_text(yaml.safe_dump(sections, sort_keys=False))


def test_rewording_what_people_read_reworks_no_thread(tmp_path):
    before = lake_rows(update_lake(tmp_path))
    words = {"title": "Reworded", "explanation": "In other words."}
    write_catalog(
        tmp_path,
        errors=[fields | words | {"causes": ["Chance."]} for _, _, fields in Catalog().raw_entries("errors")],
        fixes=[fields | words for _, _, fields in Catalog().raw_entries("fixes")],
        advice=[fields for _, _, fields in Catalog().raw_entries("advice")][:1],
    )
    assert set(update_lake(tmp_path).reworked.values()) == {0}
    assert lake_rows(update_lake(tmp_path, full=True)) == before


def test_each_stage_declares_the_catalogue_sections_that_it_reads(tmp_path, monkeypatch):
    lake, read, raw_entries = update_lake(tmp_path), set(), Catalog.raw_entries
    # No cache has seen this catalogue yet.
    lake.catalog = Catalog(((str(tmp_path / "empty.yaml"), ""),))
    monkeypatch.setattr(Catalog, "raw_entries", lambda self, section: read.add(section) or raw_entries(self, section))
    for stage in STAGES:
        lake.update(stage, Options(full=True))
        assert read <= {section for each in (*stage.reads, stage) for section in each.catalog_sections}
    assert {"errors", "fixes"} <= read


def test_a_new_fix_or_a_correction_reworks_endings_alone(tmp_path):
    home = tmp_path / "home"
    update_lake(home, write_topics(tmp_path / "dump.json", [topic(1, "Try this."), topic(2)]))
    store_correction(Home(home), Correction(site=SITE, thread_id=1, outcome="confirmed", solution_post=2))
    assert update_lake(home).reworked == {"cleaned": 0, "mentions": 0, "resolved": 1}
    assert set(update_lake(home).reworked.values()) == {0}
    write_catalog(home, fixes=[{"id": "ours", "title": "Ask us", "explanation": "We know."}])
    assert update_lake(home).reworked == {"cleaned": 0, "mentions": 0, "resolved": 2}


def test_a_warehouse_that_someone_altered_is_loaded_whole_after_a_warning(published):
    with duckdb.connect(str(published / "warehouse.duckdb")) as db:
        db.execute("CREATE TABLE my_notes AS SELECT 1; UPDATE posts SET text = 'scribbled'")
    assert "drops your own table my_notes" in cli("status", published).stdout
    write_topics(published / "inbox" / "more.json", [topic(13)])
    assert "drops your own my_notes" in cli("refresh", published).stderr
    assert rows(published, "SELECT count(DISTINCT thread_id) FROM posts WHERE text <> 'scribbled'") == [(13,)]


def test_a_post_that_leaves_is_not_left_in_the_file(published):
    write_topics(published / "inbox" / "later.json", [topic(3, day=40)])
    cli("refresh", published)
    assert rows(published, "SELECT post_number FROM posts WHERE thread_id = 3") == [(1,)]
    assert shown(published, "staged_warehouse")["threads_loaded"] == 12
