"""Choose the post that a success credits, with a linear ranker whose weights are in credit_weights.json."""

import json
from functools import cache
from pathlib import Path

from cuda_errors.extract.outcomes.credit_features import Features, candidates
from cuda_errors.extract.outcomes.discussion import Discussion, Turn

WEIGHTS_FILE = Path(__file__).with_name("credit_weights.json")


@cache
def shipped_weights() -> Features:
    weights: Features = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))["weights"]
    return weights


def credited(discussion: Discussion, report: Turn, weights: Features) -> Turn:
    """The post whose fix `report` says has worked, which may be `report` itself. Of equals, the earlier."""
    scored = candidates(discussion, report)
    return max(scored, key=lambda turn: sum(weights.get(name, 0) * value for name, value in scored[turn].items()))
