"""Choose the post that a success credits, with a linear ranker whose weights are in credit_weights.json."""

import json
import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cuda_errors.extract.outcomes.credit_features import Features, candidates
from cuda_errors.extract.outcomes.discussion import Discussion, Turn

WEIGHTS_FILE = Path(__file__).with_name("credit_weights.json")
_CROWD = 10
_FAIR_CHANCE = 0.6


@dataclass(frozen=True)
class Credit:
    turn: Turn
    is_guess: bool
    """Among many posts, none stands out."""


@cache
def shipped_weights() -> Features:
    weights: Features = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))["weights"]
    return weights


def credited(discussion: Discussion, report: Turn, weights: Features) -> Turn:
    """The post whose fix `report` says has worked, which may be `report` itself."""
    return weigh_credit(discussion, report, weights).turn


def weigh_credit(discussion: Discussion, report: Turn, weights: Features) -> Credit:
    """The likeliest post. Of equals, the earlier."""
    scores = {
        turn: sum(weights.get(name, 0) * value for name, value in features.items() if value)
        for turn, features in candidates(discussion, report).items()
    }
    best = max(scores, key=scores.__getitem__)
    chance = 1 / math.fsum(math.exp(score - scores[best]) for score in scores.values())
    return Credit(best, is_guess=len(scores) >= _CROWD and chance < _FAIR_CHANCE)
