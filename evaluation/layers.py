"""The parts that the network is built of."""

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, linear, pad

Batch = dict[str, Tensor]
HEADS, DROPOUT = 4, 0.1
_HAS_BFLOAT16 = torch.cpu.get_capabilities().get("avx512_bf16", False)


def pick(rows: Tensor, index: Tensor) -> Tensor:
    """`rows[b, index[b]]` for each thread of a batch."""
    return embedding(index + torch.arange(rows.shape[0])[:, None] * rows.shape[1], rows.flatten(0, 1))


def line_sums(tokens: Tensor, sizes: Tensor) -> Tensor:
    if not tokens.requires_grad:
        totals = pick(tokens.cumsum(1), sizes.cumsum(1) - 1)
        return totals - pad(totals, (0, 0, 1, 0))[:, :-1]
    # The same sums with a cheaper gradient, by an operation that is slow in ONNX Runtime.
    lengths = torch.cat([sizes, tokens.shape[1] - sizes.sum(1, keepdim=True)], 1).flatten()
    sums = torch.zeros(len(lengths), tokens.shape[2]).index_add(
        0, torch.repeat_interleave(lengths), tokens.flatten(0, 1)
    )
    return sums.unflatten(0, (len(sizes), -1))[:, :-1]


def owned_lines(batch: Batch) -> Tensor:
    """For each post, which lines are its own."""
    places = torch.arange(batch["posts"].shape[1])
    return ((batch["owners"][:, None] == places[:, None]) & (batch["sizes"] > 0)[:, None]).float()


class Linear(nn.Linear):
    """Learns in bfloat16 where that is fast. A kernel is compiled for each shape, so rows are padded to a few."""

    def forward(self, given: Tensor) -> Tensor:
        if not (self.training and _HAS_BFLOAT16):
            return super().forward(given)
        rows = given.flatten(0, -2).bfloat16()
        spare = -len(rows) % 2 ** max(len(rows).bit_length() - 3, 5)
        found = linear(pad(rows, (0, 0, 0, spare)), self.weight.bfloat16(), self.bias.bfloat16())
        return found[: len(rows)].float().unflatten(0, given.shape[:-1])


def _feed_forward(given: int, hidden: int, out: int) -> nn.Module:
    return nn.Sequential(Linear(given, hidden), nn.ReLU(), Linear(hidden, out), nn.Dropout(DROPOUT))


class Convolution(nn.Module):
    """Mixes each item with the two that are `reach` away."""

    def __init__(self, width: int, hidden: int, reach: int) -> None:
        super().__init__()
        self.reach, self.norm, self.mix = reach, nn.LayerNorm(width), _feed_forward(3 * width, hidden, width)

    def forward(self, items: Tensor, present: Tensor) -> Tensor:
        own = self.norm(items) * present[..., None]
        padded = pad(own, (0, 0, self.reach, self.reach))
        return items + self.mix(torch.cat([padded[:, : -2 * self.reach], own, padded[:, 2 * self.reach :]], -1))


class Attention(nn.Module):
    """A transformer layer whose attention also depends on how two posts stand to each other."""

    def __init__(self, width: int, pair_width: int) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.LayerNorm(width), Linear(width, 3 * width))
        self.bias, self.scale = Linear(pair_width, HEADS), (width // HEADS) ** -0.5
        self.out = nn.Sequential(Linear(width, width), nn.Dropout(DROPOUT))
        self.mix = nn.Sequential(nn.LayerNorm(width), _feed_forward(width, 2 * width, width))

    def forward(self, posts: Tensor, pairs: Tensor, absent: Tensor) -> Tensor:
        query, key, value = self.project(posts).unflatten(2, (3 * HEADS, -1)).transpose(1, 2).split(HEADS, 1)
        scores = query @ key.transpose(2, 3) * self.scale + (self.bias(pairs) + absent).permute(0, 3, 1, 2)
        posts = posts + self.out((scores.softmax(-1) @ value).transpose(1, 2).flatten(2))
        return posts + self.mix(posts)


class WordTable(nn.Module):
    """While it learns, a word's weights are a projection of its pretrained vector and a change of its own."""

    def __init__(self, vectors: Tensor, own_scale: Tensor) -> None:
        super().__init__()
        self.vectors, self.own_scale = vectors, own_scale
        self.projection = Linear(vectors.shape[1], len(own_scale))
        nn.init.normal_(self.projection.weight, std=0.5)
        self.own = nn.Parameter(torch.zeros(len(vectors), len(own_scale)))

    def forward(self, words: Tensor) -> Tensor:
        used, places = words.unique(return_inverse=True)
        return embedding(places, self.projection(self.vectors[used]) + self.own_scale * embedding(used, self.own))

    def plain(self) -> nn.Embedding:
        return nn.Embedding.from_pretrained(self(torch.arange(len(self.vectors))).detach())
