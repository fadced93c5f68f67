"""The blocking checks of one run. Great Expectations is imported only when one has to run."""

from typing import TYPE_CHECKING

import duckdb
import polars as pl

from cuda_errors.home import SAMPLE_SITE
from cuda_errors.pipeline.lake_build import LakeBuild
from cuda_errors.pipeline.stages import stage_of
from cuda_errors.problems import UserError
from cuda_errors.quality.results import SHRINK, CheckResult, load_results
from cuda_errors.schema import LAKE_TABLES, Table
from cuda_errors.schema.threads import THREADS
from cuda_errors.store import database, publish
from cuda_errors.store.manifest import THREAD_KEY

if TYPE_CHECKING:
    from cuda_errors.quality.validation import Validator


class Checks:
    def __init__(self, lake: LakeBuild) -> None:
        self._lake = lake
        self._viewed: set[str] = set()
        self._db: duckdb.DuckDBPyConnection | None = None

    def views(self, table: Table) -> duckdb.DuckDBPyConnection:
        """A connection on which the table's `lake_` view can be read."""
        if self._db is None:
            self._lake.home.staging.mkdir(exist_ok=True)
            self._db = duckdb.connect(config=database.build_settings(self._lake.home))
            database.limit_memory(self._db, self._lake.threads.height)
        stage = stage_of(table)
        if stage.name not in self._viewed:
            self._lake.create_views(self._db, stage)
            self._viewed.add(stage.name)
        return self._db

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db, self._viewed = None, set()

    def check_table(self, table: Table) -> CheckResult:
        return self._passed_before(table.name, table) or self._validator(table).check_table(table)

    def check_shrink(self) -> CheckResult:
        if earlier := self._passed_before(SHRINK, THREADS):
            return earlier
        with publish.last_published(self._lake.home) as db:
            published = db is not None and publish.latest_build(db)
            last = db.sql("SELECT site, thread_id FROM threads").pl() if db and published else self._lake.real.removed
        expected = last.filter(pl.col("site") != SAMPLE_SITE).join(self._lake.real.removed, on=THREAD_KEY, how="anti")
        validator = self._validator(THREADS)
        return validator.check_shrink(expected.to_arrow(), allowed=self._lake.options.allow_shrink)

    def require_passed(self) -> int:
        """Run whichever checks these inputs have not passed yet, and count the expectations met.

        Dagster's blocking holds only within a run; this also covers an asset that is materialized by itself.
        """
        results = [*map(self.check_table, LAKE_TABLES), self.check_shrink()]
        self.close()
        if failures := [result.explain() for result in results if not result.passed]:
            raise UserError("\n".join(["Checks failed.", *failures]))
        return sum(result.expectations for result in results)

    def _passed_before(self, name: str, table: Table) -> CheckResult | None:
        """A pass stands while the inputs are the same and the table's files have not been written since."""
        written_at = self._lake.stage(stage_of(table)).written_at()
        result = load_results(self._lake.home).get(name)
        stands = result and result.passed and result.input_digest == self._lake.input_digest
        return result if result and stands and result.checked_at >= written_at else None

    def _validator(self, table: Table) -> "Validator":
        from cuda_errors.quality.validation import Validator

        return Validator(self._lake.home, self.views(table), self._lake.catalog, self._lake.input_digest)
