"""What is credited with ending an error."""

import pytest

from cuda_errors.catalog.fixes import CATCH_ALLS
from cuda_errors.schema.errors import UNCLASSIFIED
from cuda_errors_tests.marts.rows import ASSERT, OOM, Rows, on_day, pick

SHAPE, LIBRARY = "tensor.shape_mismatch", "install.missing_library"


def test_fix_evidence_keeps_a_threads_strongest_verdict_with_its_credit():
    rows = Rows()
    key = rows.thread(OOM, solved=2)
    rows.fix(key, "batch", "failed", post_number=1)
    rows.fix(key, "batch", "worked", "one_of_several", sentence="Vague.")
    rows.fix(key, "batch", "worked", "named_by_asker", sentence="Halve it.")
    rows.fix(key, "cache", "suggested")
    rows.fix(key, "cache", "failed", post_number=0)
    rows.fix(rows.thread(solved=1), "batch", "worked")
    rows.fix(rows.thread(OOM, outcome="unknown"), "batch", "failed")
    assert pick(rows.mart("fix_evidence", None), "fix_type", "verdict", "sentence", "url", "author", "license") == [
        ("batch", "worked", "Halve it.", "https://a.test/t/1/2", "helper", "CC BY-SA 4.0"),
        ("cache", "failed", "Try this.", "https://a.test/t/1/1", "asker", "CC BY-SA 4.0"),
    ]


def test_fix_effectiveness_ranks_by_what_worked():
    rows = Rows()
    for day in range(6):
        key = rows.thread(OOM, day=day, solved=1)
        rows.error(key, ASSERT)
        rows.fix(key, "batch", "worked", "one_of_several" if day else "sole_remedy")
        rows.fix(key, "batch", "suggested", post_number=1)
    rows.fix(key, "lucky", "worked", "one_of_several")
    key = rows.thread(OOM, day=50)
    for fix, verdict in (
        ("batch", "failed"),
        ("cache", "failed"),
        ("idea", "suggested"),
        ("aside", "worked_for_others"),
    ):
        rows.fix(key, fix, verdict)

    fixes = sorted(rows.mart("fix_effectiveness"), key=lambda row: row["rank"])

    assert pick(fixes, "error_type", "fix_type", "worked", "worked_firmly", "failed", "suggested", "share_worked") == [
        (OOM, "batch", 6, 1, 1, 0, 6 / 7),
        (OOM, "lucky", 1, 0, 0, 0, 1),
        (OOM, "aside", 0, 0, 0, 0, None),
        (OOM, "idea", 0, 0, 0, 1, None),
        (OOM, "cache", 0, 0, 1, 0, 0),
    ]
    assert pick(fixes[:1], "last_worked_at", "last_seen", "worked_urls", "failed_urls", "other_urls") == [
        (on_day(6), on_day(50), [f"https://a.test/t/{n}/2" for n in (1, 6, 5, 4, 3)], ["https://a.test/t/7/2"], [])
    ]


@pytest.mark.parametrize("catch_all", CATCH_ALLS)
def test_a_catch_all_follows_every_named_fix_that_worked(catch_all):
    rows = Rows()
    for fix in (catch_all, catch_all, catch_all, "batch"):
        rows.fix(rows.thread(OOM, solved=1), fix, "worked", "sole_remedy")
    rows.fix(rows.thread(OOM), "cache", "failed")
    assert pick(rows.mart("fix_effectiveness"), "fix_type", "rank") == [
        ("batch", 1),
        ("cache", 3),
        (catch_all, 2),
    ]


def test_evidence_is_firm_only_when_the_solution_is_nearly_certain():
    rows = Rows()
    for confidence in (0.97, 0.6):
        key = rows.thread(OOM, solved=1, solution_confidence=confidence, remedy="Halve the batch.")
        rows.fix(key, "batch", "worked", "sole_remedy")
    rows.fix(key, "cache", "failed", post_number=1)
    assert pick(rows.mart("fix_evidence", None), "is_firm", "remedy") == [
        (True, "Halve the batch."),
        (False, "Halve the batch."),
        (False, None),
    ]


def test_evidence_is_not_firm_when_the_type_of_the_fix_is_a_guess():
    rows = Rows()
    for confidence in (0.9, 0.4):
        rows.fix(
            rows.thread(OOM, solved=1, solution_confidence=1), "batch", "worked", "sole_remedy", confidence=confidence
        )
    assert pick(rows.mart("fix_evidence", None), "is_firm") == [(True,), (False,)]


