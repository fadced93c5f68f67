"""Train the lexicons and networks. Each learns from scores that earlier models gave to threads they had not seen."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.fixes import fix_types
from cuda_errors.resolve import remedy, solution, verdict
from cuda_errors.resolve.conversation import Clause, Post
from cuda_errors.resolve.endings import Success, find_success, weigh_remedy
from cuda_errors.resolve.fixes import FixJudge, type_grams
from cuda_errors.resolve.models import Models, grams
from cuda_errors.resolve.wording import CLAUSE_HEADS, clause_text, is_speech, score_wording
from evaluation.examples import Example
from evaluation.fitting import Arrays, Case, Vocabulary, fit_network, fit_question
from evaluation.labels import ACTS, FOLDS

HEADS = (*CLAUSE_HEADS, "verdict", "solution", "own_solution", "sequel", "late_solution", *ACTS.values())
"""The post reports success; is a reply that solves; reports success and says how; comes after a success; comes after
one and says how, or takes back what was said."""
WITHOUT = [*range(FOLDS), None]
"""Each model is fitted without each fold in turn, and then on all of them."""


def train_small_models(examples: list[Example]) -> list[dict[str, Arrays]]:
    """The arrays of each model, for each entry of `WITHOUT`."""
    fits: list[dict[str, Arrays]] = [{} for _ in WITHOUT]
    unseen = [Models(*[None] * len(Models.__annotations__)) for _ in WITHOUT]  # type: ignore[arg-type]

    def keep(name: str, arrays: list[Arrays]) -> None:
        for fit, models, its in zip(fits, unseen, arrays, strict=True):
            fit[name] = its
            setattr(models, name, Models.__annotations__[name](its))

    def network(name: str, make: Callable[[Example, Models], Iterator[Case]], *, is_choice: bool, epochs: int) -> None:
        cases = [case for example in examples for case in make(example, unseen[example.label.fold]) if case.rows]
        print(f"{name}: {len(cases):,} cases", flush=True)
        parts = ([case for case in cases if case.fold != fold] for fold in WITHOUT)
        keep(name, [fit_network(part, is_choice=is_choice, epochs=epochs) for part in parts])

    keep("wording", fit_wording(examples))
    keep("types", fit_types(examples))
    for fold in range(FOLDS):
        score_wording([example.thread for example in examples if example.label.fold == fold], unseen[fold].wording)
    network("verdict", _verdict_cases, is_choice=True, epochs=20)
    network("solution", _solution_cases, is_choice=True, epochs=20)
    network("remedy", _remedy_cases, is_choice=False, epochs=14)
    network("worked", _worked_cases, is_choice=False, epochs=20)
    network("failed", _failed_cases, is_choice=False, epochs=14)
    return fits


def fit_wording(examples: list[Example]) -> list[Arrays]:
    found = {
        clause: grams(clause_text(clause)) for each in examples for post in each.thread.posts for clause in post.clauses
    }
    by_thread = [[found[clause] for post in each.thread.posts for clause in post.clauses] for each in examples]
    vocabulary = Vocabulary(by_thread, least_threads=4)
    fits: list[list[LogisticRegression]] = [[] for _ in WITHOUT]
    for head in HEADS:
        rows = [(each.label.fold, *row) for each in examples for row in _wording_rows(each, head)]
        matrix = vocabulary.matrix([[gram for clause in clauses for gram in found[clause]] for _, clauses, _ in rows])
        folds, targets = np.array([row[0] for row in rows]), np.array([row[2] for row in rows])
        for fit, fold in zip(fits, WITHOUT, strict=True):
            fit.append(fit_question(matrix[folds != fold], targets[folds != fold]))
    return [vocabulary.lexicon(HEADS, fit) for fit in fits]


def _wording_rows(example: Example, head: str) -> Iterator[tuple[list[Clause], bool]]:
    """Texts and their answers. What follows a success is left out where it could be either."""
    label, posts, report, solved_by = example.label, example.thread.posts, example.report, example.solution
    told = [] if label.state == "answer" else posts[: report.place + 1] if report else posts

    def marked(among: list[Post], wanted: list[Clause]) -> Iterator[tuple[list[Clause], bool]]:
        return (([clause], clause in wanted) for post in among for clause in post.clauses)

    def whole(among: list[Post], wanted: Callable[[Post], bool]) -> Iterator[tuple[list[Clause], bool]]:
        return ((list(filter(is_speech, post.clauses)), wanted(post)) for post in among)

    if head == "success":
        among = [post for post in told if (post.is_asker and post is not report) or (post is report and label.success)]
        yield from marked(among, example.clauses(label.success))
    elif head == "attempt" and label.fixes is not None:
        yield from marked(
            [post for post in posts if post.is_asker], example.clauses([span for span, _ in label.failed])
        )
    elif head == "remedy" and solved_by and label.remedy:
        yield from marked([solved_by], example.clauses(label.remedy))
        yield from marked([report] if report and solved_by is not report and len(report.clauses) < 3 else [], [])
    elif head == "verdict":
        yield from whole([post for post in told[1:] if post.is_asker or post is report], lambda post: post is report)
    elif head == "solution" and solved_by and report:
        yield from whole([post for post in told[1:] if not post.is_by(report)], lambda post: post is solved_by)
    elif head == "own_solution" and report:
        yield from whole([report], lambda post: post is solved_by)
    elif head == "sequel" and told:
        yield from whole(posts[1:], lambda post: report is not None and post.place > report.place)
    elif head == "late_solution" and report:
        yield from whole(
            [post for post in posts[report.place + 1 :] if post.is_by(report)], lambda post: post is solved_by
        )
    elif head in ACTS.values():
        labelled = [post for post in posts if post.post_number in label.acts]
        yield from whole(labelled, lambda post: head in map(ACTS.get, label.acts[post.post_number]))


def fit_types(examples: list[Example]) -> list[Arrays]:
    rows: list[tuple[int, list[str], str, float]] = []
    by_thread = []
    for example in examples:
        label, thread = example.label, example.thread
        told = [(label.remedy, label.fixes or []), *(([span], types) for span, types in label.failed)]
        texts = [(type_grams(thread, clauses), types) for spans, types in told if (clauses := example.clauses(spans))]
        rows += [(label.fold, text, name, 1 / len(types)) for text, types in texts for name in types]
        by_thread.append([text for text, _ in texts])
    vocabulary = Vocabulary([texts for texts in by_thread if texts], least_threads=3)
    matrix = vocabulary.matrix([row[1] for row in rows])
    folds, names, weights = (np.array([row[column] for row in rows]) for column in (0, 2, 3))
    model: dict[str, Any] = {"C": 20, "solver": "saga", "max_iter": 60, "tol": 0.01, "random_state": 0}
    fits = [
        LogisticRegression(**model).fit(matrix[folds != n], names[folds != n], weights[folds != n]) for n in WITHOUT
    ]
    return [vocabulary.lexicon(fit.classes_, [fit]) for fit in fits]


def _case(example: Example, rows: list[Any], targets: list[Any]) -> Case:
    return Case(rows, targets, example.weight, example.label.fold)


def _verdict_cases(example: Example, _: Models) -> Iterator[Case]:
    label, thread, report = example.label, example.thread, example.report
    # Bystanders were labelled only where the asker had no success.
    for by_asker in (
        ()
        if label.state == "answer"
        else (True,)
        if label.state == "resolved" or label.fixes is None
        else (True, False)
    ):
        posts = verdict.candidates(thread, by_asker=by_asker)
        is_told = label.state == ("resolved" if by_asker else "worked_for_others")
        if not is_told or report in posts:
            yield _case(example, [verdict.features(thread, post) for post in posts], [post is report for post in posts])


def _solution_cases(example: Example, models: Models) -> Iterator[Case]:
    """From the true report, and from the one that the model takes for it."""
    if example.report is None:
        return
    taken = find_success(example.thread, models, by_asker=example.report.is_asker).report
    for report in dict.fromkeys((example.report, taken or example.report)):
        posts = solution.candidates(example.thread, report)
        if example.solution in posts:
            rows = solution.features(example.thread, report, posts)
            yield _case(example, rows, [post is example.solution for post in posts])


def _remedy_cases(example: Example, _: Models) -> Iterator[Case]:
    label, post = example.label, example.solution
    if post and (label.remedy or label.fixes == []):
        wanted = example.clauses(label.remedy)
        rows = remedy.features(example.thread, post, example.report)
        # A remedy of many lines is no more than one remedy.
        yield _case(example, rows, [(clause in wanted) * min(3 / max(len(wanted), 1), 1) for clause in post.clauses])
    if (report := example.report) and report is not post and label.fixes is not None and len(report.clauses) < 3:
        # Good news alone states no remedy, even where it is the post that was accepted.
        rows = [] if report.fix_types else remedy.features(example.thread, report, report)
        yield _case(example, rows, [0] * len(rows))


def _judge(example: Example, models: Models) -> FixJudge:
    success = Success(1, example.report, example.solution, 1) if example.label.state != "open" else None
    if success:
        weigh_remedy(example.thread, success, models)
    return FixJudge(example.thread, success, models, fix_types(Catalog()))


def _worked_cases(example: Example, models: Models) -> Iterator[Case]:
    if example.label.fixes is not None:
        wanted = {name.partition("/")[0] for name in example.label.fixes}
        rows = _judge(example, models).may_have_worked()
        yield _case(example, [row for _, row in rows], [mention.hit.fix_type in wanted for mention, _ in rows])


def _failed_cases(example: Example, models: Models) -> Iterator[Case]:
    if example.label.fixes is not None:
        wanted = {(span[0], name.partition("/")[0]) for span, names in example.label.failed for name in names}
        rows = _judge(example, models).may_have_failed()
        targets = [
            any(name == mention.hit.fix_type and number >= mention.post.post_number for number, name in wanted)
            for mention, _ in rows
        ]
        yield _case(example, [row for _, row in rows], targets)
