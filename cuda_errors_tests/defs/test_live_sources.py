import dagster as dg

from cuda_errors.defs.assembly import definitions_for
from cuda_errors.defs.instance import open_instance
from cuda_errors.home import Home
from cuda_errors_tests.homes import cli, files_holding, rows
from cuda_errors_tests.sources.fake_discourse import FakeForum
from cuda_errors_tests.sources.fake_server import plain


def add_source(home, forum):
    cli("source add discourse", home, forum.url, "--rate", 1000)


def test_refresh_follows_a_forum_through_new_solved_and_deleted_topics(tmp_path):
    with FakeForum() as forum:
        forum.fill(4)
        forum.topics[2].posts[0] = "xyzzyplugh"
        add_source(tmp_path, forum)
        assert "left" in cli("refresh", tmp_path, "--max-threads", 3).stderr
        assert rows(tmp_path, "SELECT count(*) FROM threads") == [(3,)]
        definitions = definitions_for(Home(tmp_path))
        backlog = definitions.resolve_schedule_def("hourly_backlog")
        (request,) = backlog.evaluate_tick(dg.build_schedule_context()).run_requests
        definitions.resolve_job_def("refresh").execute_in_process(request.run_config)
        assert not backlog.evaluate_tick(dg.build_schedule_context()).run_requests
        assert rows(tmp_path, "SELECT DISTINCT site, category, count(*) OVER () FROM threads") == [
            (forum.host, "GPU help", 4)
        ]

        forum.requests.clear()
        cli("refresh", tmp_path, "--offline")
        assert forum.requests == []

        forum.topics[1].solution = 2
        del forum.topics[2]
        cli("refresh", tmp_path, "--recheck")
    assert rows(tmp_path, "SELECT thread_id, outcome = 'accepted' FROM resolutions ORDER BY 1") == [
        (1, True),
        (3, False),
        (4, False),
    ]
    assert {path.relative_to(tmp_path).parts[0] for path in files_holding(tmp_path, "xyzzyplugh")} == {"raw"}


def test_a_failing_source_shows_but_stops_nothing(tmp_path):
    with FakeForum() as working, FakeForum() as blocking:
        working.fill(2)
        blocking.on(".", plain("Crawler is not allowed!", 403))
        add_source(tmp_path, blocking)
        add_source(tmp_path, working)
        assert "403" in cli("refresh", tmp_path).stderr
        assert rows(tmp_path, "SELECT site, count(*) FROM threads GROUP BY site") == [(working.host, 2)]
        assert "FAILED" in next(line for line in cli("status", tmp_path).stdout.splitlines() if blocking.host in line)
        with open_instance(Home(tmp_path)) as instance:
            events = [
                entry.dagster_event for entry in instance.all_logs(instance.get_runs()[0].run_id) if entry.dagster_event
            ]
        checks = [event.event_specific_data for event in events if event.event_type_value == "ASSET_CHECK_EVALUATION"]
        assert [check.check_name for check in checks if not check.passed] == ["fetched", "fresh"]

        working.on(".", plain("Crawler is not allowed!", 403))
        assert "Every source failed" in cli("refresh", tmp_path, status=1).stderr
        assert rows(tmp_path, "SELECT count(*) FROM threads") == [(2,)]


def test_a_bad_topic_is_a_warning_in_status_and_fails_only_a_strict_refresh(tmp_path):
    with FakeForum() as forum:
        forum.fill(3)
        forum.on(r"/t/2\.", plain("Gone fishing", 400))
        add_source(tmp_path, forum)
        assert f"--strict: {forum.host}: thread 2" in cli("refresh", tmp_path, "--strict", status=1).stderr
        assert not Home(tmp_path).warehouse.exists()
        assert "thread 2 was not fetched" in cli("refresh", tmp_path).stderr
        assert rows(tmp_path, "SELECT thread_id FROM threads ORDER BY 1") == [(1,), (3,)]
    line = next(line for line in cli("status", tmp_path).stdout.splitlines() if "last fetched" in line)
    assert "thread 2 was not fetched" in line and "FAILED" not in line
