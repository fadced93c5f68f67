"""Logistic regressions on words, pairs of words and cues. They learn a rare phrase sooner than the network does.

The network takes their scores as inputs. It is trained on scores from regressions that had not seen the thread.
"""

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn

from cuda_errors.resolve.inputs import Arrays
from evaluation.labels import FOLDS
from evaluation.layers import Batch, line_sums, owned_lines


def _is_speech(kinds: Tensor) -> Tensor:
    """Not a heading, code or a quotation."""
    return 1 - kinds[..., 2:6].amax(-1)


class Lexicon(nn.Module):
    """Column 0 of the weights is the squared IDF, so that sums over a text give its TF-IDF scores."""

    def __init__(self, weights: NDArray[np.float32], bias: NDArray[np.float32], cues: int) -> None:
        super().__init__()
        grams = torch.tensor(weights[:-cues])
        self.step = nn.Buffer(grams.abs().amax(0) / 127)
        self.grams = nn.Buffer((grams / self.step).round().to(torch.int8))
        self.cues, self.bias = nn.Buffer(torch.tensor(weights[-cues:])), nn.Buffer(torch.tensor(bias))

    def forward(self, batch: Batch) -> Batch:
        tokens = self.grams[batch["words"]].float() + self.grams[batch["word_pairs"]].float()
        lines = line_sums(tokens, batch["sizes"]) * self.step + batch["cues"].float() @ self.cues
        posts = owned_lines(batch) @ (lines * _is_speech(batch["kinds"])[..., None])
        return {"line_scores": self._scores(lines), "post_scores": self._scores(posts)}

    def _scores(self, sums: Tensor) -> Tensor:
        """Log-odds, brought to the range of the network's other inputs."""
        return (sums[..., 1:] / (sums[..., :1] + 1).sqrt() + self.bias).clamp(-8, 8) / 2 + 1


def fit_lexicons(threads: list[Arrays], folds: list[int], grams: int) -> list[Lexicon]:
    """One without each fold in turn, and last one of all the threads."""

    def joined(name: str) -> NDArray[np.float32]:
        return np.concatenate([thread[name] for thread in threads])

    sizes, posts = joined("sizes"), [len(thread["posts"]) for thread in threads]
    lines = np.arange(len(sizes)).repeat(sizes)
    found = (np.ones(2 * len(lines), np.float32), (np.r_[lines, lines], np.r_[joined("words"), joined("word_pairs")]))
    by_line = sparse.hstack([sparse.csr_array(found, (len(sizes), grams)), sparse.csr_array(joined("cues"))]).tocsr()
    owners = np.concatenate(
        [each["owners"] + first for each, first in zip(threads, np.cumsum([0, *posts]), strict=False)]
    )
    is_speech = _is_speech(torch.tensor(joined("kinds"))).numpy()
    by_post = sparse.csr_array((is_speech, (owners, np.arange(len(sizes))))) @ by_line
    idf = np.log(len(threads) / ((by_post > 0).sum(0) + 4)).clip(0) / 2 + 1
    idf[0] = 0  # a pair that is not known
    post_folds = np.repeat(folds, posts)
    questions = [
        (by_line, post_folds[owners], joined("clauses"), joined("clauses_weights")),
        (by_post, post_folds, joined("roles"), joined("roles_weights")),
    ]
    fits: list[list[LogisticRegression]] = [[] for _ in range(FOLDS + 1)]
    for counts, row_folds, answers, weights in questions:
        texts = (counts * idf * (1 / np.sqrt(counts @ idf**2 + 1))[:, None]).tocsr()
        for answer, weight in zip(answers.T > 0, weights.T, strict=True):
            for fold, its_fits in enumerate(fits):
                rows = (weight > 0) & (row_folds != fold)
                its_fits.append(_fit(texts[rows], answer[rows]))
    return [
        Lexicon(
            np.column_stack([idf**2, *(fit.coef_[0] * idf for fit in its_fits)]).astype(np.float32),
            np.array([fit.intercept_[0] for fit in its_fits], np.float32),
            by_line.shape[1] - grams,
        )
        for its_fits in fits
    ]


def _fit(texts: sparse.csr_array, answers: NDArray[np.bool_]) -> LogisticRegression:
    """Words that lean to one answer are held back less (Wang and Manning's naive Bayes scaling)."""
    yes, no = (
        (texts[answers == side] > 0).sum(0) + np.mean(answers == side) / answers.mean() for side in (True, False)
    )
    scale = np.abs(np.log(yes / yes.sum() / (no / no.sum()))) + 0.5
    scaled = sparse.csr_matrix(texts * scale)
    scaled.indices, scaled.indptr = scaled.indices.astype(np.int32), scaled.indptr.astype(np.int32)
    model = LogisticRegression(C=3, solver="liblinear", dual=True, intercept_scaling=3, tol=0.3, random_state=0)
    model.fit(scaled, answers).coef_ *= scale
    return model
