"""Kill a refresh with SIGKILL at seeded moments, and check each time what the tests check for a few.

Run from the checkout: python -m benchmarks.crashes [--moments 50] [--seed 0]
"""

import argparse
import random
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path

from cuda_errors_tests.homes import cli, topic, write_topics
from cuda_errors_tests.pipeline.crashes import Behind


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moments", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    moments, chance = given.moments, random.Random(given.seed)
    left: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        cli("refresh", folder / "old", write_topics(folder / "old.json", [topic(n) for n in range(1, 13)]))
        behind = Behind(folder, folder / "old", threads=1159)
        refresh, started = behind.start(behind.copy(folder / "timed")), time.monotonic()
        refresh.finish()
        seconds = time.monotonic() - started
        for moment in range(moments):
            # One moment in each equal stretch of the run, so that every stage is hit.
            fraction = (moment + chance.random()) / moments
            home = behind.copy(folder / "home")
            refresh = behind.start(home)
            refresh.process.join(seconds * fraction)
            warehouse = behind.kill(refresh, home)
            shutil.rmtree(home)
            left[warehouse] += 1
            print(f"killed at {fraction:4.0%} of {seconds:.0f} s: {warehouse} warehouse, recovered", flush=True)
    print(f"{moments} kills left the old warehouse {left['old']} times and the new one {left['new']}; all recovered")


if __name__ == "__main__":
    main()
