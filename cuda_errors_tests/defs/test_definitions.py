import socket

import dagster as dg
import duckdb
import pytest

from cuda_errors.defs.assembly import definitions_for
from cuda_errors.defs.instance import PROCESS_TAG, WRITER_TAG, open_instance
from cuda_errors.home import Home
from cuda_errors.schema import LAKE_TABLES, MART_TABLES
from cuda_errors_tests.homes import cli, rows, tables, topic, write_topics

TABLE_NAMES = [table.name for table in (*LAKE_TABLES, *MART_TABLES)]


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path).create()


def materialize(home, *names):
    job = definitions_for(home).resolve_implicit_global_asset_job_def()
    return job.execute_in_process(asset_selection=[dg.AssetKey(name) for name in names] or None)


def run_request(home, instance, request):
    return definitions_for(home).resolve_job_def("refresh").execute_in_process(request.run_config, instance=instance)


def test_every_asset_is_described_and_every_table_has_its_schema_and_checks(home):
    definitions = definitions_for(home)
    dg.Definitions.validate_loadable(definitions)
    specs = {spec.key.to_user_string(): spec for spec in definitions.resolve_all_asset_specs()}
    assert all(spec.description and spec.group_name != "default" for spec in specs.values())
    assert all(specs[name].metadata["dagster/column_schema"].columns for name in TABLE_NAMES)
    checks = [check for asset in definitions.assets for check in asset.check_specs if check.blocking]
    assert {check.asset_key.to_user_string() for check in checks} == set(TABLE_NAMES)


def test_each_asset_materializes_by_itself_and_only_one_publishes(home):
    write_topics(home.inbox / "dump.json", [topic(1, "Reduce the batch size.", accepted=2), topic(2)])
    for name in [
        "raw_threads",
        "fix_mentions",
        "posts",
        "open_threads",
        "search_index",
        "staged_warehouse",
        *TABLE_NAMES,
    ]:
        (event,) = materialize(home, name).get_asset_materialization_events()
        assert event.asset_key == dg.AssetKey(name)
        assert "dagster/row_count" in event.materialization.metadata
    assert not home.warehouse.exists()
    materialize(home, "warehouse")
    materialize(home, "report")
    assert (home.report / "index.html").is_file()
    piecemeal = tables(home.root)
    materialize(home)
    assert tables(home.root) == piecemeal


def test_a_mart_by_itself_changes_the_staged_copy_alone(home):
    cli("refresh", home.root, write_topics(home.inbox / "a.json", [topic(1)]))
    write_topics(home.inbox / "b.json", [topic(2)])
    materialize(home, "raw_threads")
    materialize(home, "error_summary")
    query = "SELECT threads FROM error_summary WHERE site = 'all'"
    with duckdb.connect(str(home.staged_warehouse), read_only=True) as staged:
        assert (staged.sql(query).fetchall(), rows(home.root, query)) == ([(2,)], [(1,)])


def test_the_schedule_and_the_sensor_start_switched_on_and_run_the_incremental_job(home):
    definitions = definitions_for(home)
    sensor, schedule = definitions.resolve_sensor_def("inbox"), definitions.resolve_schedule_def("daily_refresh")
    assert (sensor.default_status.value, schedule.default_status.value) == ("RUNNING", "RUNNING")
    with open_instance(home) as instance:

        def sense(cursor):
            return sensor.evaluate_tick(dg.build_sensor_context(instance, cursor, definitions=definitions))

        assert not sense(None).run_requests
        write_topics(home.inbox / "a.json", [topic(1)])
        tick = sense(None)
        run_request(home, instance, *tick.run_requests)
        assert rows(home.root, "SELECT thread_id FROM threads") == [(1,)]
        assert not sense(tick.cursor).run_requests

        write_topics(home.inbox / "b.json", [topic(2)])
        (request,) = schedule.evaluate_tick(dg.build_schedule_context(instance)).run_requests
        (made,) = (
            m
            for m in run_request(home, instance, request).asset_materializations_for_node("cleaned")
            if m.label == "threads"
        )
        assert (made.metadata["dagster/row_count"].value, made.metadata["threads_reworked"].value) == (2, 1)
        idle = run_request(home, instance, request)
        assert idle.asset_materializations_for_node("warehouse") == []
        assert [check.passed for check in idle.get_asset_check_evaluations()] == [True] * (len(LAKE_TABLES) + 2)


def test_a_killed_run_does_not_stay_started(home):
    with open_instance(home) as instance:
        tags = {WRITER_TAG: str(home.root)}
        killed = instance.add_run(dg.DagsterRun("refresh", status=dg.DagsterRunStatus.STARTED, tags=tags))
        tags = {PROCESS_TAG: f"{socket.gethostname()}:{2**30}"}
        killed_waiting = instance.add_run(dg.DagsterRun("refresh", status=dg.DagsterRunStatus.STARTED, tags=tags))
        cli("refresh", home.root, write_topics(home.inbox / "a.json", [topic(1)]))
        for run in (killed, killed_waiting):
            assert instance.get_run_by_id(run.run_id).status == dg.DagsterRunStatus.FAILURE
        assert instance.get_runs()[0].status == dg.DagsterRunStatus.SUCCESS
        assert not instance.telemetry_enabled
