"""The two kinds of small model, and the trained ones that ship in `weights/` as plain arrays."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

WEIGHTS = Path(__file__).parent / "weights"
Features = dict[str, float]
Floats = NDArray[np.float32]

_TOKEN = r"[a-z]{1,20}|0|[^\sa-z0]"
_UNIT = 1000
_NUMBER, _LINK = r"[0-9]+", r"https?://\S+"


def grams(plain: str) -> list[str]:
    """Tokens and pairs of them. Chinese comes out as characters and pairs of characters."""
    tokens = re.findall(_TOKEN, re.sub(_NUMBER, "0", re.sub(_LINK, " url ", plain)))
    return [*tokens, *map(" ".join, pairwise(tokens))]


def gram_table(texts: list[str]) -> pl.DataFrame:
    """`grams` of many texts, ten times as fast: a `gram` and the `row` of its text."""
    row, gram = pl.col("row"), pl.col("gram")
    split = gram.str.replace_all(_LINK, " url ").str.replace_all(_NUMBER, "0").str.extract_all(_TOKEN)
    tokens = (
        pl.DataFrame({"gram": texts}, {"gram": pl.String}).with_row_index("row").with_columns(split).explode("gram")
    )
    return pl.concat([tokens, tokens.with_columns(gram + " " + gram.shift(-1)).filter(row == row.shift(-1))])


class Lexicon:
    """Logistic regression on TF-IDF, with a head for each question. Column 0 of `weights` is the IDF."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.heads: list[str] = arrays["heads"].tolist()
        self._grams = pl.DataFrame({"gram": arrays["grams"].tolist()}).with_row_index("id")
        self._bias, weights = arrays["bias"].astype(np.float32), arrays["weights"].astype(np.float64)
        # Whole numbers add up alike in any order, so a text's score does not depend on its batch.
        self._weights = (weights * weights[:, :1] * _UNIT).astype(np.int32)

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {gram: number for number, gram in self._grams.rows()}

    def scores(self, found: Iterable[str]) -> Floats:
        """The log-odds for one text's grams."""
        return self._odds(self._weights[list({self._ids[gram] for gram in found if gram in self._ids})].sum(0))

    def known(self, table: pl.DataFrame) -> pl.DataFrame:
        return table.join(self._grams, on="gram").select("row", "id")

    def table_scores(self, known: pl.DataFrame, texts: int) -> Floats:
        rows, ids = known.unique().to_numpy().T
        return self._odds(np.stack([np.bincount(rows, head[ids], texts) for head in self._weights.T.copy()], axis=-1))

    def _odds(self, sums: NDArray[Any]) -> Floats:
        return (sums[..., 1:] / _UNIT / np.sqrt(sums[..., :1] / _UNIT + 1)).astype(np.float32) + self._bias


class Network:
    """One hidden layer over named features. A feature that it was not trained on is passed over."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._columns = {name: column for column, name in enumerate(arrays["features"].tolist())}
        self._hidden, self._bias, self._out = (arrays[name].astype(np.float32) for name in ("hidden", "bias", "out"))

    def scores(self, rows: Sequence[Features]) -> Floats:
        columns, spare = self._columns, len(self._columns)
        values = np.zeros((len(rows), spare + 1), np.float32)
        for row, features in zip(values, rows, strict=True):
            row[[columns.get(name, spare) for name in features]] = list(features.values())
        return np.maximum(values[:, :spare] @ self._hidden + self._bias, 0) @ self._out


@dataclass
class Models:
    wording: Lexicon
    types: Lexicon
    verdict: Network
    solution: Network
    remedy: Network
    worked: Network
    failed: Network

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Mapping[str, NDArray[Any]]]) -> "Models":
        return cls(**{name: kind(arrays[name]) for name, kind in cls.__annotations__.items()})


@cache
def shipped_models() -> Models:
    return Models.from_arrays({name: np.load(WEIGHTS / f"{name}.npz") for name in Models.__annotations__})


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def sigmoid(scores: Floats) -> Floats:
    return (1 + np.tanh(scores / 2)) / 2


def prefixed(prefix: str, features: Mapping[str, float] | Iterable[str]) -> Features:
    """Names alone stand for features that are 1."""
    if isinstance(features, Mapping):
        return {f"{prefix}.{name}": value for name, value in features.items()}
    return {f"{prefix}.{name}": 1 for name in features}
