import socket

import dagster as dg
import duckdb
import pytest

from cuda_errors.defs.assembly import definitions_for
from cuda_errors.defs.instance import PROCESS_TAG, WRITER_TAG, open_instance
from cuda_errors.defs.resources import left_out, run_config
from cuda_errors.home import Home
from cuda_errors.problems import UserError
from cuda_errors.schema import CLEANED_TABLES, LAKE_TABLES, MART_TABLES, MENTION_TABLES
from cuda_errors_tests.homes import cli, files_holding, materialize, rows, shown, tables, topic, write_topics

TABLE_NAMES = [table.name for table in (*LAKE_TABLES, *MART_TABLES)]


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path).create()


def run_request(home, instance, request):
    return definitions_for(home).resolve_job_def("refresh").execute_in_process(request.run_config, instance=instance)


def test_every_asset_is_described_and_every_table_has_its_schema_and_checks(home):
    definitions = definitions_for(home)
    dg.Definitions.validate_loadable(definitions)
    specs = {spec.key.to_user_string(): spec for spec in definitions.resolve_all_asset_specs()}
    assert all(spec.description and spec.group_name != "default" for spec in specs.values())
    assert all(spec.code_version for spec in specs.values())
    assert all(specs[name].metadata["dagster/column_schema"].columns for name in TABLE_NAMES)
    checks = [check for asset in definitions.assets for check in asset.check_specs if check.blocking]
    assert {check.asset_key.to_user_string() for check in checks} == set(TABLE_NAMES)


def test_the_graph_has_all_that_a_step_reads(home):
    specs = {spec.key.to_user_string(): spec for spec in definitions_for(home).resolve_all_asset_specs()}
    deps = {name: {dep.asset_key.to_user_string() for dep in spec.deps} for name, spec in specs.items()}
    assert deps["resolutions"] == {table.name for table in (*CLEANED_TABLES, *MENTION_TABLES)}
    assert deps["error_summary"] == {"thread_facts", "staged_warehouse"}


def test_every_asset_alone_needs_only_what_is_upstream_and_never_fetches_or_publishes(home):
    cli("source add github", home.root, "owner/repo")
    definitions = definitions_for(home)
    graph = definitions.resolve_asset_graph()
    for key in graph.get_all_asset_keys():
        first = set(left_out(dg.DagsterRun("job", asset_selection={key}), definitions.assets))
        parents = {parent.to_user_string() for parent in graph.get(key).parent_keys}
        never = {"source_github_owner_repo", "raw_threads", "warehouse", "report"}
        assert first >= parents - never
        assert not first & never


def test_each_kind_of_asset_materializes_by_itself_and_only_one_publishes(home):
    write_topics(home.inbox / "dump.json", [topic(1, "Reduce the batch size.", accepted=2), topic(2)])
    for name in ["raw_threads", "fix_mentions", "posts", "open_threads", "search_index", "staged_warehouse"]:
        (event,) = materialize(home.root, name).get_asset_materialization_events()
        assert event.asset_key == dg.AssetKey(name)
        assert {"dagster/row_count", "not_published_yet"} <= event.materialization.metadata.keys()
    with pytest.raises(UserError, match="no warehouse yet"):
        materialize(home.root, "report")
    assert not home.warehouse.exists()
    materialize(home.root, "warehouse")
    materialize(home.root, "report")
    assert (home.report / "index.html").is_file()
    piecemeal = tables(home.root)
    made = materialize(home.root).get_asset_materialization_events()
    assert tables(home.root) == piecemeal
    counted = {e.asset_key.to_user_string() for e in made if "dagster/row_count" in e.materialization.metadata}
    assert counted >= set(TABLE_NAMES)


