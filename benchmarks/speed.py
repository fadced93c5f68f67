"""Measure `cuda-errors` beside the two references, in one run, and print each ratio beside its target.

    python -m benchmarks.speed --threads 80000 --work FOLDER
    python -m benchmarks.speed --threads 80000 --work FOLDER --against OTHER_CHECKOUT

The targets are for 80,000 threads on two cores; in a small corpus, start-up takes most of the time.
"""

import json
import math
import os
import platform
import random
import re
import shutil
import statistics
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import click
import psutil

from benchmarks.corpus import SITE, Corpus, write_topics
from benchmarks.processes import Usage, measure
from benchmarks.references import Timing, time_floor, time_plain_script
from cuda_errors.defs.instance import open_instance
from cuda_errors.home import Home
from cuda_errors.pipeline.importing import import_files
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.options import Options
from cuda_errors.pipeline.stages import STAGES
from cuda_errors.schema import TABLES
from cuda_errors.store.raw import RawStore

USUAL_THREADS = 80_000
CHANGED_THREADS = 100
COLD_STARTS = 5
REPEATS = 3
PASTED_ERROR = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 7.79 GiB total capacity)"


@dataclass(frozen=True)
class Result:
    measure: str
    measured: str
    figure: float
    target: float
    unit: str
    at_least: bool = False

    def row(self) -> str:
        met = self.figure >= self.target if self.at_least else self.figure <= self.target
        target = f"{'at least' if self.at_least else 'at most'} {self.target:g}"
        cells = (self.measure, self.measured, f"{self.figure:.3g} {self.unit}", target, "yes" if met else "NO")
        return f"| {' | '.join(cells)} |"


