"""Train a low-rank adapter for the pretrained encoder, which itself stays as it is."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
import torch
from tokenizers import Encoding, Padding, Tokenizer
from torch.nn import functional

from cuda_errors.resolve import solution, verdict
from cuda_errors.resolve.encoder import Pair
from cuda_errors.resolve.excerpts import is_english, solution_pair, verdict_pair
from cuda_errors.resolve.models import Models, sigmoid
from evaluation.examples import Example
from evaluation.fitting import Arrays

_RANK, _LAYERS, _ATTENTION_HEADS, _WIDTH = 16, 6, 12, 384
_EPOCHS, _TEXTS_A_BATCH, _RIVALS = 3, 24, 3


class Lesson(NamedTuple):
    """For `verdict` one text and whether it is one; for `solution` several, of which the first is right."""

    question: str
    pairs: list[Pair]
    target: float
    weight: float


class AdaptedEncoder(torch.nn.Module):
    """BERT's forward pass over the weights of the very file that `resolve` runs."""

    def __init__(self, model: onnx.ModelProto) -> None:
        super().__init__()
        self.fixed = {item.name: torch.tensor(onnx.numpy_helper.to_array(item)) for item in model.graph.initializer}
        nodes = [node for node in model.graph.node if node.op_type == "MatMul" and node.input[1] in self.fixed]
        self.matrices = {node.name: self.fixed[node.input[1]] for node in nodes}
        self.down = torch.nn.ParameterDict(
            {_key(n): torch.randn(len(w), _RANK) / len(w) ** 0.5 for n, w in self.matrices.items()}
        )
        self.up = torch.nn.ParameterDict({_key(n): torch.zeros(_RANK, w.shape[1]) for n, w in self.matrices.items()})
        self.heads = torch.nn.ParameterDict({name: torch.randn(_WIDTH) * 0.02 for name in ("verdict", "solution")})

    def forward(self, question: str, texts: list[Encoding]) -> torch.Tensor:
        ids, kinds, mask = (
            torch.tensor([getattr(t, name) for t in texts]) for name in ("ids", "type_ids", "attention_mask")
        )
        table = {
            name: self.fixed[f"embeddings.{name}_embeddings.weight"] for name in ("word", "token_type", "position")
        }
        x = self._norm(
            table["word"][ids] + table["token_type"][kinds] + table["position"][: ids.shape[1]], "embeddings"
        )
        x = functional.dropout(x, 0.1, self.training)
        for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
            parts = (self._dense(x, f"{layer}.attention.self.{name}") for name in ("query", "key", "value"))
            query, key, value = (part.unflatten(2, (_ATTENTION_HEADS, -1)).transpose(1, 2) for part in parts)
            seen = functional.scaled_dot_product_attention(query, key, value, mask[:, None, None].bool())
            x = self._norm(
                x + self._dense(seen.transpose(1, 2).flatten(2), f"{layer}.attention.output.dense"),
                f"{layer}.attention.output",
            )
            wide = functional.gelu(self._dense(x, f"{layer}.intermediate.dense"))
            x = self._norm(x + self._dense(wide, f"{layer}.output.dense"), f"{layer}.output")
        return ((x * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)) @ self.heads[question]

    def _dense(self, x: torch.Tensor, name: str) -> torch.Tensor:
        node = "/" + name.replace(".", "/").replace("layer/", "layer.") + "/MatMul"
        flat = x.flatten(0, 1)
        fixed = torch.addmm(self.fixed[f"{name}.bias"], flat, self.matrices[node])
        return torch.addmm(fixed, flat @ self.down[_key(node)], self.up[_key(node)]).unflatten(0, x.shape[:2])

    def _norm(self, x: torch.Tensor, name: str) -> torch.Tensor:
        scale, bias = (self.fixed[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, (_WIDTH,), scale, bias, 1e-12)

    def arrays(self) -> Arrays:
        sides = {
            f"{node}/{side}": getattr(self, side)[_key(node)].half()
            for node in self.matrices
            for side in ("down", "up")
        }
        return {name: tensor.detach().numpy() for name, tensor in (sides | dict(self.heads)).items()}


def train_adapter(examples: list[Example], unseen: list[Models], pretrained: list[Path]) -> Arrays:
    torch.manual_seed(0)
    chance = random.Random(0)
    model_file, tokenizer_file = pretrained
    model, tokenizer = AdaptedEncoder(onnx.load(model_file)), Tokenizer.from_file(str(tokenizer_file)).compile()
    epochs = [
        [lesson for each in examples for lesson in _lessons(each, unseen[each.label.fold], chance)]
        for _ in range(_EPOCHS)
    ]
    batches = [batch for lessons in epochs for batch in _batches(lessons, chance)]
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 5e-4, total_steps=len(batches), pct_start=0.08, anneal_strategy="linear", cycle_momentum=False
    )
    for step, batch in enumerate(batches):
        scores = model(
            batch[0].question,
            tokenizer.encode_batch([pair for lesson in batch for pair in lesson.pairs], padding=Padding()),
        )
        if batch[0].question == "verdict":
            targets = torch.tensor([lesson.target for lesson in batch])
            losses = functional.binary_cross_entropy_with_logits(scores, targets, reduction="none")
        else:
            losses = torch.stack(
                [-part.log_softmax(0)[0] for part in scores.split([len(each.pairs) for each in batch])]
            )
        optimiser.zero_grad()
        (losses * torch.tensor([lesson.weight for lesson in batch])).mean().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        schedule.step()
        if step % 50 == 0:
            print(f"adapter: step {step:,} of {len(batches):,}", flush=True)
    return model.arrays()


def _lessons(example: Example, models: Models, chance: random.Random) -> Iterator[Lesson]:
    """Chiefly what the small models find hard, since that is what the encoder will be asked."""
    thread, report = example.thread, example.report
    if example.label.state == "answer":
        return
    told = verdict.candidates(thread, by_asker=True)
    told = [post for post in told if is_english(post) and (not report or post.place <= report.place)]
    odds = sigmoid(models.verdict.scores([verdict.features(thread, post) for post in told])) if told else []
    for post, likely in zip(told, odds, strict=True):
        if post is report or chance.random() < 0.03 + 15 * likely:
            yield Lesson("verdict", [verdict_pair(post)], float(post is report), float(example.weight))
    if report and is_english(report) and example.solution in (posts := solution.candidates(thread, report)):
        scores = models.solution.scores(solution.features(thread, report, posts))
        rivals = [
            posts[n] for n in np.argsort(-scores) if posts[n] is not example.solution and scores[n] > scores.max() - 4
        ]
        if rivals:
            pairs = [solution_pair(report, post) for post in (example.solution, *rivals[:_RIVALS])]
            yield Lesson("solution", pairs, 1, float(example.weight))


def _batches(lessons: list[Lesson], chance: random.Random) -> list[list[Lesson]]:
    """Texts of like length go together, which saves the padding."""
    batches: list[list[Lesson]] = []
    for lesson in sorted(
        lessons, key=lambda each: (each.question, max(len(a + b) for a, b in each.pairs) * chance.uniform(1, 1.3))
    ):
        if (
            not batches
            or batches[-1][0].question != lesson.question
            or sum(len(x.pairs) for x in batches[-1]) >= _TEXTS_A_BATCH
        ):
            batches.append([])
        batches[-1].append(lesson)
    chance.shuffle(batches)
    return batches


def _key(node: str) -> str:
    return node.replace(".", "_")
