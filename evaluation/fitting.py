"""Fit the two kinds of small model in `cuda_errors.resolve.models`."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from cuda_errors.resolve.models import Features

Arrays = dict[str, Any]
_MEMBERS, _WIDTH, _BATCH = 4, 24, 128


class Case(NamedTuple):
    """Rows and a target for each. In a choice, the rows compete and the targets sum to 1, or to 0 for none of them."""

    rows: list[Features]
    targets: list[float]
    weight: float
    fold: int


class Vocabulary:
    def __init__(self, texts_by_thread: list[list[list[str]]], least_threads: int) -> None:
        """A gram must be in several threads, so that no one's sentence can be read from the weights."""
        threads = Counter(gram for texts in texts_by_thread for gram in {gram for text in texts for gram in text})
        self.grams = sorted(gram for gram, count in threads.items() if count >= least_threads)
        self._ids = {gram: column for column, gram in enumerate(self.grams)}
        self.idf = np.log(len(texts_by_thread) / np.array([threads[gram] for gram in self.grams])) / 2 + 1

    def matrix(self, texts: Sequence[Sequence[str]]) -> sparse.csr_matrix:
        rows = [sorted({self._ids[gram] for gram in text if gram in self._ids}) for text in texts]
        columns = np.array([column for row in rows for column in row], int)
        starts = np.cumsum([0, *map(len, rows)])
        counts = sparse.csr_matrix((self.idf[columns], columns, starts), (len(rows), len(self.grams)))
        return sparse.csr_matrix(counts.multiply(1 / np.sqrt(counts.multiply(counts).sum(axis=1) + 1)))

    def lexicon(self, heads: Sequence[str], fits: list[LogisticRegression]) -> Arrays:
        weights = np.column_stack([self.idf, *(fit.coef_.T for fit in fits)])
        return {
            "heads": np.array(heads),
            "grams": np.array(self.grams),
            # Two decimals lose nothing, and compress to a fraction.
            "weights": np.column_stack([weights[:, 0], weights[:, 1:].round(2)]).astype(np.float16),
            "bias": np.concatenate([fit.intercept_ for fit in fits]),
        }


def fit_question(matrix: sparse.csr_matrix, answers: NDArray[np.bool_]) -> LogisticRegression:
    """Grams that lean to one answer are held back less (Wang and Manning's naive Bayes scaling)."""
    yes, no = (
        ((matrix[answers == side] > 0).sum(0).A1 + np.mean(answers == side) / np.mean(answers))
        for side in (True, False)
    )
    scale = np.abs(np.log(yes / yes.sum() / (no / no.sum()))) + 0.5
    model = LogisticRegression(
        C=4, solver="liblinear", dual=True, intercept_scaling=3, tol=0.2, max_iter=500, random_state=0
    )
    model.fit(matrix.multiply(scale).tocsr(), answers)
    model.coef_ *= scale
    return model


def fit_network(cases: list[Case], *, is_choice: bool, epochs: int) -> Arrays:
    """Several small networks with a linear path each, trained side by side and averaged into one."""
    torch.manual_seed(0)
    counts = Counter(name for case in cases for row in case.rows for name, value in row.items() if value)
    columns = {name: column for column, name in enumerate(sorted(name for name, n in counts.items() if n >= 10))}
    values = np.zeros((sum(len(case.rows) for case in cases), len(columns) + 1), np.float32)
    for line, row in zip(values, (row for case in cases for row in case.rows), strict=True):
        line[[columns.get(name, -1) for name in row]] = list(row.values())
    mean, spread = values[:, :-1].mean(0), np.maximum(values[:, :-1].std(0), 0.5)
    inputs = torch.tensor((values[:, :-1] - mean) / spread)
    targets = torch.tensor([float(target) for case in cases for target in case.targets])
    weights, sizes = (
        torch.tensor([float(case.weight) for case in cases]),
        torch.tensor([len(case.rows) for case in cases]),
    )
    spans = torch.arange(len(inputs)).split(sizes.tolist())
    hidden, linear = torch.nn.Linear(len(columns), _MEMBERS * _WIDTH), torch.nn.Linear(len(columns), _MEMBERS)
    out = torch.nn.Parameter(torch.randn(_MEMBERS, _WIDTH) * 0.1)
    torch.nn.init.zeros_(linear.weight)
    optimiser = torch.optim.AdamW([*hidden.parameters(), *linear.parameters(), out], weight_decay=0.08)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=epochs * -(-len(cases) // _BATCH))
    dropout = torch.nn.functional.dropout
    for batch in (batch for _ in range(epochs) for batch in torch.randperm(len(cases)).split(_BATCH)):
        rows, case = torch.cat([spans[n] for n in batch.tolist()]), torch.repeat_interleave(sizes[batch])
        given = dropout(inputs[rows], 0.1)
        scores = (dropout(hidden(given).relu(), 0.25).view(-1, _MEMBERS, _WIDTH) * out).sum(2) + linear(given)
        if is_choice:
            total = torch.ones(len(batch), _MEMBERS).index_add(0, case, scores.clamp(max=30).exp()).log()
            loss = (total * weights[batch, None]).sum()
        else:
            loss = (torch.nn.functional.softplus(scores) * weights[batch][case, None]).sum()
        loss -= (scores * (targets[rows] * weights[batch][case])[:, None]).sum()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    # The linear path becomes two hidden units, as x is relu(x) - relu(-x).
    layer = (
        torch.cat([hidden.weight, linear.weight.mean(0, True), -linear.weight.mean(0, True)]).detach().numpy() / spread
    )
    bias = torch.cat([hidden.bias, linear.bias.mean(0, True), -linear.bias.mean(0, True)]).detach().numpy()
    return {
        "features": np.array(list(columns)),
        "hidden": layer.T,
        "bias": bias - layer @ mean,
        "out": np.append(out.detach().numpy().ravel() / _MEMBERS, [1, -1]).astype(np.float32),
    }
