"""Kill a refresh with SIGKILL at seeded moments, and check each time what the tests check for a few.

Run from the checkout: python -m benchmarks.crashes [--moments 50] [--seed 0]
"""

import argparse
import random
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from cuda_errors_tests.pipeline.crashes import Behind


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moments", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    moments, chance = given.moments, random.Random(given.seed)
    left: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        behind = Behind(Path(scratch), threads=1200)
        for moment in range(moments):
            # One moment in each equal stretch of the run, so that every stage is hit.
            fraction = (moment + chance.random()) / moments
            home = behind.copy(Path(scratch) / "home")
            warehouse = behind.kill_after(home, fraction)
            shutil.rmtree(home)
            left[warehouse] += 1
            print(f"killed at {fraction:4.0%} of {behind.seconds:.0f} s: {warehouse} warehouse, recovered", flush=True)
    print(f"{moments} kills left the old warehouse {left['old']} times and the new one {left['new']}; all recovered")


if __name__ == "__main__":
    main()
