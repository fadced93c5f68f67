"""The threads to publish, and the stages' rows for them."""

import logging
import shutil
from functools import cached_property

import polars as pl

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home
from cuda_errors.pipeline import versions
from cuda_errors.pipeline.executor import Arguments, map_batches
from cuda_errors.pipeline.options import Options
from cuda_errors.pipeline.progress import Every
from cuda_errors.pipeline.sample import import_sample
from cuda_errors.pipeline.stages import CLEANED, RESOLVED, Stage, in_batches
from cuda_errors.problems import UserError
from cuda_errors.search.reuse import verified_files
from cuda_errors.store import loading, publish
from cuda_errors.store.corrections import corrections_frame
from cuda_errors.store.lake import LakeStage
from cuda_errors.store.manifest import THREAD_KEY
from cuda_errors.store.raw import RawContents, RawStore
from cuda_errors.store.segments import Location

log = logging.getLogger(__name__)

_PUBLISHING = ("schema/**/*", "quality/**/*", "marts/**/*", "search/**/*", "report/**/*", "defs/warehouse.py")


class Lake:
    """Reads the raw store once, on first use, so importing and fetching must come before."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self._sample = Home(home.lake / "sample")
        self.published = loading.PublishedCopy(home)
        self._current: dict[Stage, LakeStage] = {}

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
    def threads(self) -> pl.DataFrame:
        """The raw store's or, while it has none, the sample's. Those go through a throwaway store, not the real one."""
        shutil.rmtree(self._sample.root, ignore_errors=True)
        return import_sample(RawStore(self._sample)).contents().threads if self.is_sample else self.real.threads

    @cached_property
    def raw_version(self) -> str:
        return versions.digest(data_version(self._wanted(RESOLVED)), self.real.removed.height)

    @cached_property
    def rules_version(self) -> str:
        return versions.digest(RESOLVED.version(self.catalog), versions.of_code(*_PUBLISHING), self.catalog.digest())

    @property
    def input_digest(self) -> str:
        """Equal for two builds exactly when they would publish the same tables."""
        return versions.digest(self.raw_version, self.rules_version)

    @cached_property
    def contents(self) -> pl.DataFrame:
        """For each thread, what decides its published rows, and its number of posts."""
        content = pl.col("content") + self.rules_version
        posts = self.current(CLEANED).index.select(*THREAD_KEY, "posts")
        return self.current(RESOLVED).index.select(*THREAD_KEY, content).join(posts, on=THREAD_KEY)

    def is_published(self) -> bool:
        """Whether the warehouse, its index and the report all match the raw store and today's rules."""
        build, report = publish.last_build(self.home), self.home.report / "index.html"
        return (
            build is not None
            and build["input_digest"] == self.input_digest
            and bool(verified_files(self.home.search / build["build_id"]))
            and not publish.write_ahead_log(self.home.warehouse).exists()
            and report.is_file()
            and report.stat().st_mtime_ns >= self.home.warehouse.stat().st_mtime_ns
        )

    def _open(self, stage: Stage) -> LakeStage:
        return LakeStage(self.home.lake / stage.name, stage.tables, stage.version(self.catalog))

    def current(self, stage: Stage) -> LakeStage:
        if stage not in self._current:
            stored = self._open(stage)
            if stored.index.height != self.threads.height or stored.lacking(self._wanted(stage)).height:
                raise UserError(f"`{stage.tables[0].name}` fell behind the raw store during this run. Run it again.")
            self._current[stage] = stored
        return self._current[stage]

    def update(self, stage: Stage, options: Options) -> int:
        """Run the stage on the threads that it lacks, and return their number."""
        stored = self._open(stage)
        lacking = self._wanted(stage) if options.full else stored.lacking(self._wanted(stage))
        if lacking.height:
            log.info("%s: %s thread(s)", stage.doing, f"{lacking.height:,}")
            if stage.reads:
                # In the order of the parts, so that a batch reads few files.
                parts = self.current(stage.reads[0]).index.select(THREAD_KEY)
                lacking = parts.join(lacking, on=THREAD_KEY, maintain_order="left")
            groups = in_batches(lacking)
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
        self._current[stage] = stored
        return lacking.height

    def _arguments(self, stage: Stage, group: pl.DataFrame) -> Arguments:
        if not stage.reads:
            store = RawStore(self._sample if self.is_sample else self.home)
            rows = group.select("source", *THREAD_KEY, "locations").iter_rows()
            raw = [(*key, [store.read(Location(**place)) for place in places]) for *key, places in rows]
            return raw, stage.version(self.catalog)
        frames = {name: rows for earlier in stage.reads for name, rows in self.current(earlier).read(group).items()}
        if stage is RESOLVED:
            frames["corrections"] = self._corrections.join(group, THREAD_KEY, "semi")
        return frames, self.catalog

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
