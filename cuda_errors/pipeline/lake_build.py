"""One run's view of the raw store and the lake: what there is to publish, and the stages brought up to it."""

import hashlib
from functools import cached_property

import duckdb
import polars as pl

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home
from cuda_errors.pipeline import rules, stages
from cuda_errors.pipeline.executor import Arguments
from cuda_errors.pipeline.options import Options
from cuda_errors.pipeline.sample import drop_sample, load_sample
from cuda_errors.pipeline.stages import CLEANED, Stage
from cuda_errors.store.lake import LakeStage
from cuda_errors.store.lake_views import create_views
from cuda_errors.store.raw import RawContents, RawStore


class LakeBuild:
    """Reads the raw store once, on first use, so importing and fetching must come before."""

    def __init__(self, home: Home, options: Options) -> None:
        self.home, self.options = home, options
        self.reworked: dict[str, int] = {}
        self._stages: dict[str, LakeStage] = {}

    @cached_property
    def catalog(self) -> Catalog:
        return Catalog.load(self.home.catalog)

    @cached_property
    def real(self) -> RawContents:
        return RawStore(self.home).contents()

    @property
    def is_sample(self) -> bool:
        return self.real.threads.is_empty()

    @cached_property
    def _store(self) -> RawStore:
        if self.is_sample:
            return load_sample(self.home)
        drop_sample(self.home)
        return RawStore(self.home)

    @cached_property
    def threads(self) -> pl.DataFrame:
        """The threads to publish: the raw store's, or the sample's while it has none."""
        store = self._store
        return store.contents().threads if self.is_sample else self.real.threads

    @cached_property
    def input_digest(self) -> str:
        """Equal for two builds exactly when they would publish the same tables."""
        digest = hashlib.sha256()
        for rows in self.threads.select("content", "observed_at").iter_slices(50_000):
            digest.update(rows.write_csv().encode())
        code = (self._rules(stages.RESOLVED), rules.publishing_code())
        return rules.combine(digest.hexdigest(), self.real.removed.height, *code)

    def is_up_to_date(self) -> bool:
        stored = map(self._stored, stages.STAGES)
        return all(
            lake.index.height == self.threads.height and lake.lacking(self.threads).is_empty() for lake in stored
        )

    def stage(self, stage: Stage) -> LakeStage:
        """The stage's part of the lake, after reworking what it and the stages before it lack."""
        if stage.name in self._stages:
            return self._stages[stage.name]
        inputs = [self.stage(earlier) for earlier in stage.reads]
        lake = self._stored(stage)
        lacking = self.threads if self.options.full else lake.lacking(self.threads)
        groups = stages.lake_batches(lacking, inputs[0]) if inputs else stages.raw_batches(lacking)
        arguments = (self._arguments(group, inputs) for group in groups)
        stages.rework(stage, lake, groups, arguments, wanted=self.threads, options=self.options)
        lake.commit(self.threads)
        self._stages[stage.name], self.reworked[stage.name] = lake, lacking.height
        return lake

    def create_views(self, db: duckdb.DuckDBPyConnection, stage: Stage) -> None:
        """Views `lake_TABLE` of every row of the stage's tables, and of those that it reads."""
        for needed in (*stage.reads, stage):
            create_views(db, self.stage(needed), self.threads)

    def _arguments(self, group: pl.DataFrame, inputs: list[LakeStage]) -> Arguments:
        if not inputs:
            return (stages.read_raw(self._store, group),)
        return {name: frame for lake in inputs for name, frame in lake.read(group).items()}, self.catalog

    def _stored(self, stage: Stage) -> LakeStage:
        return LakeStage(self.home.lake / stage.name, stage.tables, self._rules(stage))

    def _rules(self, stage: Stage) -> str:
        if stage is CLEANED:
            return rules.cleaning_code()
        return rules.combine(rules.cleaning_code(), rules.extraction_code(), self.catalog.digest())