def test_version_moves():
    rows = Rows()
    for error, solved, failed_on in (
        (OOM, 1, "2.0"),
        (OOM, 2, "2.0"),
        (OOM, 1, None),
        (OOM, None, "2.0"),
        (None, 1, "2.0"),
    ):
        move = {"component": "pytorch", "from_version": failed_on, "to_version": "2.1", "direction": "upgrade"}
        rows.add("thread_version_moves", **rows.thread(error, solved=solved), post_number=2, **move)
    assert pick(rows.mart("version_moves"), "from_version", "threads", "last_seen", "urls") == [
        ("2.0", 2, on_day(2), ["https://a.test/t/2/2", "https://a.test/t/1/2"]),
        ("unknown", 1, on_day(1), ["https://a.test/t/3/2"]),
    ]


@pytest.mark.parametrize(("post", "is_firm"), [(0, True), (1, True), (3, False)])
def test_evidence_is_firm_only_for_an_error_that_the_question_has(post, is_firm):
    rows = Rows()
    key = rows.thread(solved=1)
    rows.error(key, OOM, post_number=post, is_primary=True)
    rows.fix(key, "batch", "worked", "sole_remedy")
    assert pick(rows.mart("fix_evidence", None), "is_firm") == [(is_firm,)]


def test_an_error_is_asked_about_even_where_a_later_paste_is_its_primary_mention():
    rows = Rows()
    for days in (1, None):
        key = rows.thread(solved=days)
        rows.error(key, SHAPE, post_number=0)
        rows.error(key, SHAPE, post_number=1, span_start=9)
        rows.error(key, SHAPE, post_number=3, is_primary=True)
        if days:
            rows.fix(key, "reshape", "worked", "sole_remedy")
    assert pick(rows.mart("fix_evidence", None), "is_firm") == [(True,)]
    assert pick(rows.mart("open_threads", None), "twin_thread_id") == [(1,)]


@pytest.mark.parametrize(("primary", "corrected", "is_firm"), [(1, 3, False), (3, 1, True)])
def test_firmness_goes_by_the_place_of_the_error_that_a_person_set(primary, corrected, is_firm):
    rows = Rows()
    key = rows.thread(solved=1)
    rows.tables["resolutions"][0]["corrected_error_type"] = OOM
    rows.error(key, SHAPE, post_number=primary, is_primary=True)
    rows.error(key, OOM, post_number=corrected)
    rows.fix(key, "batch", "worked", "sole_remedy")
    assert pick(rows.mart("fix_evidence", None), "error_type", "is_firm") == [(OOM, is_firm)]


def test_a_twin_has_the_same_signature_and_is_of_the_same_site_if_it_can():
    rows = Rows()
    rows.thread(SHAPE, signature="x", solved=1, title="Solved here")
    rows.thread(SHAPE, signature="x", solved=1, day=5, site="b.test")
    rows.thread(SHAPE, signature="y", solved=1, day=9, site="b.test", title="Solved there", role="cause")
    rows.thread(SHAPE, signature="z", solved=1, site="b.test")
    rows.thread(SHAPE, signature="z", solved=1, solution_confidence=0.3)
    for error, signature in ((SHAPE, "x"), (SHAPE, "y"), (SHAPE, "z"), (UNCLASSIFIED, "v"), (None, None)):
        rows.thread(error, signature=signature, role="cause" if signature == "y" else "error")
    rows.thread(SHAPE, outcome="unknown")
    assert pick(rows.mart("open_threads", None), "thread_id", "twin_url", "twin_title", "twin_message") == [
        (6, "https://a.test/t/1/2", "Solved here", "Error: x"),
        (7, "https://b.test/t/3/2", "Solved there", "Error: y"),
        (8, None, None, None),
        (9, None, None, None),
        (10, None, None, None),
    ]


def test_a_message_with_many_causes_needs_a_rare_word_in_both_titles():
    rows = Rows()
    for day, title in enumerate(("Error in Whisper", "Error in training", "Error while training")):
        rows.thread(OOM, day=day, solved=1, title=title)
    rows.thread(OOM, title="Error training whisper")
    rows.thread(OOM, title="Help")
    assert pick(rows.mart("open_threads", None), "twin_thread_id") == [(1,), (None,)]


