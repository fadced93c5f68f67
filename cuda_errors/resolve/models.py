"""The two kinds of small model, and the trained ones that ship in `weights/` as plain arrays."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise, repeat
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


def _key(first: pl.Expr, second: pl.Expr) -> pl.Expr:
    """Stands for a pair of tokens, or for one and nothing. Numbers are joined many times faster than strings."""
    return first.hash(1) ^ second.fill_null("").hash(2)


class Lexicon:
    """Logistic regression on TF-IDF, with a head for each question. Column 0 of `weights` is the IDF."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.heads: list[str] = arrays["heads"].tolist()
        self._ids = {gram: number for number, gram in enumerate(arrays["grams"].tolist())}
        pairs = pl.Series(list(self._ids)).str.split_exact(" ", 1).struct.unnest()
        self._keys = pairs.select(key=_key(pl.nth(0), pl.nth(1))).with_row_index("id")
        self._bias, weights = arrays["bias"].astype(np.float32), arrays["weights"].astype(np.float64)
        # Whole numbers add up alike in any order, so a text's score does not depend on its batch.
        self._weights = (weights * weights[:, :1] * _UNIT).astype(np.int32)

    def scores(self, found: Iterable[str]) -> Floats:
        """The log-odds for one text's grams."""
        return self._odds(self._weights[list({self._ids[gram] for gram in found if gram in self._ids})].sum(0))

    def known(self, texts: list[str]) -> pl.DataFrame:
        """The `id` of each of the texts' `grams`, with the `row` of its text."""
        row, token = pl.col("row"), pl.col("token")
        split = token.str.replace_all(_LINK, " url ").str.replace_all(_NUMBER, "0").str.extract_all(_TOKEN)
        split_texts = pl.DataFrame({"token": texts}, {"token": pl.String}).with_columns(split)
        tokens = split_texts.with_row_index("row").explode("token")
        pairs = tokens.select(row, key=pl.when(row == row.shift(-1)).then(_key(token, token.shift(-1))))
        singles = tokens.select(row, key=_key(token, pl.lit("")))
        return pl.concat([singles, pairs]).join(self._keys, on="key").select("row", "id")

    def table_scores(self, known: pl.DataFrame, texts: int, heads: int | None = None) -> Floats:
        """A row of log-odds for each text, for the first `heads`."""
        once = (known["row"].cast(pl.Int64) * len(self._ids) + known["id"]).sort().unique(maintain_order=True)
        rows, ids = np.divmod(once.to_numpy(), len(self._ids))
        starts, weights = np.flatnonzero(np.diff(rows, prepend=-1)), self._weights[:, : heads and heads + 1]
        sums = np.zeros((texts, weights.shape[1]), np.int32)
        sums[rows[starts]] = np.add.reduceat(weights.take(ids, axis=0), starts, dtype=np.int32)
        return self._odds(sums)

    def _odds(self, sums: NDArray[Any]) -> Floats:
        scaled = sums[..., 1:] / _UNIT / np.sqrt(sums[..., :1] / _UNIT + 1)
        return scaled.astype(np.float32) + self._bias[: scaled.shape[-1]]


class Network:
    """One hidden layer over named features. A feature that it was not trained on is passed over."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._columns = {name: column for column, name in enumerate(arrays["features"].tolist())}
        self._hidden, self._bias, self._out = (arrays[name].astype(np.float32) for name in ("hidden", "bias", "out"))

    def scores(self, rows: Sequence[Features]) -> Floats:
        spare = len(self._columns)
        values = np.zeros((len(rows), spare + 1), np.float32)
        columns = np.fromiter(map(self._columns.get, chain(*rows), repeat(spare)), np.intp)
        places = np.arange(len(rows)).repeat([len(row) for row in rows])
        values[places, columns] = np.fromiter(chain(*(row.values() for row in rows)), np.float32)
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


@cache
def shipped_models() -> Models:
    return Models(**{name: kind(np.load(WEIGHTS / f"{name}.npz")) for name, kind in Models.__annotations__.items()})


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
