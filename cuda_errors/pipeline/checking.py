"""The blocking checks of one run. Great Expectations is imported only when one has to run."""

import duckdb
import polars as pl

from cuda_errors.home import SAMPLE_SITE
from cuda_errors.pipeline import rules
from cuda_errors.pipeline.lake_build import LakeBuild
from cuda_errors.pipeline.stages import stage_of
from cuda_errors.problems import UserError
from cuda_errors.quality.results import SHRINK, CheckResult, load_results
from cuda_errors.schema import LAKE_TABLES, Table
from cuda_errors.store import database, publish
from cuda_errors.store.lake_views import create_views
from cuda_errors.store.manifest import THREAD_KEY


class Checks:
    def __init__(self, lake: LakeBuild) -> None:
        self._lake = lake
        self._db: duckdb.DuckDBPyConnection | None = None
        self._threads_in_view = pl.DataFrame()
        self._stages_in_view: set[str] = set()

    def check_table(self, table: Table) -> CheckResult:
        """Check the parts that have not passed yet. Parts never change, and no expectation spans two threads."""
        stage = self._lake.stage(stage_of(table))
        covers = [rules.publishing_code(), *stage.parts()]
        earlier = self._last_pass(table.name, covers[0])
        unchecked = stage.index.filter(~pl.col("part").is_in(earlier.covers if earlier else []))
        if earlier and unchecked.is_empty():
            return earlier

        from cuda_errors.quality.validation import Validator

        threads = self._lake.threads.join(unchecked, on=THREAD_KEY, how="semi", maintain_order="left")
        db = self._views(table, threads.select(*THREAD_KEY, "observed_at"))
        return Validator(self._lake.home, db, self._lake.catalog).check_table(table, covers)

    def check_shrink(self) -> CheckResult:
        if earlier := self._last_pass(SHRINK, self._lake.input_digest):
            return earlier

        from cuda_errors.quality.validation import check_shrink

        last = publish.threads_of_last_build(self._lake.home)
        last = self._lake.real.removed if last is None else last
        expected = last.filter(pl.col("site") != SAMPLE_SITE).join(self._lake.real.removed, on=THREAD_KEY, how="anti")
        is_lost = pl.col("content").is_null()
        sites = (
            expected.join(self._lake.threads.select(*THREAD_KEY, "content"), on=THREAD_KEY, how="left")
            .group_by("site")
            .agg(
                in_last_build=pl.len(),
                lost=is_lost.sum(),
                first_lost_thread_id=pl.col("thread_id").filter(is_lost).min().cast(pl.String),
            )
        )
        allowed = self._lake.options.allow_shrink
        return check_shrink(self._lake.home, sites.sort("site").to_pandas(), [self._lake.input_digest], allowed=allowed)

    def require_passed(self) -> int:
        """Run whichever checks have not passed yet, and count the expectations met.

        Dagster's blocking holds only within a run; this also covers an asset that is materialized by itself.
        """
        results = [*map(self.check_table, LAKE_TABLES), self.check_shrink()]
        self.close()
        if failures := [result.explain() for result in results if not result.passed]:
            raise UserError("\n".join(["Checks failed.", *failures]))
        return sum(result.expectations for result in results)

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db, self._stages_in_view = None, set()

    def _last_pass(self, name: str, digest: str) -> CheckResult | None:
        result = load_results(self._lake.home).get(name)
        return result if result and result.passed and digest in result.covers else None

    def _views(self, table: Table, threads: pl.DataFrame) -> duckdb.DuckDBPyConnection:
        """Most runs check the same threads in every table, and then share one connection and its cached keys."""
        if self._db is None or not threads.equals(self._threads_in_view):
            self.close()
            self._lake.home.staging.mkdir(exist_ok=True)
            self._db, self._threads_in_view = duckdb.connect(config=database.build_settings(self._lake.home)), threads
            database.limit_memory(self._db, threads.height)
        stage = stage_of(table)
        for needed in (*stage.reads, stage):
            if needed.name not in self._stages_in_view:
                create_views(self._db, self._lake.stage(needed), threads)
                self._stages_in_view.add(needed.name)
        return self._db
