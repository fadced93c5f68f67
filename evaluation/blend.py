"""Weigh the encoder against the small models, on threads that neither was trained on."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from cuda_errors.resolve import solution, verdict
from cuda_errors.resolve.encoder import Encoder
from cuda_errors.resolve.endings import unclear_solutions, unclear_verdicts
from cuda_errors.resolve.excerpts import solution_pair, verdict_pair
from cuda_errors.resolve.models import Floats, Models
from evaluation.examples import Example
from evaluation.fitting import Arrays

Choice = tuple[Floats, Floats]
"""For each option, its (small score, encoder's score, 1), and whether it is right."""
_EVEN, _PULL = np.array([0.5, 0.5, 0]), 5
"""The close calls are few, so the weights are pulled towards an even blend."""


def fit_blend(examples: list[Example], models: Models, encoder: Encoder) -> Arrays:
    """The likeliest weights, so the blended chances are calibrated."""
    choices: dict[str, list[Choice]] = {"verdict": [], "solution": []}
    for example in examples:
        thread, report, is_resolved = example.thread, example.report, example.label.state == "resolved"
        if example.label.state != "answer" and (told := verdict.candidates(thread, by_asker=True)):
            scores = models.verdict.scores([verdict.features(thread, post) for post in told])
            if asked := unclear_verdicts(thread, told, scores):
                own = encoder.scores("verdict", [verdict_pair(told[place]) for place in asked])
                options = np.vstack([np.column_stack([scores[asked], own, np.ones(len(asked))]), np.zeros(3)])
                choices["verdict"].append((options, np.array([is_resolved] * len(asked) + [not is_resolved])))
        if report:
            posts = solution.candidates(thread, report)
            scores = models.solution.scores(solution.features(thread, report, posts))
            asked = unclear_solutions(report, scores)
            if (right := np.array([posts[place] is example.solution for place in asked])).any():
                own = encoder.scores("solution", [solution_pair(report, posts[place]) for place in asked])
                choices["solution"].append((np.column_stack([scores[asked], own, np.zeros(len(asked))]), right))
    return {f"{name}.blend": minimize(_loss, _EVEN, (its,)).x.astype(np.float32) for name, its in choices.items()}


def _loss(weights: Floats, choices: list[Choice]) -> float:
    surprise = sum(logsumexp(options @ weights) - logsumexp(options[right] @ weights) for options, right in choices)
    return float(surprise + _PULL * ((weights - _EVEN) ** 2).sum())
