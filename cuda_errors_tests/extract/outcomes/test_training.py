import json

import duckdb
from click.testing import CliRunner

from cuda_errors.extract.outcomes.credit import shipped_weights
from cuda_errors_tests.extract.outcomes.stories import OOM, extracted, thread
from scripts.train_credit_ranker import PRIOR, main


def train(tmp_path, site):
    """On a forum where the accepted post is always the last of three equal replies."""
    replies = ["bob: Hm.", "cat: Hm.", "dan*: Hm.", "ann: That fixed it, thanks."]
    with duckdb.connect(tmp_path / "warehouse.duckdb") as db:
        for name, frame in extracted(*(thread(OOM, *replies, thread_id=n) for n in range(30))).items():
            db.from_arrow(frame.to_arrow()).create(name)
    arguments = [str(tmp_path / "warehouse.duckdb"), "--site", site, "--output", str(tmp_path / "model.json")]
    return CliRunner().invoke(main, arguments)


def test_training_learns_from_the_marks_and_scores_unseen_threads(tmp_path):
    assert train(tmp_path, "forum.example").exit_code == 0
    model = json.loads((tmp_path / "model.json").read_text())
    assert model["weights"]["latest_reply"] > PRIOR["latest_reply"]
    assert model["cross_validated"]["text alone"] == {"precision": 1, "recall": 1, "n": 30}


def test_a_site_without_marks_is_refused(tmp_path):
    result = train(tmp_path, "other.example")
    assert result.exit_code == 1
    assert "no thread of other.example" in result.output
    assert not (tmp_path / "model.json").exists()


def test_the_shipped_weights_are_those_of_todays_features():
    assert shipped_weights().keys() == PRIOR.keys()
