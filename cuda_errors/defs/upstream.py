"""What a run of only some assets needs first, read from the graph."""

import dagster as dg

from cuda_errors.pipeline.stages import STAGES


def selected_in(run: dg.DagsterRun, assets: list[dg.AssetsDefinition]) -> set[str]:
    steps = run.step_keys_to_execute
    keys = {key for asset in assets if steps is None or asset.op.name in steps for key in asset.keys}
    if run.asset_selection or run.asset_check_selection:
        keys &= run.asset_selection or set()
    return {key.to_user_string() for key in keys}


def left_out(run: dg.DagsterRun, assets: list[dg.AssetsDefinition]) -> list[str]:
    """The assets to materialize before the run. They never fetch or publish, and import only if the run would."""

    def upstream(names: set[str]) -> set[str]:
        return {key.to_user_string() for key in dg.AssetSelection.assets(*names).upstream().resolve(assets)}

    selected = selected_in(run, assets)
    wanted = (selected | {check.asset_key.to_user_string() for check in run.asset_check_selection or ()}) - {"report"}
    # A stage writes all of its tables at once.
    for tables in ({table.name for table in stage.tables} for stage in STAGES):
        wanted |= tables if tables & wanted else set()
    ingestion = upstream({"raw_threads"})
    missing = upstream(wanted) - ingestion - selected
    return sorted(upstream(missing) - (ingestion - ({"raw_threads"} & selected)))
