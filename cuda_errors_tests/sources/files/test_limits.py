import gzip
import subprocess
import sys

import pytest

from cuda_errors.problems import UserError
from cuda_errors.sources import describe, limits
from cuda_errors_tests.sources.documents import FORUM, as_bytes, json_lines, outline, post, read, topic

MIB = limits.MIB
READ_UNDER_A_CAP = """
import pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))
from cuda_errors.problems import UserError
from cuda_errors.sources import read_file
try:
    for found in read_file(pathlib.Path(sys.argv[1]), site="forum.example"):
        print(getattr(found, "cause", type(found).__name__))
except UserError as error:
    print(error)
"""


def with_extra(text):
    return as_bytes(topic(9))[:-1] + b', "extra": ' + text + b"}"


def nested(depth):
    return with_extra(b"[" * (depth - 1) + b"]" * (depth - 1))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: nested(limits.MAX_NESTING + 1), "nested deeper"),
        (lambda: nested(100_000), "nested deeper"),
        (lambda: b'{"a":' * 200_000, "nested deeper"),
        (lambda: with_extra(b"[" + b"0," * limits.MAX_VALUES + b"0]"), "more values"),
        (lambda: with_extra(b'"' + b"x" * limits.MAX_RECORD_BYTES + b'"'), "larger than the limit of 32 MiB"),
        (lambda: as_bytes(topic(9, [post(1, cooked="x" * (limits.MAX_POST_CHARACTERS + 1))])), "longer than the limit"),
    ],
)
def test_a_record_past_a_limit_costs_only_itself(tmp_path, make, cause):
    found = read(tmp_path, json_lines([topic(1), make(), topic(2)]))
    assert outline(found) == [1, "bad", 2]
    assert cause in found[1].cause
    assert len(found[1].excerpt) <= limits.MAX_EXCERPT_BYTES


def test_records_at_the_limits_are_read(tmp_path):
    log = '[{\\", ' * (limits.MAX_POST_CHARACTERS // 6)
    assert outline(read(tmp_path, json_lines([nested(limits.MAX_NESTING), topic(2, [post(1, cooked=log)])]))) == [9, 2]


def test_fetched_bodies_have_the_same_limits():
    with pytest.raises(ValueError, match="nested deeper"):
        describe("discourse", FORUM, nested(5_000))


@pytest.mark.parametrize(("unit", "cause"), [(b"{}", "records in a row are bad"), (b"[]", "only brackets")])
def test_endless_junk_is_given_up(tmp_path, unit, cause):
    with pytest.raises(UserError, match=cause):
        read(tmp_path, b"[" + unit * 100_000)


def read_under_a_cap(path):
    command = [sys.executable, "-c", READ_UNDER_A_CAP, str(path)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the memory cap needs Linux")


@linux_only
@pytest.mark.parametrize(
    ("start", "unit", "cause"),
    [
        (b"", b"\0", "binary data"),
        (b'{"title": "', b"x", "expands more than the limit"),
        (b'{"title": ', b"{", "its end cannot be found"),
        (b'<posts><row Body="', b"x", "expands more than the limit"),
    ],
)
def test_a_gzip_bomb_is_refused_under_a_memory_cap(tmp_path, start, unit, cause):
    path = tmp_path / "bomb.json.gz"
    path.write_bytes(gzip.compress(b"[" * (unit == b"{") + start) + gzip.compress(unit * 8 * MIB) * 1024)
    assert cause in read_under_a_cap(path)[-1]


@linux_only
def test_a_record_larger_than_memory_is_passed_over(tmp_path):
    filler = gzip.compress(bytes(range(97, 123)) * (MIB // 3), compresslevel=1)
    start, end = json_lines([topic(1)]) + b'{"title": "', b'"}\n' + json_lines([topic(2)])
    path = tmp_path / "large.jsonl.gz"
    path.write_bytes(gzip.compress(start) + filler * 50 + gzip.compress(end))
    assert read_under_a_cap(path) == ["Record", limits.RECORD_TOO_LARGE, "Record"]
