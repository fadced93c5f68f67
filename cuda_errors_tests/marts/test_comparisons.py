"""Trends and over-representation, and the confounders that they must not fall for."""

from pytest import approx
from scipy import stats

from cuda_errors_tests.marts.rows import ASSERT, OOM, Rows, pick


def test_trend_fills_in_zeros_and_flags_the_months_that_the_copy_cuts():
    rows = Rows()
    rows.thread(OOM, day=10, seen=0)
    rows.threads(3, day=20, seen=0)
    rows.thread(day=40, seen=0)
    rows.thread(OOM, day=70, seen=5)
    rows.thread(OOM, day=0, seen=31, site="b.test")
    trend = rows.mart("error_trend_monthly", None)
    assert [(row["site"], row["month"].month, row["share"], row["is_partial_month"]) for row in trend] == [
        ("a.test", 1, 0.25, True),
        ("a.test", 2, 0, False),
        ("a.test", 3, 1, True),
        ("all", 1, 0.4, True),
        ("all", 2, 0, False),
        ("all", 3, 1, True),
        ("b.test", 1, 1, False),
    ]


def test_emerging_errors():
    rows = Rows()
    rows.threads(30, ASSERT, day=0)
    for error, before, recently in ((ASSERT, 1, 9), (OOM, 15, 7), (None, 59, 9)):
        rows.threads(before, error, day=200)
        rows.threads(recently, error, day=500)
    rising, steady = rows.mart("emerging_errors")
    assert pick(
        [rising, steady], "recent_threads", "baseline_threads", "recent_all_threads", "expected_threads", "is_emerging"
    ) == [
        (9, 1, 25, 2.5, True),
        (7, 15, 25, 5.5, False),
    ]
    assert rising["p_value"] == approx(stats.binomtest(9, 10, 0.25, alternative="greater").pvalue)
    assert rising["q_value"] == approx(2 * rising["p_value"])


def test_a_growing_or_new_site_is_not_a_rising_error():
    rows = Rows()
    for site, error, before, recently in (
        ("a.test", None, 100, 10),
        ("b.test", OOM, 10, 40),
        ("new.test", ASSERT, 0, 40),
    ):
        rows.threads(before, error, site=site, day=200)
        rows.threads(recently, error, site=site, day=500)
    assert pick(rows.mart("emerging_errors"), "error_type", "expected_threads", "is_emerging") == [
        (OOM, approx(40), False)
    ]


def test_error_by_version():
    rows = Rows()
    for version, error, count in (
        ("2.1.0", OOM, 6),
        ("2.1.2", OOM, 3),
        ("2.1", None, 1),
        ("2.10.0", OOM, 1),
        ("2.10.0", None, 29),
    ):
        for key in rows.threads(count, error):
            rows.version(key, "pytorch", version)
            rows.version(key, "pytorch", version)
            rows.version(key, "pytorch", "2.5", role="advice")
    rows.threads(50)
    high, low = rows.mart("error_by_version")
    assert pick([high, low], "version", "threads", "stating_threads", "expected_threads", "is_over_represented") == [
        ("2.1", 9, 10, 2.5, True),
        ("2.10", 1, 30, 7.5, False),
    ]
    assert (high["lift"], high["lift_low"]) == approx((3.6, 0.59585 / 0.25), abs=1e-4)
    assert high["p_value"] == approx(stats.binomtest(9, 10, 0.25, alternative="greater").pvalue)
    assert high["q_value"] == approx(2 * high["p_value"])


def test_a_version_is_not_blamed_for_its_period_or_its_site():
    rows = Rows()
    for version, hit, options in (("1.0", 1, {}), ("2.0", 9, {"day": 400}), ("3.0", 8, {"site": "b.test"})):
        for key in rows.threads(hit, OOM, **options) + rows.threads(10 - hit, **options):
            rows.version(key, "pytorch", version)
    assert pick(rows.mart("error_by_version"), "lift", "is_over_represented") == [(approx(1), False)] * 3


def test_the_wheels_cuda_outranks_the_toolkits_and_a_driver_is_its_branch():
    rows = Rows()
    key = rows.thread(OOM)
    rows.version(key, "cuda", "12.1", cuda_kind="build")
    rows.version(key, "cuda", "11.8", cuda_kind="toolkit")
    rows.version(key, "driver", "535.104.5")
    assert pick(rows.mart("error_by_version"), "component", "version", "p_value") == [
        ("cuda", "12.1", None),
        ("driver", "535", None),
    ]


def test_error_by_gpu():
    rows = Rows()
    for error, gpus in ((OOM, ["T4", "T4"]), (OOM, ["T4", "A100"]), (None, ["A100"]), (None, ["A100"])):
        key = rows.thread(error)
        rows.add("gpu_mentions", **key, gpu="H100", role="other_reporter")
        for gpu in gpus:
            rows.add("gpu_mentions", **key, gpu=gpu, role="asker")
    assert pick(rows.mart("error_by_gpu"), "gpu", "threads", "stating_threads", "lift") == [
        ("A100", 1, 3, approx(2 / 3)),
        ("T4", 2, 2, 2),
    ]


def test_error_by_library_reads_the_question_alone():
    rows = Rows()
    for error, library, post in ((OOM, "vllm", 0), (None, "numpy", 1), (None, "numpy", 1), (OOM, "numpy", 2)):
        rows.add("library_mentions", **rows.thread(error), component=library, post_number=post)
    assert pick(rows.mart("error_by_library"), "component", "threads", "lift") == [("vllm", 1, approx(3))]
