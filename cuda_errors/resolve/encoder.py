"""A pretrained MiniLM with our adapter on top. It is asked only about the cases that the small models find unclear."""

import hashlib
import logging
import os
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

import numpy as np
import platformdirs

from cuda_errors.problems import UserError
from cuda_errors.resolve.models import WEIGHTS, Floats

log = logging.getLogger(__name__)

SMALL, FULL = "small", "small+all-MiniLM-L6-v2"
SETTING = "CUDA_ERRORS_ENCODER"
"""A folder that holds the files of `REPOSITORY`, or `none`."""
REPOSITORY, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = ("onnx/model.onnx", "tokenizer.json")
ADAPTER = WEIGHTS / "adapter.npz"
Pair = tuple[str, str]


class Encoder:
    def __init__(self, folder: Path, adapter: Path = ADAPTER) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._heads = {name: weights for name, weights in np.load(adapter).items() if "/" not in name}

    def review(self, question: str, pairs: list[Pair], scores: Floats) -> Floats:
        """Blend the small model's log-odds for some candidates with the encoder's, for `verdict` or `solution`."""
        keep, add, shift = self._heads[f"{question}.blend"]
        return keep * scores + add * self.scores(question, pairs) + shift

    def scores(self, question: str, pairs: list[Pair]) -> Floats:
        return np.array([self._read(pair) @ self._heads[question] for pair in pairs])

    def _read(self, pair: Pair) -> Floats:
        # One text at a time: int8 scales by the whole batch, so a text's result would depend on its neighbours.
        tokens = self._tokenizer.encode(pair, padding=None)
        ids, kinds = np.array([tokens.ids], np.int64), np.array([tokens.type_ids], np.int64)
        [states] = self._session.run(
            None, {"input_ids": ids, "token_type_ids": kinds, "attention_mask": np.ones_like(ids)}
        )
        return states[0].mean(axis=0)


def reader_name() -> str:
    """The model that reads threads on this machine. The encoder is fetched once; without it the small models do."""
    if os.environ.get(SETTING, "").lower() == "none":
        return SMALL
    return FULL if _prepared(os.environ.get(SETTING)) else SMALL


@cache
def encoder_of(reader: str) -> Encoder | None:
    if reader == SMALL:
        return None
    if (folder := _prepared(os.environ.get(SETTING))) is None:
        raise UserError(
            f"This worker cannot get {REPOSITORY}, which the build reads with. Set {SETTING} to its folder."
        )
    return Encoder(folder)


def pretrained_files(named: str | None) -> list[Path]:
    if named:
        paths = [Path(named).expanduser() / name for name in FILES]
        if missing := next((path for path in paths if not path.is_file()), None):
            raise UserError(f"{missing}: no such file. {SETTING} names a copy of {REPOSITORY}, or is `none`.")
        return paths
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download

    return [Path(hf_hub_download(REPOSITORY, name, revision=REVISION)) for name in FILES]


@cache
def _prepared(named: str | None) -> Path | None:
    """The user's cache of the pretrained model with the adapter merged in, in 8 bits."""
    key = hashlib.sha256(ADAPTER.read_bytes() + version("onnxruntime").encode()).hexdigest()[:16]
    folder = platformdirs.user_cache_path("cuda-errors") / f"encoder-{key}"
    if not (folder / "tokenizer.json").is_file():
        try:
            merge(pretrained_files(named), ADAPTER, folder)
        except OSError as error:
            cause = str(error).splitlines()[0]
            log.warning("Reading with the small models alone, which are less exact: no %s (%s)", REPOSITORY, cause)
            return None
    return folder


def merge(pretrained: list[Path], adapter_file: Path, folder: Path) -> None:
    import onnx
    from onnxruntime.quantization import quant_utils, quantize_dynamic

    model_file, tokenizer_file = pretrained
    model, adapter = onnx.load(model_file), np.load(adapter_file)
    weights = {tensor.name: tensor for tensor in model.graph.initializer}
    for node in model.graph.node:
        if f"{node.name}/down" in adapter:
            tensor = weights[node.input[1]]
            change = adapter[f"{node.name}/down"].astype(np.float32) @ adapter[f"{node.name}/up"].astype(np.float32)
            tensor.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(tensor) + change, tensor.name))
    quant_utils.add_pre_process_metadata(model)  # or it advises users to do so
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as work:
        # Seven bits, since processors without VNNI overflow at eight.
        quantize_dynamic(model, Path(work, "model.onnx"), ["MatMul"], per_channel=True, reduce_range=True)
        Path(work, "tokenizer.json").write_bytes(tokenizer_file.read_bytes())
        for name in ("model.onnx", "tokenizer.json"):
            Path(work, name).replace(folder / name)
