"""The network: words make lines, lines make posts, the posts attend to one another, and the lines are read again."""

import torch
from torch import Tensor, nn
from torch.nn.functional import softplus

from cuda_errors.resolve.inputs import HINT, RULE
from evaluation.layers import (
    DROPOUT,
    HEADS,
    Attention,
    Batch,
    Convolution,
    Linear,
    WordTable,
    line_sums,
    owned_lines,
    pick,
)

NEVER = -1e4
WORD_WIDTH = 128
"""Half is read in order, and half as a bag of words, which learns a rare word from fewer examples."""
_HALF, _WIDTH, _PAIR_WIDTH = WORD_WIDTH // 2, 128, 64
_GATES, _USES = 4, 16
Sizes = dict[str, int]


def _links(size: Sizes) -> int:
    """How many numbers say how one post stands to another."""
    return size["pairs"] + _GATES * size["shared"]


class Wording(nn.Module):
    """From words to lines."""

    def __init__(self, vectors: Tensor, size: Sizes) -> None:
        super().__init__()
        self.words: nn.Module = WordTable(vectors, torch.tensor([0.3] * _HALF + [2.0] * _HALF))
        self.uses, self.kinds = nn.Embedding(_USES, _HALF), Linear(size["kinds"], _HALF)
        nn.init.normal_(self.uses.weight, std=0.1)
        self.layers = nn.ModuleList(Convolution(_HALF, 96, reach) for reach in (1, 2))
        self.detect = nn.Sequential(nn.LayerNorm(_HALF), Linear(_HALF, _WIDTH), nn.ReLU())

    def forward(self, batch: Batch) -> Tensor:
        words = self.words(batch["words"])
        tokens, bag = (words + batch["nudge"] if self.training else words).split(_HALF, -1)
        tokens = tokens + self.uses(batch["uses"]) + pick(self.kinds(batch["kinds"]), batch["token_lines"])
        for layer in self.layers:
            tokens = layer(tokens, batch["words"] > 0)
        bags = line_sums(bag, batch["sizes"]) / (batch["sizes"][..., None] + 3.0).sqrt()
        return torch.cat([line_sums(self.detect(tokens), batch["sizes"]).relu().log1p(), bags], -1)


