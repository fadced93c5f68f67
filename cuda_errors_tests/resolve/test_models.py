import numpy as np

from cuda_errors.resolve.models import grams, shipped_models


def test_a_text_scores_alike_in_a_batch_and_alone():
    lexicon = shipped_models().wording
    texts = ["see https://a.example/x?y=1 for 2.4.0!", "", "解决了 ^ naïve_name", "it works, it works", "now"]
    in_batch = lexicon.table_scores(lexicon.known(texts), len(texts))
    assert np.array_equal(in_batch, [lexicon.scores(grams(text)) for text in texts])