class Benchmark:
    def __init__(self, work: Path, threads: int, *, compress: bool, other_checkout: Path | None = None) -> None:
        self._work = work
        self._checkout = other_checkout or Path(__file__).resolve().parents[1]
        self._threads = threads
        self._generator = Corpus()
        self.corpus = work / f"corpus-{threads}{'-gzip' if compress else ''}"
        self.home = work / f"home-{threads}{'-other' if other_checkout else ''}"
        self._changes = self.home.with_name(self.home.name.replace("home", "changes"))
        self.posts = self._build_corpus(compress=compress)

    def build_afresh(self) -> Usage:
        for folder in (self.home, self._changes):
            shutil.rmtree(folder, ignore_errors=True)
        return self._refresh("full")

    def full_build(self, usage: Usage, floor: Timing, plain: Timing, seconds_at_usual: float | None) -> list[Result]:
        wall, cpu = usage.wall_seconds, usage.cpu_seconds
        speed_up = plain.seconds_for(self.posts) / wall
        rate = f"{wall:.1f} s, {self.posts / wall:,.0f} posts/s"
        results = [
            Result("Full build", rate, speed_up, 8, "times the plain script", at_least=True),
            Result(
                "Full build, CPU time", f"{cpu:.1f} s", cpu / floor.seconds_for(self.posts), 5, "times bare parsing"
            ),
            Result(
                "Peak memory of all processes",
                f"{usage.peak_bytes / 1e6:,.0f} MB",
                usage.peak_bytes / 1e9,
                2 if self._threads <= USUAL_THREADS else 4,
                "GB",
            ),
        ]
        if seconds_at_usual:
            target = 1.1 * self._threads / USUAL_THREADS
            results.append(Result("Growth", f"{wall:.1f} s", wall / seconds_at_usual, target, "times 80,000 threads"))
        return results

    def age(self, days: int) -> None:
        """Each day's changes go into the raw store and the lake. Only the last day publishes, to save hours."""
        home = Home.locate(self.home)
        for day in range(1, days + 1):
            _say(f"day {day}")
            options = Options(paths=[str(self._change_threads())])
            RawStore(home).tidy()
            import_files(home, options)
            lake = Lake(home)
            for stage in STAGES:
                lake.update(stage, options)
        self._refresh("aged")

    def refresh_changed(self) -> Usage:
        self._change_threads()
        return self._refresh("changed")

    def step_seconds(self) -> Counter[str]:
        """How long each step of the latest run took, with its checks."""
        seconds: Counter[str] = Counter()
        with open_instance(Home(self.home)) as instance:
            steps = instance.get_run_step_stats(instance.get_runs(limit=1)[0].run_id)
        for step in sorted(steps, key=lambda step: step.start_time):
            seconds["marts" if step.step_key in TABLES else step.step_key] += step.end_time - step.start_time
        return seconds

    def refreshes(self, floor: Timing, when: str = "") -> list[Result]:
        changed, unchanged = self.refresh_changed().wall_seconds, self._refresh("unchanged").wall_seconds
        whole_floor = floor.seconds_for(self.posts)
        return [
            Result(
                f"{CHANGED_THREADS} changed threads{when}",
                f"{changed:.1f} s",
                changed / whole_floor,
                0.2,
                "times bare parsing",
            ),
            Result(f"Nothing changed{when}", f"{unchanged:.1f} s", unchanged / whole_floor, 0.05, "times bare parsing"),
        ]

    def cold_start(self) -> Result:
        _say("diagnose")
        ours, theirs = [], []
        for _ in range(COLD_STARTS):  # in turn, so that a busy moment slows both
            ours.append(self._run("diagnose", "diagnose", PASTED_ERROR).wall_seconds)
            theirs.append(measure([sys.executable, "-c", "import spacy"], self._work / "spacy.log").wall_seconds)
        diagnose, spacy = statistics.median(ours), statistics.median(theirs)
        measured = f"{diagnose:.2f} s against {spacy:.2f} s"
        return Result(
            f"`diagnose`, cold, median of {COLD_STARTS}", measured, diagnose / spacy, 2, "times `import spacy`"
        )

    def _change_threads(self) -> Path:
        """Write a file in which some threads have a new reply. Each such file draws other threads."""
        now, folder = datetime.now(UTC), self._changes / SITE
        number = len(list(folder.glob("*"))) + 1
        ids = random.Random(number).sample(range(1, self._threads + 1), CHANGED_THREADS)
        path = folder / f"changed-{number}.json"
        write_topics(path, (self._generator.topic(topic_id, late_reply_at=now) for topic_id in ids))
        return path

    def _build_corpus(self, *, compress: bool) -> int:
        """Its count of posts is written last, so a corpus that was cut short is built again."""
        count = self.corpus.with_name(self.corpus.name + ".json")
        if not (count.is_file() and self.corpus.is_dir()):
            _say("corpus")
            count.write_text(json.dumps(self._generator.write(self.corpus, self._threads, compress=compress)))
        return json.loads(count.read_text())

    def _refresh(self, name: str) -> Usage:
        _say(f"refresh, {name}")
        return self._run(name, "refresh", *(str(path) for path in (self.corpus, self._changes) if path.is_dir()))

    def _run(self, name: str, command: str, *arguments: str) -> Usage:
        line = [sys.executable, "-m", "cuda_errors", command, "--home", str(self.home), *arguments]
        return measure(line, self._work / f"{name}.log", self._checkout)


def compare(ours: Benchmark, theirs: Benchmark, *, build: bool) -> str:
    """The full build, then some changed threads, with each step's seconds. The two take turns."""
    figures: dict[str, dict[Benchmark, list[float]]] = defaultdict(lambda: defaultdict(list))
    runs = [("Full build", Benchmark.build_afresh)] if build else []
    for name, run in runs + [(f"{CHANGED_THREADS} changed threads", Benchmark.refresh_changed)] * REPEATS:
        for benchmark in (theirs, ours):
            usage = run(benchmark)
            whole = {"all": usage.wall_seconds, "CPU": usage.cpu_seconds, "peak memory in MB": usage.peak_bytes / 1e6}
            for part, figure in (whole | benchmark.step_seconds()).items():
                figures[f"{name}: {part}"][benchmark].append(figure)
    lines = [_hardware(), "", "| Seconds, median | The other checkout | This one | Ratio |", "|---|---|---|---|"]
    for name, both in figures.items():
        before, after = (statistics.median(both[benchmark] or [math.nan]) for benchmark in (theirs, ours))
        lines.append(f"| {name} | {before:.1f} | {after:.1f} | {after / before:.2f} |")
    return "\n".join(lines)


