"""Choose the words and pairs of words that get weights, and give each word a pretrained vector to start from."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.cues import CUE_KINDS
from cuda_errors.catalog.fixes import fix_types
from cuda_errors.resolve.inputs import Encoder, lines, pair_keys, tokens, word
from evaluation.examples import Example

PRETRAINED = ("answerdotai/ModernBERT-base", "sentence-transformers/all-MiniLM-L6-v2")
_LEAST_THREADS = 4
"""A word or pair must be in this many threads, so that the vocabulary holds no one's own wording."""
_LEAST_OF_A_SUBTYPE = 30


def common_words(threads: Iterable[set[str]]) -> list[str]:
    uses = Counter(each for words in threads for each in words)
    return sorted(each for each, count in uses.items() if count >= _LEAST_THREADS)


def make_encoder(examples: list[Example]) -> Encoder:
    threads = [example.thread for example in examples]
    texts = (" ".join(line for post in thread.posts for line in lines(thread, post)) for thread in threads)
    words = common_words(set(map(word, set(tokens(text)))) for text in texts)
    named = Counter(name for example in examples for name in example.label.fixes or () if "/" in name)
    fixes = [*fix_types(Catalog()), *sorted(name for name, count in named.items() if count >= _LEAST_OF_A_SUBTYPE)]
    of_words = Encoder(words, [0], list(CUE_KINDS), fixes)
    encoded = (of_words.encode(thread, thread.posts) for thread in threads)
    keys = np.concatenate([np.unique(pair_keys(each["words"], each["sizes"])) for each in encoded])
    pairs, counts = np.unique(keys, return_counts=True)
    return Encoder(words, pairs[counts >= _LEAST_THREADS].tolist(), list(CUE_KINDS), fixes)


def word_vectors(encoder: Encoder, models: tuple[str, ...]) -> Tensor:
    """From each model's input layer: the mean of a word's pieces. Padding and the unknown word have none."""
    parts = []
    for name in models:
        table = AutoModel.from_pretrained(name).get_input_embeddings().weight.detach().float()
        pieces = AutoTokenizer.from_pretrained(name)([f" {each}" for each in encoder.words], add_special_tokens=False)
        vectors = torch.stack([table[each or [0]].mean(0) for each in pieces["input_ids"]])
        parts.append(vectors - vectors.mean(0))
    joined = torch.cat([torch.nn.functional.normalize(part) for part in parts], 1) / len(parts) ** 0.5
    return torch.nn.functional.pad(joined, (0, 0, 2, 0))