def test_a_mart_by_itself_changes_the_staged_copy_alone_and_what_it_needed_is_recorded(published):
    home = Home(published)
    write_topics(home.inbox / "b.json", [topic(13)])
    with open_instance(home) as instance:
        materialize(published, "raw_threads", "error_summary", instance=instance)
    query = "SELECT threads FROM error_summary WHERE site = 'all'"
    with duckdb.connect(str(home.staged_warehouse), read_only=True) as staged:
        assert (staged.sql(query).fetchall(), rows(home.root, query)) == ([(13,)], [(12,)])
    assert [shown(published, name)["dagster/row_count"] for name in ("threads", "resolutions")] == [13, 13]
    assert "Not published yet: 1 thread" in cli("status", published, "--check").stdout


def test_a_crash_names_its_thread_and_leaves_no_post_text_in_the_history(published, monkeypatch):
    def crash(frames, catalog):
        if frames["posts"]["text"].str.contains("plugh").any():
            raise ValueError(frames["posts"]["text"].str.join().item())
        return {}

    monkeypatch.setattr("cuda_errors.extract.mentions.extract_mentions", crash)
    write_topics(published / "inbox" / "a.json", [topic(13), topic(14, "xyzzy" + "plugh")])
    with pytest.raises(RuntimeError, match="thread 14: ValueError"):
        cli("refresh", published)
    assert "thread 14" in cli("status", published).stdout
    assert {path.relative_to(published).parts[0] for path in files_holding(published, "xyzzy")} == {
        "inbox",
        "raw",
        "lake",
    }


def test_the_schedule_and_the_sensor_start_switched_on_and_run_the_incremental_job(published):
    home = Home(published)
    definitions = definitions_for(home)
    sensor, schedule = definitions.resolve_sensor_def("inbox"), definitions.resolve_schedule_def("daily_refresh")
    assert (sensor.default_status.value, schedule.default_status.value) == ("RUNNING", "RUNNING")
    with open_instance(home) as instance:

        def sense(cursor):
            return sensor.evaluate_tick(dg.build_sensor_context(instance, cursor, definitions=definitions))

        assert not sense(None).run_requests
        write_topics(home.inbox / "a.json", [topic(13)])
        tick = sense(None)
        assert [request.run_config for request in tick.run_requests] == [
            run_config(home, stop_if_current=True, offline=True)
        ]
        assert not sense(tick.cursor).run_requests

        (request,) = schedule.evaluate_tick(dg.build_schedule_context(instance)).run_requests
        (made,) = (
            m
            for m in run_request(home, instance, request).asset_materializations_for_node("cleaned")
            if m.label == "threads"
        )
        assert (made.metadata["dagster/row_count"].value, made.metadata["threads_reworked"].value) == (13, 1)
        assert rows(published, "SELECT thread_id FROM threads WHERE thread_id > 12") == [(13,)]
        idle = run_request(home, instance, request)
        assert idle.asset_materializations_for_node("warehouse") == []
        assert [check.passed for check in idle.get_asset_check_evaluations()] == [True] * (len(LAKE_TABLES) + 2)


def test_a_killed_run_does_not_stay_started(published):
    home = Home(published)
    with open_instance(home) as instance:
        tags = {WRITER_TAG: str(home.root)}
        killed = instance.add_run(dg.DagsterRun("refresh", status=dg.DagsterRunStatus.STARTED, tags=tags))
        tags = {PROCESS_TAG: f"{socket.gethostname()}:{2**30}"}
        killed_waiting = instance.add_run(dg.DagsterRun("refresh", status=dg.DagsterRunStatus.STARTED, tags=tags))
        cli("refresh", home.root)
        for run in (killed, killed_waiting):
            assert instance.get_run_by_id(run.run_id).status == dg.DagsterRunStatus.FAILURE
        assert instance.get_runs()[0].status == dg.DagsterRunStatus.SUCCESS
        assert not instance.telemetry_enabled


def test_a_home_that_names_its_own_storage_keeps_it(published, tmp_path):
    with open_instance(Home(published)) as instance:
        assert instance.all_logs(instance.get_runs()[0].run_id)
    with (published / "dagster" / "dagster.yaml").open("a") as settings:
        settings.write(f"storage: {{sqlite: {{base_dir: '{tmp_path / 'elsewhere'}'}}}}\n")
    with open_instance(Home(published)) as instance:
        assert instance.get_runs() == []
