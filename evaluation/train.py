"""Train every model of `cuda_errors.resolve`, and replace its weights.

python -m evaluation.train DATA [--home HOME]
"""

from pathlib import Path

import click
import numpy as np

from cuda_errors.resolve.models import WEIGHTS
from evaluation.examples import corrected_tables, examples, training_tables
from evaluation.labels import test_addresses
from evaluation.small_models import train_small_models

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("data", type=_FOLDER)
@click.option("--home", type=_FOLDER, help="Also learn from the corrections that people made in this home.")
def main(data: Path, home: Path | None) -> None:
    sources = training_tables(data) + ([corrected_tables(home, test_addresses(data))] if home else [])
    labelled = [example for frames, labels in sources for example in examples(frames, labels)]
    click.echo(f"{len(labelled):,} labelled threads")
    for name, arrays in train_small_models(labelled)[-1].items():
        np.savez_compressed(WEIGHTS / f"{name}.npz", **arrays)
    click.echo(f"Wrote {WEIGHTS}")


if __name__ == "__main__":
    main()
