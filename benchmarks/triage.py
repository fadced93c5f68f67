"""Time `triage` on invented job logs, and check its rows.

python -m benchmarks.triage [--logs 1000] [--megabytes 1] [--varied 0.1]
"""

import argparse
import json
import random
import sys
import tempfile
import time
from pathlib import Path

import psutil

ENDINGS = {
    "cuda.out_of_memory": "[rank3]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.",
    "scheduler.time_limit": "slurmstepd: error: *** JOB 7 ON gpu-04 CANCELLED AT 03:00:12 DUE TO TIME LIMIT ***",
    "cuda.ecc": "[rank5]: RuntimeError: CUDA error: uncorrectable ECC error encountered",
    "nccl.timeout": "[rank1]: Watchdog caught collective operation timeout: WorkNCCL(SeqNum=907, OpType=ALLREDUCE)",
    None: "Training completed.",
}
WORDS = "the model wrote about a river in spring and why its tokens drift when one prompt grows too long".split()  # noqa: SIM905


def body(size: int, varied: float, chance: random.Random) -> str:
    """Step lines, and a share of sampled sentences, no two of which are alike."""
    lines = ["torch 2.8.0+cu128 on NVIDIA H100\n"]
    while size > 0:
        if chance.random() < varied:
            lines.append(f"sample: {' '.join(chance.choices(WORDS, k=12))}\n")
        else:
            lines.append(f"[2026-02-11 02:10:11] step {len(lines)} | loss {chance.random():.4f} | lr 3.0e-4\n")
        size -= len(lines[-1])
    return "".join(lines)


def memory_in_use(process: psutil.Process) -> int:
    try:
        return sum(member.memory_info().rss for member in (process, *process.children(recursive=True)))
    except psutil.Error:
        return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--logs", type=int, default=1000)
    parser.add_argument("--megabytes", type=float, default=1)
    parser.add_argument("--varied", type=float, default=0.1, help="the share of lines that never repeat")
    args = parser.parse_args()
    chance = random.Random(0)
    bodies = [body(int(args.megabytes * 1e6), args.varied, chance) for _ in range(10)]
    expected = chance.choices(list(ENDINGS), k=args.logs)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        for number, error_type in enumerate(expected):
            Path(folder, f"{number:06}.out").write_text(f"{chance.choice(bodies)}{ENDINGS[error_type]}\n")
        command = [sys.executable, "-m", "cuda_errors", "triage", folder, "--format", "json", "--home", f"{folder}/h"]
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=output)
        while process.poll() is None:
            peak = max(peak, memory_in_use(process))
            time.sleep(0.2)
        seconds = time.perf_counter() - start
        output.seek(0)
        right = sum(row["error_type"] == wanted for row, wanted in zip(json.load(output), expected, strict=True))
    print(
        f"{args.logs} logs of {args.megabytes} MB: {seconds:.1f} s, {peak / 1e6:.0f} MB in all processes, {right} right"
    )


if __name__ == "__main__":
    main()
