"""Keep Python's cycle collector from rescanning the large libraries that a refresh imports."""

import gc


def collect_rarely() -> None:
    """For a process that is ours alone."""
    gc.set_threshold(50_000, 20, 20)