class Context(nn.Module):
    """From lines to posts that know their thread, and to pairs of posts."""

    def __init__(self, size: Sizes) -> None:
        super().__init__()
        self.pool = nn.Sequential(nn.LayerNorm(_WIDTH), Linear(_WIDTH, HEADS + _GATES))
        self.about = Linear(size["posts"] + size["post_scores"] + size["usual"], _WIDTH)
        self.relate = nn.Sequential(Linear(2 * _links(size), _PAIR_WIDTH), nn.ReLU())
        self.layers = nn.ModuleList(Attention(_WIDTH, _PAIR_WIDTH) for _ in range(2))
        self.norm = nn.LayerNorm(_WIDTH)
        self.sides, self.between = Linear(_WIDTH, 4 * _PAIR_WIDTH), Linear(_PAIR_WIDTH, _PAIR_WIDTH)

    def forward(self, lines: Tensor, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        owns, count = owned_lines(batch), batch["posts"].shape[1]
        weights, gates = self.pool(lines).split([HEADS, _GATES], -1)
        weights = (weights.transpose(1, 2)[:, :, None] + (1 - owns[:, None]) * NEVER).softmax(-1)
        posts = (weights @ lines.unflatten(2, (HEADS, -1)).transpose(1, 2)).transpose(1, 2).flatten(2)
        usual = batch["usual"].float()[:, None].expand(-1, count, -1)
        posts = posts + self.about(torch.cat([batch["posts"], batch["post_scores"], usual], -1))
        # The gates choose the lines whose shared words matter, such as the one that tells what was done.
        gated = (batch["shared"][..., None] * gates.sigmoid()[:, :, None, None]).flatten(2)
        links = torch.cat([batch["pairs"], (owns @ gated).unflatten(2, (count, -1)).log1p()], -1)
        pairs = self.relate(torch.cat([links, links.transpose(1, 2)], -1))
        absent = (1 - is_post(batch))[:, None, :, None] * NEVER
        for layer in self.layers:
            posts = layer(posts, pairs, absent)
        posts = self.norm(posts)
        report, other, query, key = self.sides(posts).split(_PAIR_WIDTH, -1)
        pairs = report[:, :, None] + other[:, None] + query[:, :, None] * key[:, None] + self.between(pairs)
        return posts, pairs.relu(), links


class Network(nn.Module):
    def __init__(self, vectors: Tensor, example: Batch) -> None:
        super().__init__()
        size = {name: array.shape[-1] for name, array in example.items()}
        self.wording, self.context = Wording(vectors, size), Context(size)
        self.text = nn.Sequential(
            nn.LayerNorm(_WIDTH + _HALF), nn.Dropout(DROPOUT), Linear(_WIDTH + _HALF, _WIDTH), nn.Dropout1d(DROPOUT)
        )
        self.marks = Linear(size["kinds"] + size["cues"] + size["line_scores"] + size["rules"] + 3, _WIDTH)
        self.before, self.back = Convolution(_WIDTH, _WIDTH, 1), Linear(_WIDTH, _WIDTH)
        self.after = nn.ModuleList(Convolution(_WIDTH, _WIDTH, reach) for reach in (1, 2))
        self.norm = nn.LayerNorm(_WIDTH)
        self.verdict, self.nobody, self.roles = Linear(_WIDTH, 1), Linear(_WIDTH, 1), Linear(_WIDTH, size["roles"])
        self.credit, self.denial = Linear(_PAIR_WIDTH, 1), Linear(_PAIR_WIDTH, 1)
        self.credit_by_links = Linear(_links(size), 1)
        self.clauses, self.trust = Linear(_WIDTH, size["clauses"]), Linear(_WIDTH, 3)
        self.types, self.types_by_words = Linear(_WIDTH, size["rules"]), Linear(_WIDTH + _HALF, size["rules"])
        with torch.no_grad():
            self.types_by_words.weight *= 0.1
            self.credit_by_links.weight *= 0
            self.trust.bias.copy_(torch.tensor([5, 3.5, 1.5]))
            # Most answers are no.
            for head, odds in ((self.verdict, -2), (self.denial, -2), (self.clauses, -3), (self.types, -4.5)):
                head.bias.fill_(odds)

    def forward(self, batch: Batch) -> Batch:
        """Log-odds. In `credits`, a row is a report of success; column 0 is nobody, and the others are posts."""
        present, usual = batch["sizes"] > 0, batch["usual"].float()[:, None]
        is_rule, is_hint = (batch["rules"] == RULE).float(), (batch["rules"] == HINT).float()
        matches = [each.amax(-1, keepdim=True) for each in (is_rule, is_hint, (is_rule + is_hint) * usual)]
        marks = [batch["kinds"], batch["cues"].float(), batch["line_scores"], is_rule + is_hint / 2, *matches]
        wording = self.wording(batch)
        lines = self.before(self.text(wording) + self.marks(torch.cat(marks, -1)), present)
        posts, pairs, links = self.context(lines, batch)
        lines = lines + pick(self.back(posts), batch["owners"])
        for layer in self.after:
            lines = layer(lines, present)
        lines = self.norm(lines)
        by_rule, by_hint, by_error = self.trust(lines).split(1, -1)
        by_catalogue = is_rule * by_rule + is_hint * by_hint + usual * by_error

        _, is_own, is_opening, is_later = batch["pairs"][..., :4].unbind(-1)
        # Any later post of the writer's may take a success back.
        denials = softplus(self.denial(pairs)[..., 0]) * is_own * is_later
        # A reply credits neither the question, nor what someone else writes later.
        barred = (is_opening + is_later * (1 - is_own)) * (1 - is_opening.transpose(1, 2)) + 1 - is_post(batch)[:, None]
        # A name or a quotation is rare but telling, so it has a short and steep path.
        credits = (self.credit(pairs) + 5 * self.credit_by_links(links) * (1 - is_own[..., None]))[..., 0]
        return {
            "verdicts": self.verdict(posts)[..., 0] - denials.amax(-1),
            "credits": torch.cat([self.nobody(posts), credits + barred * NEVER], -1),
            "clauses": self.clauses(lines),
            "types": self.types(lines) + self.types_by_words(wording) + by_catalogue,
            "roles": self.roles(posts),
        }


def is_post(batch: Batch) -> Tensor:
    """As against padding."""
    return batch["pairs"][..., 0].amax(-1)
