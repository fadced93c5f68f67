"""What a label says that the network should put out, and how much each answer counts."""

from itertools import chain
from typing import Any

import numpy as np

from cuda_errors.resolve.conversation import Clause, Post, telling_terms
from cuda_errors.resolve.inputs import Arrays
from evaluation.examples import Example
from evaluation.labels import ACTS, Span

Answers = dict[Clause, float]


def targets(example: Example, fixes: list[str]) -> Arrays:
    """Each array of answers has another that ends in `_weights`. `telling` marks the lines that may name `fixes`."""
    label, posts, report, solution = example.label, example.thread.posts, example.report, example.solution
    clauses = [clause for post in posts for clause in (None, *post.clauses_to_read)]
    answers = (_success(example), _remedy(example), _worked(example), _failed(example))
    (types, type_weights), roles = _types(example), _roles(example)
    # Bystanders were labelled only where the asker had no success.
    has_ending = label.state != "answer" and (report is not None or label.state == "open")
    of_bystanders = has_ending and label.state != "resolved" and label.fixes is not None
    is_credited = solution is not None or label.solution_post is None
    arrays = {
        "verdicts": [post is report for post in posts],
        "verdicts_weights": [has_ending, of_bystanders],
        "credits": [[other is solution for other in (None, *posts)]] * len(posts),
        "credits_weights": [post is report and is_credited for post in posts],
        "clauses": [[each.get(clause, 0) for each in answers] for clause in clauses],
        "clauses_weights": [[clause in each for each in answers] for clause in clauses],
        "types": [[fix in types.get(clause, ()) for fix in fixes] for clause in clauses],
        "types_weights": [type_weights.get(clause, 0) for clause in clauses],
        "solution": [other is solution for other in (None, *posts)],
        "solution_weights": [label.state == "resolved" and report is not None and is_credited],
        "fixes": [any(fix == name.partition("/")[0] for name in label.fixes or ()) for fix in fixes],
        "fixes_weights": [bool(solution and label.fixes and label.remedy) and "/" not in fix for fix in fixes],
        "telling": [
            bool(clause) and post in (solution, report) for post in posts for clause in (None, *post.clauses_to_read)
        ],
        "roles": [[each.get(post, 0) for each in roles] for post in posts],
        "roles_weights": [[post in each for each in roles] for post in posts],
    }
    return _weighted(arrays, example)


def post_targets(example: Example, post: Post, owners: list[Clause]) -> Arrays:
    """For a post that is read alone. `owners` has each word's clause, and `means` averages the words of a clause."""
    reports, _, tells_own_fix, _, *acts = _roles(example)
    success, clauses = _success(example), list(dict.fromkeys(owners))
    arrays = {
        "roles": [each.get(post, 0) for each in (reports, tells_own_fix, *acts)],
        "roles_weights": [post in reports, *((post in each) / 4 for each in (tells_own_fix, *acts))],
        "success": [success.get(clause, 0) for clause in clauses],
        "success_weights": [0.6 * (clause in success) for clause in clauses],
        "means": [[(owner is clause) / owners.count(clause) for owner in owners] for clause in clauses],
    }
    return _weighted(arrays, example)


def _weighted(arrays: dict[str, Any], example: Example) -> Arrays:
    return {
        name: np.array(rows, np.float32) * (example.weight if name.endswith("_weights") else 1)
        for name, rows in arrays.items()
    }


def _roles(example: Example) -> list[dict[Post, bool]]:
    """What each post does. These answers only help the others to be learned."""
    label, posts, report, solution = example.label, example.thread.posts, example.report, example.solution
    told = [] if label.state == "answer" else posts[1 : report.place + 1] if report else posts[1:]
    misleading = {number for number, _, _ in label.misleading}
    with_acts = [post for post in posts if post.post_number in label.acts]
    may_report = [post for post in told if post is report or (post.is_asker and post.post_number not in misleading)]
    reports = {post: post is report for post in may_report}
    solves = {post: post is solution for post in told if solution and report and not post.is_by(report)}
    tells_own_fix = {report: report is solution} if report else {}
    follows_success = {post: report is not None and post.place > report.place for post in posts[1:] if told}
    acts = [{post: letter in label.acts[post.post_number] for post in with_acts} for letter in ACTS]
    return [reports, solves, tells_own_fix, follows_success, *acts]


