"""The lake's tables as assets, one step a stage, each table with a blocking Great Expectations check."""

from collections.abc import Iterator
from importlib import import_module

import dagster as dg

from cuda_errors.catalog import Catalog
from cuda_errors.defs import metadata
from cuda_errors.defs.resources import Refresh
from cuda_errors.marts.previews import shown_columns
from cuda_errors.pipeline import checking
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.stages import CLEANED, MENTIONS, RESOLVED, Stage
from cuda_errors.quality.checks import THREADS_KEPT
from cuda_errors.store.lake import THREADS_A_PART

_GROUPS = {
    CLEANED: ("2_clean", {"polars", "beautifulsoup", "parquet"}),
    MENTIONS: ("3_extract", {"spacy", "parquet"}),
    RESOLVED: ("4_resolve", {"polars", "parquet"}),
}
_KEPT = dg.AssetCheckSpec(
    THREADS_KEPT.name, asset="threads", description="No thread has vanished without a recorded removal.", blocking=True
)


def stage_assets(stage: Stage, catalog: Catalog) -> dg.AssetsDefinition:
    (group, kinds), version = _GROUPS[stage], stage.version(catalog)
    deps = [table.name for earlier in stage.reads for table in earlier.tables] or ["raw_threads"]

    @dg.multi_asset(
        name=stage.name,
        can_subset=True,
        specs=[metadata.spec(t, deps=deps, group_name=group, kinds=kinds, code_version=version) for t in stage.tables],
        check_specs=[*map(metadata.check_spec, stage.tables), *([_KEPT] if stage is CLEANED else [])],
    )
    def tables(
        context: dg.AssetExecutionContext, refresh: dg.ResourceParam[Refresh], lake: dg.ResourceParam[Lake]
    ) -> Iterator[dg.MaterializeResult[None] | dg.AssetCheckResult]:
        with refresh.explained():
            reworked = lake.update(stage, refresh.options)
            checks = checking.check_stage(lake, stage)
            if stage is CLEANED:
                checks.append(checking.check_threads_kept(lake, allow_shrink=refresh.options.allow_shrink))
                if 0 < reworked < THREADS_A_PART:
                    import_module("cuda_errors.extract.mentions")  # spaCy loads while the checks run on another core
            stored = lake.stored(stage)
            for table in stage.tables:
                if dg.AssetKey(table.name) in context.selected_asset_keys:
                    shown = metadata.notes(refresh, is_sample=lake.is_sample)
                    shown |= {
                        "preview": metadata.table(stored.head(table, 8).select(shown_columns(table)).to_dicts()),
                        "dagster/row_count": stored.row_count(table),
                        "threads_reworked": reworked,
                    }
                    yield dg.MaterializeResult(asset_key=table.name, metadata=shown)
            yield from metadata.check_results(context, refresh.home, checks)

    return tables
