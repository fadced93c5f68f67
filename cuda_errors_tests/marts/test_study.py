import pytest

from cuda_errors import schema
from cuda_errors.home import Home
from cuda_errors.marts.study import Study, narrow
from cuda_errors.store.database import connect, open_warehouse
from cuda_errors_tests.marts.forum import forum
from cuda_errors_tests.marts.rows import OOM, Rows, on_day, pick

TOTALS = [mart.name for mart in schema.MART_TABLES if "thread_id" not in mart.key]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return forum().publish(Home(tmp_path_factory.mktemp("home")))


def totals(home, study):
    with open_warehouse(home) as db:
        narrow(db, study)
        return {name: db.sql(f"FROM {name} ORDER BY ALL").fetchall() for name in TOTALS}


def test_a_study_equals_a_warehouse_of_its_threads_alone(home, tmp_path):
    rows = forum()
    kept = {
        row["thread_id"] for row in rows.tables["threads"] if row["site"] == "a.test" and row["created_at"].year > 2024
    }
    for listed in rows.tables.values():
        listed[:] = [row for row in listed if "thread_id" not in row or row["thread_id"] in kept]
    assert totals(home, Study(site="a.test", since="2025")) == totals(rows.publish(Home(tmp_path)), Study())


def test_a_family_keeps_its_errors_shares_and_narrows_the_support_figures(home):
    with open_warehouse(home) as db:
        whole = db.sql("FROM error_summary WHERE error_type LIKE 'cuda.%' ORDER BY ALL").fetchall()
        narrow(db, Study(family="cuda"))
        assert db.sql("FROM error_summary ORDER BY ALL").fetchall() == whole
        assert db.sql("SELECT threads FROM site_summary WHERE site = 'all'").fetchall() == [(117,)]


def test_a_site_without_replies_stays_out_in_a_period_that_does_not_show_it(tmp_path):
    rows = Rows()
    rows.threads(3, OOM, outcome="unknown")
    rows.thread(OOM, day=400)
    with open_warehouse(rows.publish(Home(tmp_path))) as db:
        narrow(db, Study(since="2025"), "site_summary")
        assert db.sql("SELECT DISTINCT threads, known_threads FROM site_summary").fetchall() == [(1, 0)]


def test_a_period_that_ends_within_a_month_marks_it_partial(home):
    with open_warehouse(home) as db:
        narrow(db, Study(until="2024-03-10"), "error_trend_monthly")
        partial = "SELECT DISTINCT month(month) FROM error_trend_monthly WHERE site = 'a.test' AND is_partial_month"
        assert db.sql(partial).fetchall() == [(3,)]


def test_an_earlier_releases_warehouse_reads_in_todays_shape(tmp_path):
    old = forum().publish(Home(tmp_path))
    with connect(old.warehouse) as db:
        db.execute(
            "DROP TABLE root_causes; ALTER TABLE signature_summary DROP message; ALTER TABLE fix_types DROP cause"
        )
    with open_warehouse(old) as db:
        narrow(db, Study(), "signature_summary root_causes")
        assert (f"Error: {OOM}",) in db.sql("SELECT message FROM signature_summary").fetchall()
        assert db.sql("FROM root_causes").fetchall() == []


def test_a_cause_follows_from_the_firmest_working_fix():
    rows = Rows()
    for fix, cause in (("smaller", "resources"), ("mend", "user_code"), ("own", None)):
        rows.add("fix_types", fix_type=fix, cause=cause)
    for fixes in (
        [("smaller", "worked", "sole_remedy"), ("mend", "failed", None)],
        [("smaller", "worked", "named_by_asker"), ("mend", "worked", "one_of_several")],
        [("mend", "worked", "one_of_several"), ("own", "worked", "one_of_several")],
        [("smaller", "worked", "one_of_several"), ("mend", "worked", "one_of_several")],
    ):
        key = rows.thread(OOM, solved=1)
        for fix in fixes:
            rows.fix(key, *fix)
    assert pick(rows.mart("root_causes"), "cause", "threads", "explained_threads", "rank") == [
        ("resources", 2, 3, 1),
        ("user_code", 1, 3, 2),
    ]


def test_times_in_the_future_count_in_no_window():
    rows, future = Rows(), 14_000
    rows.threads(5, OOM, day=0, reply=1)
    rows.threads(5, OOM, day=200, reply=1)
    rows.thread(OOM, day=200, solved=future)
    rows.thread(OOM, day=future, seen=300 - future)
    assert pick(rows.mart("emerging_errors"), "recent_until", "recent_threads") == [(on_day(200), 6)]
    assert max(row["month"].year for row in rows.mart("error_trend_monthly")) == 2024
    assert pick(rows.mart("site_summary"), "last_seen", "resolved", "median_days_among_resolved") == [
        (on_day(200), 1, None)
    ]
    assert max(row["days"] for row in rows.mart("resolution_curve")) == 100