def _marked(posts: list[Post], wanted: list[Clause]) -> Answers:
    return {clause: clause in wanted for post in posts for clause in post.clauses}


def _names(clause: Clause, types: list[str]) -> list[str]:
    """Those of the types that a rule finds in the clause."""
    return [name for name in types if any(hit.fix_type == name.partition("/")[0] for hit in clause.hits)]


def _success(example: Example) -> Answers:
    """What follows a success is left out, as it could be either."""
    label, posts, report = example.label, example.thread.posts, example.report
    told = [] if label.state == "answer" else posts[: report.place] if report else posts
    among = [post for post in told if post.is_asker] + ([report] if report and label.success else [])
    answers, misleading = _marked(among, example.clauses(label.success)), example.clauses(label.misleading)
    return {clause: answer for clause, answer in answers.items() if clause not in misleading}


def _remedy(example: Example) -> Answers:
    label, report, solution = example.label, example.report, example.solution
    among = [solution] if solution and (label.remedy or label.fixes == []) else []
    if report and report is not solution and len(report.clauses) < 3 and not report.fix_types:
        # Good news alone states no remedy, even where it is the post that was accepted.
        among.append(report)
    return _marked(among, example.clauses(label.remedy))


def _worked(example: Example) -> Answers:
    """Of the solution and the report."""
    label, solution, fixes = example.label, example.solution, example.label.fixes
    if fixes is None or solution is None or (fixes and not label.remedy):
        return {}
    stating, failed = example.clauses(label.remedy), example.clauses([span for span, _ in label.failed])
    answers: Answers = {}
    for clause in chain(solution.clauses, example.report.clauses if example.report else ()):
        if clause in stating or (_names(clause, fixes) and clause not in failed):
            answers[clause] = 1
        elif clause.hits or len(fixes) < 2 or not telling_terms(clause.plain):
            answers[clause] = 0
    return answers


def _failed(example: Example) -> Answers:
    """Of the asker's words, and of the advice that they turn down."""
    label, posts = example.label, example.thread.posts
    if label.fixes is None:
        return {}
    answers = _marked([post for post in posts if post.is_asker], example.clauses([span for span, _ in label.failed]))
    for post in (post for post in posts if not post.is_asker):
        later = [name for span, names in label.failed if span[0] > post.post_number for name in names]
        answers |= {clause: bool(_names(clause, later)) for clause in post.clauses if clause.hits or not later}
    return answers


def _types(example: Example) -> tuple[dict[Clause, list[str]], Answers]:
    """For each clause its types, each also without its subtype; and how much it counts.

    A label gives types for several clauses at once. Rules tell which clause has which; the others share the rest.
    """
    label, found, weights = example.label, {}, {}
    told: list[tuple[list[Span], list[str]]] = [(label.remedy, label.fixes or [])]
    for spans, types in told + [([span], types) for span, types in label.failed]:
        clauses = [clause for clause in example.clauses(spans) if clause.hits or telling_terms(clause.plain)]
        rest = [name for name in types if not any(_names(clause, [name]) for clause in clauses)]
        for clause in clauses:
            own = _names(clause, types)
            own += rest if not own or all(_names(other, types) for other in clauses) else []
            if own := own or (types if len(types) == 1 else []):
                found[clause], weights[clause] = own, len(clauses) ** -0.5
    for clause, has_worked in _worked(example).items():
        if has_worked and clause not in found and (own := _names(clause, label.fixes or [])):
            found[clause], weights[clause] = own, 0.5
    return {clause: [*own, *(name.partition("/")[0] for name in own)] for clause, own in found.items()}, weights
