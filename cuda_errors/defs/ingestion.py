"""The assets that write the raw store: one for each live source, and one for files."""

import logging
from collections.abc import Iterator
from typing import Any

import dagster as dg

from cuda_errors.defs.resources import Refresh
from cuda_errors.pipeline.importing import import_files
from cuda_errors.plain_text import for_markdown
from cuda_errors.problems import UserError
from cuda_errors.sources.live import SourceConfig, fetch_source, source_health

log = logging.getLogger(__name__)

RAW_THREADS = "raw_threads"
GROUP = "1_ingest"


def source_asset(source: SourceConfig) -> dg.AssetsDefinition:
    key = f"source_{source.name}"

    @dg.asset(
        name=key,
        group_name=GROUP,
        kinds={"python", "json"},
        description=f"What is new at {for_markdown(source.label)}, written to the raw store as it was received.",
        check_specs=[
            dg.AssetCheckSpec("fetched", asset=key, description="The last fetch ended without a fault."),
            dg.AssetCheckSpec("fresh", asset=key, description="A fetch has succeeded lately."),
        ],
    )
    def fetched(refresh: Refresh) -> Iterator[dg.MaterializeResult[None]]:
        """A source's fault fails a check, not the step, so that the other sources are still published."""
        with refresh.step() as build:
            metadata: dict[str, Any] = {"fetched": not build.options.offline}
            if not build.options.offline:
                options = build.options
                result = fetch_source(
                    build.home,
                    source,
                    max_threads=options.max_threads,
                    max_seconds=options.max_minutes and options.max_minutes * 60,
                    recheck=options.recheck,
                    progress=log.info,
                )
                metadata |= {
                    "threads": result.threads_fetched,
                    "gone": result.threads_gone,
                    "requests": result.requests,
                }
                if result.error:
                    if options.strict:
                        raise UserError(f"--strict: {source.label}: {result.error}")
                    log.warning("%s failed: %s", source.label, result.error)
            health = source_health(build.home, source)
        last_success = f"Last success: {health.last_success_at or 'never'}."
        yield dg.MaterializeResult(
            metadata=metadata | {"backlog": health.backlog or "none"},
            check_results=[
                dg.AssetCheckResult(
                    check_name="fetched",
                    passed=not health.last_error,
                    description=for_markdown(health.last_error or "No fault.", 500),
                ),
                dg.AssetCheckResult(
                    check_name="fresh",
                    passed=not health.is_stale,
                    description=last_success,
                    severity=dg.AssetCheckSeverity.WARN,
                ),
            ],
        )

    return fetched


def raw_asset(sources: list[dg.AssetsDefinition]) -> dg.AssetsDefinition:
    @dg.asset(name=RAW_THREADS, deps=sources, group_name=GROUP, kinds={"python", "json"})
    def raw_threads(refresh: Refresh) -> dg.MaterializeResult[None]:
        """Every imported or fetched record, unchanged. Reads the new and changed files in the home's inbox.

        While there is no real thread, the later assets use an invented sample.
        """
        with refresh.step() as build:
            imported = import_files(build.home, build.options)
            real = build.lake.real
            if real.stray_replies:
                log.warning(
                    "%s reply record(s) wait for a thread that has not been imported", f"{real.stray_replies:,}"
                )
            metadata = {
                "dagster/row_count": real.records,
                "threads": real.threads.height,
                "files_read": imported.files_read,
                "records_imported": imported.records,
                "quarantined": imported.quarantined,
                "uses_invented_sample": build.lake.is_sample,
            }
        return dg.MaterializeResult(metadata=metadata)

    return raw_threads
