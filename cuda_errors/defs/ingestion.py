"""The assets that write the raw store: one for each live source, and one for files."""

import logging
from itertools import islice

import dagster as dg

from cuda_errors.defs import metadata
from cuda_errors.defs.resources import LakeResource, RefreshResource
from cuda_errors.pipeline import versions
from cuda_errors.pipeline.importing import import_files
from cuda_errors.pipeline.lake import data_version
from cuda_errors.plain_text import for_markdown
from cuda_errors.problems import UserError
from cuda_errors.sources.live import SourceConfig, fetch_source, source_health
from cuda_errors.store.quarantine import Quarantine
from cuda_errors.store.raw import RawStore

log = logging.getLogger(__name__)

_WARN = dg.AssetCheckSeverity.WARN
_READABLE = dg.AssetCheckSpec("readable", asset="raw_threads", description="No file or record is in quarantine.")


def source_asset(source: SourceConfig) -> dg.AssetsDefinition:
    key = f"source_{source.name}"

    @dg.asset(
        name=key,
        group_name="1_ingest",
        kinds={"python", "json"},
        code_version=versions.of_code("sources/**/*"),
        description=f"What is new at {for_markdown(source.label)}, written to the raw store as it was received.",
        check_specs=[
            dg.AssetCheckSpec("fetched", asset=key, description="The last fetch ended without a fault."),
            dg.AssetCheckSpec("fresh", asset=key, description="A fetch has succeeded lately."),
        ],
    )
    def fetched(refresh: RefreshResource) -> dg.MaterializeResult:  # type: ignore[type-arg]
        """A source's fault fails a check, not the step, so that the other sources are still published."""
        options, shown = refresh.options, refresh.notes() | {"fetched": not refresh.options.offline}
        with refresh.explained():
            if not options.offline:
                result = fetch_source(
                    refresh.home,
                    source,
                    max_threads=options.max_threads,
                    max_seconds=options.max_minutes and options.max_minutes * 60,
                    recheck=options.recheck,
                    progress=log.info,
                )
                shown |= {"threads": result.threads_fetched, "gone": result.threads_gone, "requests": result.requests}
                if fault := result.error or result.warning:
                    if options.strict:
                        raise UserError(f"--strict: {source.label}: {fault}")
                    log.warning("%s%s: %s", source.label, " failed" if result.error else "", fault)
            health = source_health(refresh.home, source)
            stored = RawStore(refresh.home).contents().threads.filter(site=source.site)
        said = for_markdown(health.last_error or health.last_warning or "No fault.", 500)
        is_fresh = bool(health.last_success_at) and not health.is_stale
        last_success = f"Last success: {health.last_success_at or 'never'}."
        return dg.MaterializeResult(
            metadata=shown | {"backlog": health.backlog or "none"},
            data_version=dg.DataVersion(data_version(stored)),
            check_results=[
                dg.AssetCheckResult(check_name="fetched", passed=not health.last_error, description=said),
                dg.AssetCheckResult(check_name="fresh", passed=is_fresh, description=last_success, severity=_WARN),
            ],
        )

    return fetched


def raw_asset(sources: list[dg.AssetsDefinition]) -> dg.AssetsDefinition:
    @dg.asset(
        deps=sources,
        group_name="1_ingest",
        kinds={"python", "json"},
        code_version=versions.of_code("sources/**/*", "pipeline/importing.py"),
        check_specs=[_READABLE],
    )
    def raw_threads(refresh: RefreshResource, lake: LakeResource) -> dg.MaterializeResult:  # type: ignore[type-arg]
        """Every imported or fetched record, unchanged. Reads the new and changed files in the home's inbox.

        While there is no real thread, the later assets use an invented sample.
        """
        with refresh.explained():
            imported = import_files(refresh.home, refresh.options)
            if stray := lake.real.stray_replies:
                log.warning("%s reply record(s) wait for a thread that has not been imported", f"{stray:,}")
            entries = islice(Quarantine(refresh.home).entries(), 20)
            refused = [{"file": entry.file, "position": entry.position, "cause": entry.cause} for entry in entries]
            shown = {
                "dagster/row_count": lake.real.records,
                "threads": lake.real.threads.height,
                "files_read": imported.files_read,
                "records_imported": imported.records,
                "quarantined": imported.quarantined,
                "uses_invented_sample": lake.is_sample,
            }
            version = dg.DataVersion(lake.raw_version)
        check = dg.AssetCheckResult(passed=not refused, severity=_WARN, metadata={"refused": metadata.table(refused)})
        return dg.MaterializeResult(metadata=refresh.notes() | shown, data_version=version, check_results=[check])

    return raw_threads
