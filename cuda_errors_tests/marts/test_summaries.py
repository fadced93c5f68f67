"""Counts and waiting times, each worked out apart from the SQL."""

from pytest import approx

from cuda_errors.schema.errors import UNCLASSIFIED
from cuda_errors_tests.marts.rows import ASSERT, OOM, Rows, on_day, pick


def six_endings():
    rows = Rows()
    first = rows.thread(OOM, solved=0.5, reply=0.25)
    rows.error(first, OOM, post_number=2)
    rows.thread(OOM, day=1, solved=10, reply=0.5, signature="other")
    rows.thread(OOM, day=2, seen=3, solved=2, reply=1)
    rows.thread(OOM, day=3, seen=5)
    rows.thread(OOM, day=4, outcome="unknown")
    rows.thread(OOM, day=5, outcome="accepted", site="b.test", is_complete=False)
    rows.error(rows.thread(ASSERT, reply=2, outcome="worked_for_others"), OOM)
    rows.thread()
    return rows


def test_thread_facts():
    facts = six_endings().mart("thread_facts", None)
    assert pick(facts, "thread_id", "error_type", "is_resolved", "resolution_days", "reply_days") == [
        (1, OOM, True, 0.5, 0.25),
        (2, OOM, True, 10, 0.5),
        (3, OOM, True, 2, 1),
        (4, OOM, False, 5, 5),
        (5, OOM, None, None, None),
        (7, ASSERT, False, 100, 2),
        (8, None, False, 100, 100),
        (6, OOM, True, None, None),
    ]


def test_a_solution_older_than_its_thread_took_no_time():
    rows = Rows()
    rows.thread(OOM, solved=-3, reply=-3)
    assert pick(rows.mart("thread_facts", None), "resolution_days", "reply_days") == [(0, 0)]


def test_error_summary():
    other, oom = six_endings().mart("error_summary")
    assert pick([oom], "rank", "threads", "threads_mentioning", "all_threads", "share") == [(1, 6, 7, 8, 0.75)]
    assert pick([oom], "first_seen", "last_seen") == [(on_day(0), on_day(5))]
    assert pick([oom], "known_threads", "resolved", "share_resolved", "unanswered") == [(5, 4, 0.8, 1)]
    assert (oom["share_resolved_low"], oom["share_resolved_high"]) == approx((0.3755, 0.9638), abs=1e-4)
    # The thread solved on its second day was seen for three, so it is too young for the week.
    assert [(oom[f"resolved_{days}d"], oom[f"observed_{days}d"]) for days in (1, 7, 30)] == [(1, 4), (1, 2), (2, 2)]
    assert pick([oom], "median_hours_to_first_reply", "median_days_to_resolution") == [(12, 2)]
    assert pick([other], "rank", "resolved", "median_days_to_resolution") == [(2, 0, None)]


def test_a_site_has_its_own_denominators():
    assert pick(six_endings().mart("error_summary", "b.test"), "threads", "all_threads", "share_resolved_7d") == [
        (1, 1, None)
    ]


def test_a_median_that_is_never_reached_is_null():
    rows = Rows()
    rows.thread(OOM, solved=1, reply=1)
    rows.threads(2, OOM)
    names = ("median_days_to_resolution", "median_hours_to_first_reply", "median_days_among_resolved")
    assert pick(rows.mart("error_summary"), *names) == [(None, None, 1)]


def test_signature_summary():
    assert pick(
        six_endings().mart("signature_summary"),
        "signature_id",
        "error_type",
        "threads",
        "threads_mentioning",
        "resolved",
    ) == [
        (ASSERT, ASSERT, 1, 1, 0),
        (OOM, OOM, 5, 6, 3),
        ("other", OOM, 1, 1, 1),
    ]


def test_site_summary():
    assert pick(
        six_endings().mart("site_summary", None), "site", "threads", "error_threads", "known_threads", "resolved"
    ) == [
        ("a.test", 7, 6, 6, 3),
        ("all", 8, 7, 7, 4),
        ("b.test", 1, 1, 1, 1),
    ]


def test_resolution_curve():
    assert pick(
        six_endings().mart("resolution_curve"), "error_type", "days", "at_risk", "resolved", "share_resolved"
    ) == [
        (ASSERT, 100, 1, 0, 0),
        (OOM, 0.5, 4, 1, 0.25),
        (OOM, 2, 3, 1, 0.5),
        (OOM, 10, 1, 1, 1),
    ]


def test_unclassified_signatures():
    rows = Rows()
    rows.thread(UNCLASSIFIED, signature="rare", day=9)
    rows.error(rows.thread(UNCLASSIFIED, signature="common"), UNCLASSIFIED, "common", post_number=2)
    rows.error(rows.thread(OOM, day=1), UNCLASSIFIED, "common", post_number=0)
    assert pick(
        rows.mart("unclassified_signatures"), "signature_id", "rank", "threads", "primary_threads", "example_url"
    ) == [
        ("common", 1, 2, 1, "https://a.test/t/3"),
        ("rare", 2, 1, 1, "https://a.test/t/1/1"),
    ]


def test_category_summary_pools_names_but_not_numbers():
    rows = Rows()
    for site in ("a.test", "b.test"):
        rows.thread(site=site, category="vision", solved=1 if site == "a.test" else None)
        rows.thread(site=site, category="5")
    rows.thread()
    assert pick(rows.mart("category_summary"), "category", "threads", "share_resolved") == [
        ("(none)", 1, 0),
        ("a.test category 5", 1, 0),
        ("b.test category 5", 1, 0),
        ("vision", 2, 0.5),
    ]


def test_responder_summary():
    rows = Rows()
    rows.post(rows.threads(2, solved=1, helper="ada")[0], 3, "ada")
    rows.post(rows.thread(solved=1, helper="bo"), 3, "ada")
    rows.thread(solved=1, helper="ada", site="b.test")
    rows.thread(solved=1, helper="asker", outcome="self_solved")
    rows.thread(solved=1, helper="cy", outcome="worked_for_others")
    assert pick(
        rows.mart("responder_summary"),
        "author_site",
        "author",
        "rank",
        "threads_replied",
        "solutions",
        "cumulative_share",
    ) == [
        ("a.test", "ada", 1, 3, 2, 0.5),
        ("a.test", "bo", 2, 1, 1, 0.75),
        ("a.test", "cy", 4, 1, 0, 1),
        ("b.test", "ada", 3, 1, 1, 1),
    ]


def test_question_summary():
    rows = Rows()
    full = rows.thread(OOM, solved=1)
    rows.error(full, ASSERT, in_traceback=True)
    rows.version(full, "pytorch", "2.1")
    rows.add("post_blocks", **full, post_number=2, kind="code")
    rows.add("post_blocks", **rows.thread(OOM), post_number=1, kind="code")
    rows.thread(OOM, outcome="unknown")
    rows.thread()
    assert pick(rows.mart("question_summary"), "feature", "is_present", "known_threads", "resolved") == [
        ("code", False, 1, 1),
        ("code", True, 1, 0),
        ("traceback", False, 1, 0),
        ("traceback", True, 1, 1),
        ("versions", False, 1, 0),
        ("versions", True, 1, 1),
    ]
