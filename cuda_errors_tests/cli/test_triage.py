import csv
import gzip
import json

import pytest
from click.testing import CliRunner

from cuda_errors.catalog import Catalog
from cuda_errors.cli import main
from cuda_errors.diagnose import triage
from cuda_errors_tests.diagnose.pastes import OOM

ECC = "hostname: gpu-07\n[rank2]: RuntimeError: CUDA error: uncorrectable ECC error encountered\n"
STEPS = " 5%|#\r 9%|##\rstep 1 loss 2.0\r\n" * 40_000
LOGS = {
    "1.out": f"{STEPS}[rank3]: {OOM}\n{'waiting' * 9000}\nRoot Cause:\n  host : gpu-17\n  rank : 3\n".encode(),
    "2.out": ECC.encode("utf-16"),
    "3.out.gz": gzip.compress(ECC.encode()),
    "4.out": b"step 1 loss 2.0\nTraining completed.\n",
    "5.out": b"",
    "6.safetensors": (80).to_bytes(8, "little") + bytes(range(256)) * 9,
    ".hidden": b"",
}


@pytest.fixture(scope="module")
def jobs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("jobs")
    for name, data in LOGS.items():
        (folder / name).write_bytes(data)
    return folder


def run(jobs, *arguments):
    return CliRunner().invoke(main, ["triage", "--home", str(jobs / ".home"), *map(str, arguments)])


def test_each_log_gets_a_row_and_a_bad_file_stops_nothing(jobs):
    result = run(jobs, "missing.out", jobs, "--format", "json")
    rows = json.loads(result.stdout)
    assert list(rows[0]) == ["file", "line", "error_type", "signature_id", "message", "rank", "host", "action"]
    assert [(row["line"], row["error_type"], row["rank"], row["host"], row["action"]) for row in rows] == [
        (None, None, None, None, "unknown"),
        (40_001, "cuda.out_of_memory", 3, "gpu-17", "fix_job"),
        *[(2, "cuda.ecc", 2, "gpu-07", "check_node")] * 2,
        (None, None, None, None, "none"),
        *[(None, None, None, None, "unknown")] * 2,
    ]
    assert (result.exit_code, rows[0]["message"]) == (0, "cannot be read: No such file or directory")


def test_the_table_groups_by_cause_and_names_the_failing_host(jobs):
    output = run(jobs, jobs).stdout
    parts = ("2 logs  Uncorrectable ECC", "Drain", "GPU out of memory", "1.out:40001", "node faults\n  gpu-07 (2 logs)")
    assert sorted(parts, key=output.index) == list(parts)


def test_csv_keeps_a_formula_as_text(jobs):
    header, row = csv.reader(run(jobs, "=1+1", "--format", "csv").stdout.splitlines())
    assert (header[0], row[0], row[-1]) == ("file", "'=1+1", "unknown")


@pytest.mark.parametrize(("action", "status"), [("check_node", 1), ("retry", 0), ("typo", 2)])
def test_fail_on(jobs, action, status):
    assert run(jobs, jobs / "2.out", "--fail-on", action).exit_code == status


def test_workers_give_the_same_rows_in_the_same_order(jobs):
    files = [jobs / "2.out", jobs / "4.out"]
    assert list(triage.triage(files * 30, Catalog())) == list(triage.triage(files, Catalog())) * 30
