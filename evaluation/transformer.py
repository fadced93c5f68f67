"""Fine-tune a pretrained encoder to tell, from one post alone, whether it reports success."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoModel, AutoTokenizer

from cuda_errors.resolve.inputs import UNKNOWN_WORD, Arrays, word_ids
from cuda_errors.resolve.second_reader import spoken_words
from evaluation.batches import padded
from evaluation.examples import Example
from evaluation.export import write_model
from evaluation.layers import Batch
from evaluation.network import NEVER
from evaluation.targets import post_targets
from evaluation.vocabulary import common_words

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS = 3
_POSTS_AT_ONCE, _RATE = 24, 1.3e-4
_WRITTEN_SHARE = 0.4
"""Of the written posts, those that an epoch has. They are many, and easier than real ones."""


class Transformer(nn.Module):
    """It reads whole words, so it needs no tokenizer. Each starts from the mean of its pieces' vectors."""

    def __init__(self, name: str, words: list[str], roles: int) -> None:
        super().__init__()
        options = {"attention_probs_dropout_prob": 0, "attn_implementation": "eager"}
        model, tokenizer = AutoModel.from_pretrained(name, **options), AutoTokenizer.from_pretrained(name)
        pieces = tokenizer([tokenizer.pad_token, tokenizer.unk_token, *words], add_special_tokens=False)["input_ids"]
        table = model.get_input_embeddings().weight.detach()
        vectors = torch.stack([table[each or [tokenizer.unk_token_id]].mean(0) for each in pieces])
        self.words = nn.Embedding.from_pretrained(vectors, freeze=False)
        self.ends = nn.Parameter(table[[tokenizer.cls_token_id, tokenizer.sep_token_id]])
        model.set_input_embeddings(None)
        self.places, self.layers = model.embeddings, model.encoder.layer
        self.heads = nn.Linear(table.shape[1], 1 + roles)
        nn.init.constant_(self.heads.bias, -0.5)

    def answers(self, words: Tensor) -> Tensor:
        """For each word its share of the log-odds: that its clause tells of success, then its post's roles."""
        ends = self.ends.expand(words.shape[0], -1, -1)
        states = self.places(inputs_embeds=torch.cat([ends[:, :1], self.words(words), ends[:, 1:]], 1))
        absent = nn.functional.pad((words == 0) * NEVER, (1, 1))[:, None, None] if self.training else None
        for layer in self.layers:
            states = layer(states, absent)
        return 3 * self.heads(states[:, 1:-1])

    def forward(self, words: Tensor) -> Tensor:
        return self.answers(words)[..., 1].mean(1)


def train_second_reader(examples: list[Example], name: str, path: Path) -> Iterator[float]:
    """Yields the loss of each epoch."""
    torch.manual_seed(0)
    words = common_words({each for post in e.thread.posts[1:] for each, _ in spoken_words(post)} for e in examples)
    posts = _posts(examples, word_ids(words))
    model, chance = Transformer(name, words, len(posts[0][0]["roles"])).train(), random.Random(0)
    epochs = [_batches(posts, chance) for _ in range(EPOCHS)]
    steps = sum(map(len, epochs))
    optimiser = torch.optim.AdamW(model.parameters(), _RATE, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min(n / steps / 0.08, 1 - n / steps))
    for batches in epochs:
        total = 0.0
        for batch in batches:
            optimiser.zero_grad()
            (loss := _loss(model, batch)).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            schedule.step()
            total += loss.item()
        yield total
    write_model(model, {"words": batch["words"][:1]}, {"words": "T"}, ("log_odds",), {"words": words}, path)


def _posts(examples: list[Example], ids: dict[str, int]) -> list[tuple[Arrays, bool]]:
    """Each text that an asker or a witness replied, once, and whether it is model-written."""
    posts = {}
    for example in examples:
        for post in example.thread.posts[1:]:
            if (post.is_asker or post is example.report) and (words := spoken_words(post)):
                arrays = post_targets(example, post, [clause for _, clause in words])
                arrays["words"] = np.array([ids.get(each, UNKNOWN_WORD) for each, _ in words])
                if arrays["roles_weights"].any():
                    posts.setdefault(post.text, (arrays, example.label.is_written))
    return list(posts.values())


def _batches(posts: list[tuple[Arrays, bool]], chance: random.Random) -> list[Batch]:
    drawn = [arrays for arrays, is_written in posts if not is_written or chance.random() < _WRITTEN_SHARE]
    drawn.sort(key=lambda arrays: len(arrays["words"]) + 4 * chance.random())
    batches = [padded(drawn[start : start + _POSTS_AT_ONCE]) for start in range(0, len(drawn), _POSTS_AT_ONCE)]
    return chance.sample(batches, len(batches))


def _loss(model: Transformer, batch: Batch) -> Tensor:
    answers, present = model.answers(batch["words"]), (batch["words"] > 0)[..., None]
    found = {
        "roles": (answers[..., 1:] * present).sum(1) / present.sum(1),
        "success": (batch["means"] @ answers[..., :1])[..., 0],
    }
    return sum(
        binary_cross_entropy_with_logits(odds, batch[name], batch[f"{name}_weights"], reduction="sum")
        for name, odds in found.items()
    )
