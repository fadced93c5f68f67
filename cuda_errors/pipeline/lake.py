"""The threads to publish, and the stages' rows for them."""

import logging
from functools import cached_property

import polars as pl

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home
from cuda_errors.pipeline import stages, versions
from cuda_errors.pipeline.executor import Arguments, map_batches
from cuda_errors.pipeline.options import Options
from cuda_errors.pipeline.progress import Every
from cuda_errors.pipeline.sample import drop_sample, load_sample
from cuda_errors.pipeline.stages import RESOLVED, Stage
from cuda_errors.problems import UserError
from cuda_errors.store.corrections import corrections_frame
from cuda_errors.store.lake import LakeStage
from cuda_errors.store.manifest import THREAD_KEY
from cuda_errors.store.raw import RawContents, RawStore

log = logging.getLogger(__name__)


class Lake:
    """Reads the raw store once, on first use, so importing and fetching must come before."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self._stored: dict[str, LakeStage] = {}
        self._updated: set[Stage] = set()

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
        drop_sample(self.home)
        return load_sample(self.home) if self.is_sample else RawStore(self.home)

    @cached_property
    def threads(self) -> pl.DataFrame:
        """The raw store's threads, or the sample's while it has none."""
        store = self._store
        return store.contents().threads if self.is_sample else self.real.threads

    @cached_property
    def raw_version(self) -> str:
        return versions.digest(data_version(self._wanted(RESOLVED)), self.real.removed.height)

    @cached_property
    def rules_version(self) -> str:
        return versions.digest(RESOLVED.version(self.catalog), versions.of_publishing(self.catalog))

    @property
    def input_digest(self) -> str:
        """Equal for two builds exactly when they would publish the same tables."""
        return versions.digest(self.raw_version, self.rules_version)

    def stored(self, stage: Stage) -> LakeStage:
        if stage.name not in self._stored:
            self._stored[stage.name] = LakeStage(self.home.lake / stage.name, stage.tables, stage.version(self.catalog))
        return self._stored[stage.name]

    def is_current(self, stage: Stage) -> bool:
        stored = self.stored(stage)
        return stored.index.height == self.threads.height and stored.lacking(self._wanted(stage)).is_empty()

    def current(self, stage: Stage) -> LakeStage:
        if stage not in self._updated and not self.is_current(stage):
            raise UserError(f"`{stage.tables[0].name}` fell behind the raw store during this run. Run it again.")
        return self.stored(stage)

    def update(self, stage: Stage, options: Options) -> int:
        """Run the stage on the threads that it lacks, and return their number."""
        inputs, stored = [self.current(earlier) for earlier in stage.reads], self.stored(stage)
        lacking = self._wanted(stage) if options.full else stored.lacking(self._wanted(stage))
        if lacking.height:
            log.info("%s: %s thread(s)", stage.doing, f"{lacking.height:,}")
            groups = stages.lake_batches(lacking, inputs[0]) if inputs else stages.raw_batches(lacking)
            batches = (self._arguments(stage, group) for group in groups)
            results = map_batches(
                stage.work, batches, count=len(groups), workers=options.workers, scheduler=options.scheduler
            )
            # Commits on the way let a killed build carry on. Each rewrites the index, so a large lake makes fewer.
            progress, checkpoint, done = Every(5), Every(max(30, self.threads.height / 3000)), 0
            for files, group in zip(results, groups, strict=True):
                stored.add(group, files)
                done += group.height
                if checkpoint.is_due():
                    stored.commit(self.threads)
                if progress.is_due():
                    log.info("%s: %s of %s threads", stage.doing, f"{done:,}", f"{lacking.height:,}")
        stored.commit(self.threads)
        self._updated.add(stage)
        return lacking.height

    def _arguments(self, stage: Stage, group: pl.DataFrame) -> Arguments:
        if not stage.reads:
            return stages.read_raw(self._store, group), stage.version(self.catalog)
        frames = {name: rows for earlier in stage.reads for name, rows in self.stored(earlier).read(group).items()}
        if stage is not RESOLVED:
            return frames, self.catalog
        return frames | {"corrections": self._corrections.join(group, THREAD_KEY, "semi")}, self.catalog

    @cached_property
    def _corrections(self) -> pl.DataFrame:
        return corrections_frame(self.home)

    def _wanted(self, stage: Stage) -> pl.DataFrame:
        """The threads, with a `content` that covers all that the stage reads of each."""
        if stage is not RESOLVED:
            return self.threads
        corrected = self._corrections.select(*THREAD_KEY, correction=pl.struct(pl.all()).struct.json_encode())
        content = pl.concat_str("content", "correction", ignore_nulls=True)
        return self.threads.join(corrected, on=THREAD_KEY, how="left", maintain_order="left").with_columns(content)


def data_version(threads: pl.DataFrame) -> str:
    slices = threads.select("content", "observed_at").iter_slices(50_000)
    return versions.digest(*(versions.digest(rows.write_csv()) for rows in slices))
