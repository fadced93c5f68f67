import shutil

import duckdb
import polars as pl
import pytest
from dagster import DagsterResourceFunctionError

from cuda_errors.catalog import Catalog
from cuda_errors.defs.tables import check_stage
from cuda_errors.home import Home
from cuda_errors.marts import build
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.stages import STAGES
from cuda_errors.problems import UserError, explain
from cuda_errors.quality import checks
from cuda_errors.schema import LAKE_TABLES, TABLES
from cuda_errors.schema.marts.declaration import mart_sql
from cuda_errors.store.lake import to_parquet
from cuda_errors_tests.homes import SITE, cli, materialize, tables, topic, update_lake, write_topics

THREAD_2 = pl.col("thread_id") == 2


def setting(column, value):
    return lambda rows: rows.with_columns(
        pl.when(THREAD_2).then(pl.lit(value)).otherwise(column).cast(rows.schema[column]).alias(column)
    )


@pytest.fixture(scope="module")
def three_threads(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lake")
    update_lake(folder / "home", write_topics(folder / "dump.json", [topic(n, "Try again.") for n in (1, 2, 3)]))
    return folder / "home"


@pytest.fixture
def home(three_threads, tmp_path):
    return shutil.copytree(three_threads, tmp_path / "home")


def stage_of(table):
    return next(stage for stage in STAGES if TABLES[table] in stage.tables)


def spoil(home, table, change):
    """Store wrong rows as a faulty rule would: with a valid checksum."""
    lake = Lake(Home(home))
    stored = lake.current(stage_of(table))
    frames = stored.read(lake.threads)
    stored.add(stored.index, to_parquet(frames | {table: change(frames[table])}))
    stored.commit(lake.threads)


def check(home, table):
    stage = stage_of(table)
    return check_stage(Lake(Home(home)), stage)[stage.tables.index(TABLES[table])]()


@pytest.mark.parametrize(
    ("table", "change", "expected"),
    [
        ("posts", lambda rows: pl.concat([rows, rows.filter(THREAD_2)]), "to be unique"),
        ("posts", setting("text", None), "text column values to not be null"),
        ("posts", setting("image_count", -1), "image_count=-1"),
        ("threads", setting("post_count", 9), "post_count=9"),
        ("gpu_mentions", setting("post_number", 77), "is_in_posts"),
        ("gpu_mentions", setting("span_end", 9999), "span_is_in_text"),
        ("error_mentions", setting("error_type", "cuda.made_up"), "error_type=cuda.made_up"),
        ("resolutions", setting("outcome", "maybe"), "outcome=maybe"),
    ],
)
def test_a_wrong_row_fails_its_check_and_is_named(home, table, change, expected):
    spoil(home, table, change)
    explanation = check(home, table).explain()
    assert expected in explanation
    assert f"site={SITE}, thread_id=2" in explanation


def test_an_empty_table_fails_on_its_row_count(home):
    spoil(home, "resolutions", lambda rows: rows.clear())
    assert "row count to equal 3, found 0" in check(home, "resolutions").explain()


def test_slices_cover_every_row(home, monkeypatch):
    monkeypatch.setattr(checks, "THREADS_A_SLICE", 1)
    result = check(home, "posts")
    assert (result.passed, result.rows) == (True, 6)


def test_a_failed_check_blocks_the_run_and_any_way_round_it(published):
    home, published = published, tables(published)
    spoil(home, "resolutions", setting("outcome", "maybe"))
    write_topics(home / "inbox" / "more.json", [topic(14)])
    assert "thread_id=2, outcome=maybe" in cli("refresh", home, status=1).stderr
    assert "FAILED resolutions" in cli("status", home).stdout
    with pytest.raises(DagsterResourceFunctionError) as raised:
        materialize(home, "warehouse")
    assert "outcome=maybe" in explain(raised.value)
    assert tables(home) == published


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("UPDATE error_summary SET share_resolved = 1.2", "share_resolved=1.2"),
        ("UPDATE error_summary SET unanswered = -1", "unanswered=-1"),
        ("UPDATE error_summary SET first_seen = NULL", "first_seen column values to not be null"),
        ("INSERT INTO error_summary FROM error_summary", "to be unique"),
    ],
)
def test_a_wrong_row_of_a_mart_is_named(published, change, expected):
    with duckdb.connect(str(published / "warehouse.duckdb")) as db:
        db.execute(change)
        explanation = checks.check_mart(Home(published), db, TABLES["error_summary"], Catalog())().explain()
    assert expected in explanation
    assert "site=all, error_type=cuda.out_of_memory" in explanation


def test_a_wrong_mart_is_not_published(published, monkeypatch):
    before, sql = tables(published), mart_sql
    negated = "SELECT * REPLACE (-threads AS threads) FROM (\n{}\n)".format
    monkeypatch.setattr(build, "mart_sql", lambda name: negated(sql(name)) if name == "site_summary" else sql(name))
    write_topics(published / "inbox" / "more.json", [topic(13)])
    assert "site_summary: expected threads column" in cli("refresh", published, status=1).stderr
    assert tables(published) == before


def test_lost_threads_block_the_build_unless_allowed(published, tmp_path):
    home = published
    shutil.rmtree(home / "raw")
    dump = write_topics(tmp_path / "less.json", [topic(1)])
    message = cli("refresh", home, dump, status=1).stderr
    assert f"site={SITE}, in_last_build=12, first_lost_thread_id=2, lost=11" in message
    assert "--allow-shrink" in message
    assert len(tables(home)["threads"]) == 12
    cli("refresh", home, dump, "--allow-shrink")
    assert len(tables(home)["threads"]) == 1


def test_data_docs_work_offline_and_show_values_as_text(home, page):
    spoil(home, "resolutions", setting("outcome", "<img src=x id=injected>"))
    with pytest.raises(UserError):
        materialize(home)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((home / "quality" / "data_docs" / "index.html").as_uri())
    assert page.locator("td a").count() == len(LAKE_TABLES) + 1
    page.get_by_role("link", name="resolutions").click()
    assert "<img src=x id=injected>" in page.inner_text("body")
    assert page.locator("#injected").count() == 0
    assert all(url.startswith("file:") for url in requests)
