"""Great Expectations is half of a small refresh, and many tests build the same rows. Each frame is validated once."""

import hashlib
import os
import pickle
from contextlib import suppress
from functools import cache
from pathlib import Path

folder = None


def keep_in(place):
    """Outcomes are kept in files, so that all the processes of one test run can share them."""
    from cuda_errors.quality import checks

    global folder
    folder, start = place, checks.start_validating

    def start_if_new(name, frame, *rules):
        key = repr((name, frame.schema, sorted(map(repr, frame.to_pylist())), rules))
        path = Path(place, hashlib.sha256(key.encode()).hexdigest())
        if path.exists():
            return lambda: pickle.loads(path.read_bytes())
        outcome = start(name, frame, *rules)
        return cache(lambda: _kept(path, outcome()))

    checks.start_validating = start_if_new


def _kept(path, outcome):
    partial = path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):  # some tests cap the size of files
        partial.write_bytes(pickle.dumps(outcome))
        partial.replace(path)
    return outcome
