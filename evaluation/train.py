"""Train the two readers of `cuda_errors.resolve`, and replace their weights.

python -m evaluation.train DATA [--home HOME] [--only first|second] [--vectors MODEL]... [--encoder MODEL]
"""

from pathlib import Path

import click
import torch

from cuda_errors.resolve.reader import MODEL
from cuda_errors.resolve.second_reader import SECOND_MODEL
from evaluation.batches import in_batches, padded
from evaluation.examples import Example, corrected_tables, examples, training_tables
from evaluation.export import TrainedReader, export
from evaluation.fitting import calibrate, fit, total_losses
from evaluation.labels import test_addresses
from evaluation.lexicon import fit_lexicons
from evaluation.network import Network
from evaluation.targets import targets
from evaluation.transformer import ENCODER, train_second_reader
from evaluation.vocabulary import PRETRAINED, make_encoder, word_vectors

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("data", type=_FOLDER)
@click.option("--home", type=_FOLDER, help="Also learn from the corrections that people made in this home.")
@click.option("--only", type=click.Choice(["first", "second"]), help="Leave the other reader as it is.")
@click.option("--vectors", multiple=True, default=PRETRAINED, help="A model's name or folder, for its word vectors.")
@click.option("--encoder", default=ENCODER, help="The name or folder of a BERT model, for the second reader.")
def main(data: Path, home: Path | None, only: str | None, vectors: tuple[str, ...], encoder: str) -> None:
    sources = training_tables(data) + ([corrected_tables(home, test_addresses(data))] if home else [])
    labelled = [example for frames, labels in sources for example in examples(frames, labels)]
    click.echo(f"{len(labelled):,} labelled threads")
    if only != "second":
        _train_first_reader(labelled, vectors)
    if only != "first":
        for loss in train_second_reader(labelled, encoder, SECOND_MODEL):
            click.echo(f"The second reader's loss: {loss:.0f}")
        click.echo(f"Wrote {SECOND_MODEL}")


def _train_first_reader(labelled: list[Example], vectors: tuple[str, ...]) -> None:
    torch.manual_seed(0)
    encoder = make_encoder(labelled)
    pretrained = word_vectors(encoder, vectors)
    threads = [encoder.encode(each.thread, each.thread.posts) | targets(each, encoder.fixes) for each in labelled]
    lexicons = fit_lexicons(threads, [each.label.fold for each in labelled], len(pretrained) + len(encoder.pairs))
    learned, held_out = [], []
    for example, thread in zip(labelled, threads, strict=True):
        thread |= {name: rows[0].numpy() for name, rows in lexicons[example.label.fold](padded([thread])).items()}
        (held_out if example.label.is_for_calibration else learned).extend([thread] * example.repeats)
    batches, checks = in_batches(learned), in_batches(held_out)
    for network in fit(Network(pretrained, batches[0]), batches):
        click.echo(f"Losses on {len(held_out)} threads held out: {total_losses(network, checks)}")
    export(TrainedReader(lexicons[-1], network, calibrate(network, checks)), encoder, checks[len(checks) // 2], MODEL)
    click.echo(f"Wrote {MODEL}")


if __name__ == "__main__":
    main()
