"""Print every score, with its n and 95% interval, on threads that no model was trained on.

python -m evaluation.score DATA [--write]
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import duckdb
import numpy as np

from cuda_errors.catalog import Catalog
from cuda_errors.marts.build import install_macros
from cuda_errors.resolve import resolve_threads
from cuda_errors.resolve.reader import WEIGHTS
from cuda_errors.schema import Frames
from evaluation.labels import HERE, Label, labelled_set, test_addresses
from evaluation.threads import address, read_folder, tables
from evaluation.written import written_threads

PAGE = HERE.parent / "docs/scores.md"
Row = dict[str, Any]
Tally = tuple[int, int, int]
"""For one thread: the things that we found rightly, that we found, and that its label has."""

_RESAMPLES = 2000
_MEASURES = {"F1": (2, 1, 1), "precision": (1, 1, 0), "recall": (1, 0, 1)}
"""The weights of a tally's three counts: the first above the line, the others below."""
_FIGURES = {
    "forum-outcomes": ["resolved F1", "solution post F1"],
    "github-outcomes": ["resolved F1", "solution post F1", "remedy precision", "remedy recall"],
    "marked-accepted": ["solution post precision", "solution post recall"],
    "real-accepted": ["solution post precision", "solution post recall"],
    "answer-remedies": ["remedy recall", "fix types F1"],
    "real-fixes": ["fix types F1"],
    "written-outcomes": ["resolved F1", "solution post F1", "fix types F1", "failed fixes F1"],
    "test-english": ["resolved F1", "solution post F1", "fix types F1", "failed fixes F1"],
    "test-chinese": ["resolved F1", "solution post F1", "fix types F1", "failed fixes F1"],
    "both outcomes": ["firm solution precision", "firm solution recall"],
    "real-extraction": ["error types F1", "versions F1", "GPUs F1"],
    "written-extraction": ["error types F1", "versions F1", "GPUs F1"],
    "written-groups": ["same-message pairs F1"],
}


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--write", is_flag=True, help="Rewrite the table in docs/scores.md, and the scores that ship.")
def main(data: Path, write: bool) -> None:
    sets = {name: _test_set(data, name) for name in _FIGURES if name != "both outcomes"}
    vocabulary = json.loads((data / "eval/vocabulary.json").read_text(encoding="utf-8"))
    scores = list(_scores(sets, vocabulary))
    lines = ["| Set | Figure | Score | 95% interval | n |", "|---|---|---|---|---|"]
    lines += ["| `{set}` | {figure} | {value:.2f} | {low:.2f} to {high:.2f} | {n} |".format(**row) for row in scores]
    table = "\n".join(lines) + "\n"
    click.echo(table)
    if write:
        (WEIGHTS / "scores.json").write_text(json.dumps(scores, indent=1) + "\n", encoding="utf-8")
        PAGE.write_text(re.sub(r"\| Set \| Figure .*\n(\|.*\n)+", table, PAGE.read_text("utf-8")), "utf-8")


def _test_set(data: Path, name: str) -> tuple[Frames, list[Row]]:
    if name.startswith("test-"):
        frames, labels = written_threads(name)
        return frames, [_as_row(label) for label in labels]
    held_out, is_whole = test_addresses(data), "written" in name or "extraction" in name
    rows = [row for row in labelled_set(data, name) if is_whole or address(row["url"]) in held_out]
    wanted = {row["thread_id"] for row in rows}
    return tables(t for t in read_folder(data / f"eval/topics/{name}.example") if t.thread_id in wanted), rows


def _as_row(label: Label) -> Row:
    row = {"thread_id": label.thread_id, "resolved": label.state == "resolved"}
    row |= {"failed": [name.partition("/")[0] for _, names in label.failed for name in names], "fixes": []}
    fixes = [name.partition("/")[0] for name in label.fixes or ()]
    return row | ({"solution_post": label.solution_post, "fixes": fixes} if row["resolved"] else {})


