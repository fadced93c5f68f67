"""Fit the network to the labels, and its chances to threads that it did not learn from."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, pad
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from cuda_errors.resolve.inputs import UNKNOWN_WORD
from evaluation.layers import Batch
from evaluation.network import NEVER, WORD_WIDTH, Network, is_post

EPOCHS = 8
_SHARES = {"verdicts": 0.8, "credits": 0.7, "solution": 0.4, "clauses": 0.4, "types": 0.3, "fixes": 0.3, "roles": 0.12}
_RATE, _NUDGE = 3e-3, 4.5


class Calibration(NamedTuple):
    scale: Tensor
    shift: Tensor
    sharpness: Tensor

    def apply(self, found: Batch) -> Batch:
        credits = (found["credits"] * self.sharpness).where(found["credits"] > NEVER / 2, NEVER)
        return found | {"verdicts": found["verdicts"] * self.scale + self.shift, "credits": credits}


def losses(found: Batch, batch: Batch) -> Batch:
    # The asker's posts compete with there being no report of success; and so do everyone else's.
    is_asker = batch["posts"][..., 0]
    sides, verdicts = torch.stack([is_asker, is_post(batch) - is_asker], 1), found["verdicts"][:, None]
    all_odds = pad(verdicts + (1 - sides) * NEVER, (1, 0)).logsumexp(-1)
    credits = found["credits"].log_softmax(-1) * (found["credits"] > NEVER / 2)
    each = {
        "verdicts": all_odds - (verdicts * sides * batch["verdicts"][:, None]).sum(-1),
        "credits": -(credits * batch["credits"]).sum(-1),
    }
    each |= {"solution": _solution_loss(found, batch), "fixes": _fixes_loss(found, batch)}
    for name in ("clauses", "types", "roles"):
        loss = binary_cross_entropy_with_logits(found[name], batch[name], reduction="none")
        each[name] = loss.sum(-1) if name == "types" else loss
    return {name: (loss * batch[f"{name}_weights"]).sum() for name, loss in each.items()}


def _solution_loss(found: Batch, batch: Batch) -> Tensor:
    """The credit from all the asker's posts together, as it is counted in use: any of them may pass for the report."""
    reports = pad(found["verdicts"] + (1 - batch["posts"][..., 0]) * NEVER, (1, 0)).softmax(-1)[:, None, 1:]
    chances = (reports @ found["credits"].softmax(-1))[:, 0]
    return -((chances * batch["solution"]).sum(-1, keepdim=True) + 1e-4).log()


def _fixes_loss(found: Batch, batch: Batch) -> Tensor:
    """A label gives types for the thread. In use, each clause of the solution and the report adds to their chance."""
    worked = found["clauses"][..., 2].sigmoid() * batch["telling"]
    log_absent = (-0.999 * worked[..., None] * found["types"].sigmoid()).log1p().sum(1)
    return -torch.where(batch["fixes"] > 0, (1.001 - log_absent.exp()).log(), log_absent)


def fit(network: Network, batches: list[Batch]) -> Iterator[Network]:
    """After each epoch, the moving average of the weights."""
    table = set(network.wording.words.parameters())
    groups = [{"params": [each for each in network.parameters() if (each in table) == side]} for side in (True, False)]
    groups[0]["lr"] = 3 * _RATE
    optimiser = torch.optim.AdamW(groups, _RATE, betas=(0.9, 0.98), weight_decay=0.1, fused=True)
    steps = EPOCHS * len(batches)
    # The rate stays high: as it nears zero, the network learns its threads by heart. The average does the settling.
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda n: min(n / steps / 0.03, 1, (1.25 - n / steps) / 0.6)
    )
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.9985)).eval()
    for _ in range(EPOCHS):
        for batch in (batches[place] for place in torch.randperm(len(batches))):
            optimiser.zero_grad()
            _add_gradients(network, _partly_hidden(batch))
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1, foreach=True)
            optimiser.step()
            schedule.step()
            average.update_parameters(network)
        yield average.module


def _add_gradients(network: Network, batch: Batch) -> None:
    """Of the threads, and of the same with their words nudged the most misleading way (Miyato and others, 2017)."""

    def learn(nudge: Tensor) -> None:
        found = network(batch | {"nudge": nudge})
        sum(_SHARES[name] * loss for name, loss in losses(found, batch).items()).backward()

    unmoved = torch.zeros(*batch["words"].shape, WORD_WIDTH, requires_grad=True)
    learn(unmoved)
    learn(_NUDGE * torch.nn.functional.normalize(unmoved.grad, dim=(1, 2)))


def _partly_hidden(batch: Batch) -> Batch:
    """Some threads lose their cues or rules, and some words are unknown, so that the network leans on no one sign."""
    keep = torch.rand(2, len(batch["words"]), 1, 1) > 0.2
    words = batch["words"].where(torch.rand(batch["words"].shape) > 0.12, batch["words"].clamp(max=UNKNOWN_WORD))
    return batch | {"cues": batch["cues"] * keep[0], "rules": batch["rules"] * keep[1], "words": words}


@torch.no_grad()
def total_losses(network: Network, batches: list[Batch]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for batch in batches:
        totals.update(losses(network(batch), batch))
    return {name: round(float(total)) for name, total in totals.items()}


def calibrate(network: Network, batches: list[Batch]) -> Calibration:
    with torch.no_grad():
        outputs = list(map(network, batches))
    calibration = Calibration(*(torch.tensor(value, requires_grad=True) for value in (1.0, 0.0, 1.0)))
    optimiser = torch.optim.LBFGS(calibration, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        each = [losses(calibration.apply(found), batch) for found, batch in zip(outputs, batches, strict=True)]
        total = sum(its["verdicts"] + its["credits"] for its in each)
        total.backward()
        return total

    optimiser.step(loss)
    return Calibration(*(number.detach() for number in calibration))