def _say(step: str) -> None:
    click.echo(f"Now: {step}", err=True)


def _hardware() -> str:
    described = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", described.read_text()) if described.is_file() else None
    cores = len(os.sched_getaffinity(0)) if psutil.LINUX else os.cpu_count()
    memory = psutil.virtual_memory().total / 1e9
    processor = model[1] if model else platform.machine()
    return f"{processor}, {cores} cores, {memory:.0f} GB, {platform.system()}, Python {platform.python_version()}"


def _report(benchmark: Benchmark, threads: int, references: dict[str, Timing], results: list[Result]) -> str:
    size = sum(path.stat().st_size for path in (benchmark.corpus / SITE).iterdir())
    lines = [_hardware(), f"{threads:,} threads, {benchmark.posts:,} posts, {size / 1e6:,.0f} MB on disk"]
    lines += [
        f"{name}: {timing.seconds_for(1_000):.2f} CPU s per 1,000 posts (n = {timing.posts:,}), "
        f"{timing.seconds_for(benchmark.posts):,.1f} s for all"
        for name, timing in references.items()
    ]
    lines += ["", "| Measure | Measured | Figure | Target | Met |", "|---|---|---|---|---|"]
    return "\n".join(lines + [result.row() for result in results])


@click.command(help=__doc__)
@click.option("--threads", type=click.IntRange(min=CHANGED_THREADS), default=USUAL_THREADS, show_default=True)
@click.option(
    "--work",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep the corpus, home and logs here, and reuse the corpus. Otherwise they are deleted.",
)
@click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Time only the full build and the changed threads, step by step, in turn with this other checkout.",
)
@click.option("--gzip", "compress", is_flag=True, help="Compress the corpus.")
@click.option("--only-full", is_flag=True, help="Measure the full build and nothing after it.")
@click.option("--reuse-home", is_flag=True, help="Skip the full build, and use the home of an earlier run in --work.")
@click.option("--days", type=click.IntRange(min=0), default=0, help="Then age the lake by N days, and measure again.")
@click.option("--floor-posts", type=click.IntRange(min=1), default=50_000, show_default=True, help="Sample size.")
@click.option("--plain-posts", type=click.IntRange(min=1), default=3_000, show_default=True, help="Sample size.")
@click.option("--seconds-at-80000", "seconds_at_usual", type=float, help="An earlier full build, to show growth.")
def main(
    threads: int,
    work: Path | None,
    against: Path | None,
    compress: bool,
    only_full: bool,
    reuse_home: bool,
    days: int,
    floor_posts: int,
    plain_posts: int,
    seconds_at_usual: float | None,
) -> None:
    if only_full and reuse_home:
        raise click.UsageError("--only-full and --reuse-home together leave nothing to measure.")
    with nullcontext(work) if work else tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(Path(folder).resolve(), threads, compress=compress)
        if reuse_home and not benchmark.home.is_dir():
            raise click.UsageError(f"--reuse-home needs an earlier run's {benchmark.home}.")
        if against:
            other = Benchmark(Path(folder).resolve(), threads, compress=compress, other_checkout=against)
            click.echo(compare(benchmark, other, build=not reuse_home))
            return
        _say("references")
        references = {"Bare parsing, before": time_floor(benchmark.corpus, floor_posts)}
        usage = None if reuse_home else benchmark.build_afresh()
        references["Bare parsing, after"] = time_floor(benchmark.corpus, floor_posts)
        # A busy moment would raise the floor, and so flatter every ratio.
        floor = min(references.values(), key=lambda timing: timing.cpu_seconds)
        results = []
        if usage:
            references["Plain script"] = plain = time_plain_script(benchmark.corpus, plain_posts)
            results += benchmark.full_build(usage, floor, plain, seconds_at_usual)
        if not only_full:
            results += [*benchmark.refreshes(floor), benchmark.cold_start()]
        if days:
            benchmark.age(days)
            results += benchmark.refreshes(floor, f", after {days} days")
        click.echo(_report(benchmark, threads, references, results))


if __name__ == "__main__":
    main()
