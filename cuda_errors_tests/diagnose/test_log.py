import gzip
import io
import random
import tracemalloc
from base64 import b32encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuda_errors import diagnose_text
from cuda_errors.catalog import Catalog
from cuda_errors.diagnose.log import WHOLE_BYTES, read_stream
from cuda_errors_tests.diagnose.pastes import ASSERT, OOM, TRACEBACK, collect_env


def read(data):
    return read_stream(io.BytesIO(data), Catalog())


def chatter(size, seed=0):
    """Lines that all differ in their letters, so that none is dropped as a repeat."""
    chance = random.Random(seed)
    return "".join(f"saved shard {b32encode(chance.randbytes(30)).decode()}\n" for _ in range(size // 61))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings(encoding):
    assert read(f"{OOM}\r\n".encode(encoding)).text == f"{OOM}\n"


def test_another_encoding_keeps_the_ascii():
    log = read(f"Größe überschritten\n{OOM}".encode("cp1252"))
    assert log.text.endswith(OOM)
    assert not log.is_binary


def test_colours_go_and_progress_bars_end_their_line():
    assert read(f" 5%|#\r 9%|##\r\x1b[31m{OOM}\x1b[0m".encode()).text == f" 5%|#\n 9%|##\n{OOM}"


def test_gzip_whole_joined_or_cut_off():
    packed = gzip.compress(b"one\n") + gzip.compress(OOM.encode())
    assert (read(packed).text, read(packed).notes) == (f"one\n{OOM}", ())
    assert read(packed[:-4]).text.endswith(OOM)
    assert "cut off" in read(packed[:-4]).notes[0]


def test_binary_is_told_apart():
    assert read(random.Random(0).randbytes(5000)).is_binary


@given(st.binary(max_size=300), st.sampled_from([b"", b"\xff\xfe", b"\x1f\x8b\x08"]))
def test_any_bytes_become_safe_text(data, start):
    assert not set(read(start + data).text) & set("\0\x1b\r\x07\x9b")


@pytest.mark.parametrize("before", [0, 500_000, (1 << 20) - 120, 2_000_000])
def test_the_error_and_the_environment_are_found_anywhere_in_a_long_log(before, tmp_path):
    middle = f"{TRACEBACK}{ASSERT}\n{chatter(100_000, 1)}{collect_env(gpu='RTX 5090')}"
    diagnosis = diagnose_text(chatter(before) + middle + chatter(2_000_000 - before, 2), home=tmp_path)
    assert [error.message for error in diagnosis.errors] == [ASSERT]
    assert [finding.code for finding in diagnosis.findings] == ["gpu_not_in_build"]


def test_a_flood_of_other_exceptions_does_not_push_the_known_error_out(tmp_path):
    names = ("".join(random.Random(seed).choices("ghijklmnop", k=8)) for seed in range(300))
    flood = "".join(f"ValueError: skipped {name}\n{chatter(1000, name)}" for name in names)
    diagnosis = diagnose_text(f"{flood}{OOM}\n{chatter(100_000)}", home=tmp_path)
    assert "cuda.out_of_memory" in [error.error_type for error in diagnosis.errors]


def test_past_a_flood_of_error_lines_known_messages_and_the_end_are_still_read(tmp_path):
    flood = chatter(300_000).replace("saved shard", "ValueError:")
    log = f"{flood}{OOM}\n{flood[:200_000].lower()}ZeroDivisionError: division by zero\n"
    diagnosis = diagnose_text(log, home=tmp_path)
    assert diagnosis.errors[0].message == OOM
    assert "ZeroDivisionError" in read(log.encode()).text
    assert "too many error lines" in diagnosis.notes[0]


@pytest.mark.parametrize("filler", [b"step 1234 loss 0.56\n", b"no line end anywhere"])
def test_memory_does_not_grow_with_the_log(filler, tmp_path):
    path = tmp_path / "train.log"
    path.write_bytes(filler * 1_000_000 + f" {OOM} ".encode() + filler * 1_000_000)
    tracemalloc.start()
    with path.open("rb") as file:
        log = read_stream(file, Catalog())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert OOM in log.text
    assert len(log.text) < WHOLE_BYTES
    assert peak < path.stat().st_size