@pytest.mark.parametrize("column", ["gpu", "gfx_target"])
@pytest.mark.parametrize(("card", "twin"), [("one", 1), ("another", None), (None, None)])
def test_a_message_with_many_causes_needs_the_same_gpu(column, card, twin):
    rows = Rows()
    for days, its_card in ((1, "one"), (None, card)):
        rows.add("thread_environments", **rows.thread(OOM, solved=days, title="Whisper"), **{column: its_card})
    assert pick(rows.mart("open_threads", None), "twin_thread_id") == [(twin,)]


@pytest.mark.parametrize(
    ("role", "solved", "twin"),
    [("error", "flash_attn", 1), ("error", "triton", None), ("wrapper", "flash_attn", None)],
)
def test_a_twin_misses_the_same_name_and_is_no_wrapper(role, solved, twin):
    rows = Rows()
    for name, days in ((solved, 1), ("flash_attn", None)):
        key, message = rows.thread(solved=days), f"ModuleNotFoundError: No module named '{name}'"
        rows.error(key, "install.module_missing", message=message, role=role, is_primary=True)
    assert pick(rows.mart("open_threads", None), "twin_thread_id") == [(twin,)]


@pytest.mark.parametrize(("solved", "twin"), [("4x8", 1), ("64x512", None)])
def test_a_twin_has_the_same_sizes(solved, twin):
    rows = Rows()
    for sizes, days in ((solved, 1), ("4x8", None)):
        message = f"RuntimeError: mat1 and mat2 shapes cannot be multiplied ({sizes} and 2x3)"
        rows.error(rows.thread(solved=days), SHAPE, message=message, role="error", is_primary=True)
    assert pick(rows.mart("open_threads", None), "twin_thread_id") == [(twin,)]


@pytest.mark.parametrize(("code", "twin"), [(None, 1), ("cudaErrorIllegalAddress", None)])
def test_a_bare_status_is_not_enough_for_a_twin(code, twin):
    rows = Rows()
    for days in (1, None):
        rows.error(rows.thread(solved=days, title="Help"), ASSERT, role="cause", error_code=code, is_primary=True)
    assert pick(rows.mart("open_threads", None), "twin_thread_id") == [(twin,)]


@pytest.mark.parametrize(
    ("error", "solved", "asked", "twin"),
    [
        (LIBRARY, "OSError: libz.so.1: cannot open it", "app: error while loading shared libraries: libz.so.1", 1),
        (LIBRARY, "OSError: libz.so.1: cannot open it", "OSError: libz.so.2: cannot open it", None),
        (LIBRARY, "DLL load failed: The specified module could not be found.", None, None),
        (UNCLASSIFIED, "Error: thrown while the reader of the toolkit was opening a file, at line 3:", None, None),
        ("tensor.index_out_of_range", "IndexError: index out of range in self", None, None),
    ],
)
def test_a_message_makes_a_twin_only_if_it_says_what_is_wrong(error, solved, asked, twin):
    rows = Rows()
    for message, days in ((solved, 1), (asked or solved, None)):
        rows.error(rows.thread(solved=days, title="Help"), error, message=message, is_primary=True)
    assert pick(rows.mart("open_threads", None), "twin_thread_id") == [(twin,)]


def test_the_errors_own_name_in_both_titles_makes_no_twin():
    rows = Rows()
    for days in (1, None):
        rows.error(rows.thread(solved=days, title="Segfault"), "system.segfault", message="SIGSEGV", is_primary=True)
    assert pick(rows.mart("open_threads", None), "twin_thread_id") == [(None,)]


@pytest.mark.parametrize(("post", "chance", "twin"), [(1, 0.9, 1), (3, 0.9, None), (1, 0.7, None)])
def test_a_twin_on_another_site_asks_about_the_error_and_is_firmly_solved(post, chance, twin):
    rows = Rows()
    key = rows.thread(solved=1, site="b.test", solution_confidence=chance)
    rows.error(key, SHAPE, role="cause", post_number=post, is_primary=True)
    rows.thread(SHAPE, role="cause")
    assert pick(rows.mart("open_threads", None), "twin_thread_id") == [(twin,)]


def test_a_solution_is_not_credited_with_an_error_that_came_after_it():
    rows = Rows()
    key = rows.thread(solved=1, ends_error=False)
    rows.error(key, OOM, post_number=3, is_primary=True)
    rows.fix(key, "batch", "worked")
    rows.add("thread_version_moves", **key, post_number=2, component="pytorch")
    rows.thread(OOM)
    assert rows.mart("fix_effectiveness") == rows.mart("version_moves") == []
    assert pick(rows.mart("open_threads", None), "twin_url") == [(None,)]
