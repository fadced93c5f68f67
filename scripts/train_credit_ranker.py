"""Fit the ranker that chooses the credited post to a warehouse's accepted marks, and cross-validate it."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
import polars as pl
from scipy.optimize import minimize
from scipy.special import log_softmax

from cuda_errors.catalog import Catalog
from cuda_errors.extract.outcomes.credit import WEIGHTS_FILE
from cuda_errors.extract.outcomes.credit_features import Features, candidates
from cuda_errors.extract.outcomes.discussion import Discussion, discussions
from cuda_errors.extract.outcomes.endings import decide_ending
from cuda_errors.extract.outcomes.successes import askers_story
from cuda_errors.schema import CLEANED_TABLES, MENTION_TABLES, Frames
from cuda_errors.store.database import connect

FOLDS = 5
PULL_TO_PRIOR = 6.0
PRIOR: Features = {
    "echo": 1.5,
    "deed_echo": 1.5,
    "first_with_named_remedy": 3,
    "first_with_name": 1.5,
    "news_echo": 1,
    "repair": 1,
    "asked_on": -0.5,
    "own_new_names": 0.7,
    "own_opens_with_assent": -1.5,
    "own_new_package": 1.5,
    "size": 0.3,
    "code": 0.3,
    "link": 0.2,
    "remedy": 1,
    "advice": 0.7,
    "request": -1,
    "hedge": -0.3,
    "on_topic": 0.2,
    "same_problem": -2,
    "question_share": -1,
    "likes": 0.7,
    "latest_reply": 0.5,
    "first_reply": 0.2,
    "distance": -0.3,
    "replied_to": 1.5,
    "quoted": 1.5,
    "author_named": 0.8,
    "author_singled_out": 1.5,
    "unanswered": 0.5,
    "rejected": -3,
    "welcomed": 0.3,
    "earlier_own": -2,
    "earlier_own_size": 0.3,
    "earlier_own_found": 1,
    "earlier_own_adjacent": 0.3,
    "own": 0.3,
    "own_size": 0.8,
    "own_code": 0.5,
    "own_thanks": -1,
    "own_credit": -1.5,
    "own_attribution": -2,
    "own_found": 1,
    "own_action": 0.3,
    "own_unprompted": 2,
    "own_new_version": 2,
    "own_fix": 1,
    "own_after_own": 1,
    "own_new_remedy": 2.5,
}
"""What the weights are drawn towards. It speaks for features that the marked threads seldom show, such as remedies."""


@dataclass
class Case:
    """A thread with its mark taken off."""

    discussion: Discussion
    accepted: int
    view: str
    choices: np.ndarray | None
    """A row of features for each candidate, if the asker reports success and the accepted post is a candidate."""
    answer: int

    @property
    def fold(self) -> int:
        return self.discussion.thread.thread_id % FOLDS


def marked_threads(warehouse: Path, site: str) -> Frames:
    marked = "SELECT site, thread_id FROM posts WHERE is_accepted AND site = ?"
    with connect(warehouse, read_only=True) as db:
        return {
            table.name: db.sql(
                f"FROM {table.name} SEMI JOIN ({marked}) USING (site, thread_id) ORDER BY thread_id", params=[site]
            ).pl()
            for table in (*CLEANED_TABLES, *MENTION_TABLES)
        }


def cases_of(frames: Frames) -> list[Case]:
    """Each thread twice: as it is, and without the likes and reply links that some sources lack."""
    accepted = dict(frames["posts"].filter("is_accepted").select("thread_id", "post_number").rows())
    threads = frames["threads"].with_columns(has_accepted=False, accepted_post_number=None)
    posts = frames["posts"].with_columns(is_accepted=False)
    views = {
        "with likes and reply links": posts,
        "text alone": posts.with_columns(likes=pl.lit(0), reply_to_post_number=None),
    }
    return [
        _case(discussion, accepted[discussion.thread.thread_id], view)
        for view, shown in views.items()
        for discussion in discussions(frames | {"threads": threads, "posts": shown}, Catalog())
    ]


def _case(discussion: Discussion, accepted: int, view: str) -> Case:
    success = askers_story(discussion).success
    features = candidates(discussion, success.turn) if success else {}
    numbers = [turn.number for turn in features]
    if accepted not in numbers:
        return Case(discussion, accepted, view, None, 0)
    choices = np.array([[row.get(name, 0) for name in PRIOR] for row in features.values()], dtype=float)
    return Case(discussion, accepted, view, choices, numbers.index(accepted))


def fit(cases: list[Case]) -> Features:
    """A conditional logit: the accepted post should score highest among its thread's candidates."""
    prior = np.array(list(PRIOR.values()))
    examples = [(case.choices, case.answer) for case in cases if case.choices is not None]

    def loss_and_gradient(weights: np.ndarray) -> tuple[float, np.ndarray]:
        loss, gradient = PULL_TO_PRIOR / 2 * np.sum((weights - prior) ** 2), PULL_TO_PRIOR * (weights - prior)
        for choices, answer in examples:
            log_shares = log_softmax(choices @ weights)
            loss -= log_shares[answer]
            gradient += np.exp(log_shares) @ choices - choices[answer]
        return loss, gradient

    fitted = minimize(loss_and_gradient, prior, jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 3) for name, weight in zip(PRIOR, fitted, strict=True)}


def cross_validate(cases: list[Case]) -> dict[str, dict[str, float]]:
    """Precision and recall of the solution post, each thread judged by weights that were fitted without it."""
    weights = [fit([case for case in cases if case.fold != fold]) for fold in range(FOLDS)]
    threads, named, right = Counter[str](), Counter[str](), Counter[str]()
    for case in cases:
        ending = decide_ending(case.discussion, weights[case.fold])
        threads[case.view] += 1
        if ending.solution and ending.outcome in {"confirmed", "self_solved"}:
            named[case.view] += 1
            right[case.view] += ending.solution.number == case.accepted
    return {
        view: {"precision": round(right[view] / max(named[view], 1), 3), "recall": round(right[view] / n, 3), "n": n}
        for view, n in threads.items()
    }


@click.command(help=__doc__)
@click.argument("warehouse", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--site", required=True, help="The site whose accepted marks to learn from.")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=WEIGHTS_FILE)
def main(warehouse: Path, site: str, output: Path) -> None:
    cases = cases_of(marked_threads(warehouse, site))
    if all(case.choices is None for case in cases):
        raise click.ClickException(f"{warehouse}: no thread of {site} has both an accepted mark and a reported success")
    scores = cross_validate(cases)
    model = {"trained_on": site, "cross_validated": scores, "weights": fit(cases)}
    output.write_text(json.dumps(model, indent=2) + "\n", encoding="utf-8")
    click.echo(json.dumps(scores, indent=2))


if __name__ == "__main__":
    main()
