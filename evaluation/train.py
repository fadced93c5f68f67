"""Train every model of `cuda_errors.resolve`, and replace its weights.

python -m evaluation.train DATA [--home HOME] [--keep-adapter]
"""

import os
import tempfile
from pathlib import Path

import click
import numpy as np

from cuda_errors.resolve.encoder import ADAPTER, SETTING, Encoder, merge, pretrained_files
from cuda_errors.resolve.models import WEIGHTS, Models
from evaluation.adapter import train_adapter
from evaluation.blend import fit_blend
from evaluation.examples import corrected_tables, examples, training_tables
from evaluation.small_models import train_small_models

_BLENDING_FOLD = 0
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("data", type=_FOLDER)
@click.option("--home", type=_FOLDER, help="Also learn from the corrections that people made in this home.")
@click.option("--keep-adapter", is_flag=True, help="Train only the small models, and weigh the encoder anew.")
def main(data: Path, home: Path | None, keep_adapter: bool) -> None:
    sources = training_tables(data) + ([corrected_tables(home, data)] if home else [])
    labelled = [example for frames, labels in sources for example in examples(frames, labels)]
    click.echo(f"{len(labelled):,} labelled threads")
    *by_fold, final = train_small_models(labelled)
    unseen = [Models.from_arrays(arrays) for arrays in by_fold]
    pretrained = pretrained_files(os.environ.get(SETTING))
    taught = [example for example in labelled if example.label.fold != _BLENDING_FOLD]
    adapter = dict(np.load(ADAPTER)) if keep_adapter else train_adapter(taught, unseen, pretrained)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        np.savez(work / ADAPTER.name, **adapter)
        merge(pretrained, work / ADAPTER.name, work)
        held_back = [example for example in labelled if example.label.fold == _BLENDING_FOLD]
        adapter |= fit_blend(held_back, unseen[_BLENDING_FOLD], Encoder(work, work / ADAPTER.name))
    for name, arrays in (final | {ADAPTER.stem: adapter}).items():
        np.savez_compressed(WEIGHTS / f"{name}.npz", **arrays)
    click.echo(f"Wrote {WEIGHTS}")


if __name__ == "__main__":
    main()
