"""Pad threads of like size into batches."""

import math
import random

import numpy as np
import torch

from cuda_errors.resolve.inputs import Arrays
from evaluation.layers import Batch

_MOST_WORDS = 6_000


def in_batches(threads: list[Arrays]) -> list[Batch]:
    groups: list[list[Arrays]] = [[]]
    for thread in sorted(random.Random(0).sample(threads, len(threads)), key=_size):
        group = [*groups[-1], thread]
        if groups[-1] and len(group) * max(len(each["words"]) for each in group) > _MOST_WORDS:
            groups.append([])
        groups[-1].append(thread)
    return list(map(padded, groups))


def _size(thread: Arrays) -> tuple[int, int]:
    """Posts count up in one band of lengths and down in the next, so that neighbours are alike in both."""
    band = int(4 * math.log(len(thread["words"])))
    return band, (-1) ** band * len(thread["posts"])


def padded(threads: list[Arrays]) -> Batch:
    batch = {}
    for name, first in threads[0].items():
        shape = np.max([thread[name].shape for thread in threads], axis=0)
        rows = np.zeros((len(threads), *shape), first.dtype)
        for row, thread in zip(rows, threads, strict=True):
            row[tuple(map(slice, thread[name].shape))] = thread[name]
        batch[name] = torch.from_numpy(rows)
    return batch
