"""Keep Python's cycle collector from rescanning the large libraries that a refresh imports."""

import atexit
import gc


def collect_rarely() -> None:
    """For a process that is ours alone."""
    gc.set_threshold(50_000, 20, 20)
    # The last collection, at exit, would take a second to free what the system frees anyway.
    atexit.register(gc.freeze)
