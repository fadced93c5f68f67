"""Intervals, tests and curves against scipy."""

import random

import pytest
from scipy import stats

from cuda_errors.marts.build import install_macros
from cuda_errors.store.database import connect
from cuda_errors_tests.marts.rows import OOM, Rows, pick


@pytest.fixture(scope="module")
def db():
    with connect() as db:
        install_macros(db, "ratio() wilson_low() wilson_high() binomial_tail() with_q_values()")
        yield db


@pytest.mark.parametrize(("k", "n"), [(0, 1), (1, 1), (0, 50), (3, 7), (14, 17), (1, 800_000), (799_999, 800_000)])
def test_wilson_interval(db, k, n):
    expected = stats.binomtest(k, n).proportion_ci(method="wilson")
    assert db.sql(f"SELECT wilson_low({k}, {n}), wilson_high({k}, {n})").fetchall() == [
        pytest.approx(tuple(expected), rel=1e-9)
    ]


def test_no_threads_have_no_interval(db):
    assert db.sql("SELECT ratio(0, 0), wilson_low(0, 0), wilson_high(0, 0)").fetchall() == [(None, None, None)]


def test_binomial_tail(db):
    cases = [
        (k, n, p)
        for n in (1, 5, 60, 3000, 800_000)
        for p in (1e-6, 0.002, 0.3, 0.97, 1.0)
        for k in {
            0,
            1,
            min(2, n),
            int(n * p * 0.9),
            int(n * p),
            min(n, int(n * p) + 1),
            min(n, int(n * p * 1.1) + 3),
            n,
        }
    ]
    listed = ", ".join(f"({k}, {n}, {p}::DOUBLE)" for k, n, p in cases)
    found = [p for (p,) in db.sql(f"SELECT binomial_tail(k, n, p) FROM (VALUES {listed}) AS cases(k, n, p)").fetchall()]
    assert found == pytest.approx([stats.binom.sf(k - 1, n, p) for k, n, p in cases], rel=1e-6, abs=1e-300)


def test_q_values_count_the_tests_that_have_no_row(db):
    p_values = [0.001, 0.02, 0.02, 0.021, 0.3]
    db.execute(
        "CREATE TABLE tried AS SELECT 'a' AS site, '' AS family, 8 AS tests, "
        f"unnest({p_values}::DOUBLE[] || [NULL]) AS p_value"
    )
    *found, untested = [q for (q,) in db.sql("SELECT q_value FROM with_q_values(tried) ORDER BY p_value").fetchall()]
    assert found == pytest.approx(stats.false_discovery_control([*p_values, 1, 1, 1])[:5])
    assert untested is None


@pytest.mark.filterwarnings("ignore:The confidence interval is undefined")
@pytest.mark.parametrize("seed", range(3))
def test_resolution_curve_and_median(seed):
    chance, rows, solved, waiting = random.Random(seed), Rows(), [], []
    for _ in range(150):
        takes, seen = chance.randint(0, 30), chance.randint(0, 40)
        (solved if takes <= seen else waiting).append(min(takes, seen))
        rows.thread(OOM, seen=seen, solved=takes if takes <= seen else None)
    expected = stats.ecdf(stats.CensoredData(uncensored=solved, right=waiting)).cdf
    interval = expected.confidence_interval(method="log-log")

    curve = rows.mart("resolution_curve")

    assert {row["days"] for row in curve} == {*solved, max(solved + waiting)}
    for row in curve:
        assert row["share_resolved"] == pytest.approx(expected.evaluate(row["days"]))
        ends = tuple(float(end.evaluate(row["days"])) for end in (interval.low, interval.high))
        assert (row["share_resolved_low"], row["share_resolved_high"]) == (
            pytest.approx(ends) if 0 < row["share_resolved"] < 1 else (None, None)
        )
    median = min(expected.quantiles[expected.probabilities >= 0.5])
    assert pick(rows.mart("error_summary"), "median_days_to_resolution") == [(median,)]