def _scores(sets: dict[str, tuple[Frames, list[Row]]], vocabulary: Row) -> Iterator[Row]:
    tallies: dict[tuple[str, str], list[Tally]] = defaultdict(list)
    for name, (frames, labels) in sets.items():
        found = _found(frames | resolve_threads(frames, Catalog()), vocabulary)
        for label in labels:
            for what, (wanted, got) in _compared(label, labels, found, vocabulary).items():
                is_pooled = what == "firm solution" and name in ("forum-outcomes", "github-outcomes")
                tallies["both outcomes" if is_pooled else name, what].append((len(wanted & got), len(got), len(wanted)))
    for name, figures in _FIGURES.items():
        for figure in figures:
            what, _, measure = figure.rpartition(" ")
            yield {"set": name, "figure": figure} | _with_interval(tallies[name, what], measure)


def _found(frames: Frames, vocabulary: Row) -> dict[str, dict[int, set[Any]]]:
    told = "FROM resolutions WHERE outcome IN ('confirmed', 'self_solved')"
    fixes = f"fix_type FROM fix_mentions WHERE fix_type IN {vocabulary['fixes']} AND verdict ="
    queries = {
        "resolved": f"true {told}",
        "solution post": f"solution_post {told} AND solution_post NOTNULL",
        "firm solution": f"solution_post {told} AND solution_confidence >= firm_confidence()",
        "remedy": "remedy FROM resolutions WHERE remedy NOTNULL",
        "fix types": f"{fixes} 'worked'",
        "failed fixes": f"{fixes} 'failed'",
        "error types": f"error_type FROM error_mentions WHERE error_type IN {vocabulary['errors']}",
        "versions": f"(component, version) FROM version_mentions WHERE component IN {vocabulary['components']}",
        "GPUs": "gpu FROM gpu_mentions",
        "same-message pairs": "b.other FROM error_mentions JOIN (SELECT thread_id AS other, signature_id FROM"
        " error_mentions WHERE is_primary) AS b USING (signature_id) WHERE is_primary AND thread_id < other",
    }
    found: dict[str, dict[int, set[Any]]] = {name: defaultdict(set) for name in queries}
    with duckdb.connect() as db:
        for name, frame in frames.items():
            db.register(name, frame)
        install_macros(db, queries["firm solution"])
        for name, query in queries.items():
            for thread_id, value in db.sql(f"SELECT thread_id, {query}").fetchall():
                found[name][thread_id].add(value)
    return found


def _compared(
    label: Row, labels: list[Row], found: dict[str, dict[int, set[Any]]], vocabulary: Row
) -> dict[str, tuple[set[Any], set[Any]]]:
    """What the label has and what we found, for each kind of thing."""
    number, solution = label["thread_id"], {label.get("solution_post")} - {None}
    group = [row["thread_id"] for row in labels if "group" in label and row["group"] == label["group"]]
    wanted = {
        "resolved": {label.get("resolved")} & {True},
        "solution post": solution,
        "firm solution": solution,
        "fix types": set(label.get("fixes", ())) & set(vocabulary["fixes"]),
        "failed fixes": set(label.get("failed", ())) & set(vocabulary["fixes"]),
        "error types": set(label.get("errors", ())),
        "versions": set(map(tuple, label.get("versions", ()))),
        "same-message pairs": {other for other in group if other > number},
    }
    pairs = {what: (things, found[what][number]) for what, things in wanted.items()}
    pairs["GPUs"] = ({_bare(gpu) for gpu in label.get("gpus", ())}, set(map(_bare, found["GPUs"][number])))
    if keys := label.get("keys"):
        pairs["remedy"] = (
            {True},
            {any(_bare(key) in _bare(quote) for key in keys) for quote in found["remedy"][number]},
        )
    return pairs


def _bare(text: str) -> str:
    return re.sub(r"[\s`*'\"‘’“”–-]", "", text).lower()


def _with_interval(tallies: list[Tally], measure: str) -> Row:
    """By the bootstrap over threads. n counts what is below the line; for F1, the labelled things."""
    counts, (above, found, labelled) = np.array(tallies), _MEASURES[measure]
    draws = np.random.default_rng(0).integers(len(counts), size=(_RESAMPLES, len(counts)))
    sums = np.vstack([counts.sum(0), counts[draws].sum(1)])
    value, *others = above * sums[:, 0] / np.maximum(found * sums[:, 1] + labelled * sums[:, 2], 1)
    low, high = np.percentile(others, [2.5, 97.5])
    return {"value": round(value, 3), "low": round(low, 3), "high": round(high, 3), "n": int(sums[0, 1 + labelled])}


if __name__ == "__main__":
    main()
