"""Map a function over batches: in this process, in local worker processes, or on a Dask cluster.

Workers import this module before anything else, so it must not import Polars.
"""

import atexit
import gc
import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import islice, starmap
from typing import Any, TypeVar

from cuda_errors.pipeline import versions
from cuda_errors.problems import UserError

log = logging.getLogger(__name__)

R = TypeVar("R")
Arguments = tuple[Any, ...]

_MOST_DEFAULT_WORKERS = 8
_MOST_RESTARTS = 2
_ONE_AT_A_TIME = threading.Lock()


def map_batches(
    work: Callable[..., R], batches: Iterable[Arguments], *, count: int, workers: int | None, scheduler: str | None
) -> Iterator[R]:
    """Results in the batches' order. Only a few batches are in memory at once."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    processes = min(count, workers or min(cores, _MOST_DEFAULT_WORKERS))
    if processes <= 1 and not scheduler:
        yield from starmap(work, batches)
        return
    waiting = iter(batches)
    unfinished: deque[Arguments] = deque()
    task = partial(_run, versions.of_code("**/*.py"), work)
    for attempt in range(_MOST_RESTARTS + 1):
        if attempt:
            log.warning("A worker was killed; its batches run again")
        with suppress(BrokenExecutor), ExitStack() as stack:
            if scheduler:
                executor, size = stack.enter_context(_dask_cluster(scheduler))
            else:
                executor, size = stack.enter_context(process_pool(processes)), processes
            futures = deque(executor.submit(task, *arguments) for arguments in unfinished)
            while True:
                for arguments in islice(waiting, max(0, size + 2 - len(futures))):
                    unfinished.append(arguments)
                    futures.append(executor.submit(task, *arguments))
                if not futures:
                    return
                yield futures.popleft().result()
                unfinished.popleft()
    raise UserError("Workers keep being killed, perhaps for want of memory. Try fewer --workers.")


def _run(code_digest: str, work: Callable[..., R], *arguments: Any) -> R:
    if code_digest != versions.of_code("**/*.py"):
        raise UserError("A worker has another version of cuda-errors or a library. Install the same on every machine.")
    # A Dask worker may have several threads, and they would share one spaCy pipeline.
    with _ONE_AT_A_TIME:
        return work(*arguments)


def process_pool(size: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), initializer=_prepare_worker)


def collect_rarely() -> None:
    """Keep the cycle collector from rescanning the large libraries, in a process that is ours alone."""
    gc.set_threshold(50_000, 20, 20)
    # The last collection, at exit, would take a second to free what the system frees anyway.
    atexit.register(gc.freeze)


def _prepare_worker() -> None:
    os.environ.update(POLARS_MAX_THREADS="1", OPENBLAS_NUM_THREADS="1")
    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A worker would otherwise wait for ever on its queue after the refresh is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _dask_cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        import distributed
    except ImportError as error:
        raise UserError("--scheduler needs Dask: install cuda-errors with its `dask` extra.") from error
    with ExitStack() as stack:
        try:
            client = stack.enter_context(distributed.Client(address, timeout=15, set_as_default=False))
            client.wait_for_workers(1, timeout=60)
        except (OSError, ValueError) as error:
            raise UserError(f"--scheduler {address}: no Dask scheduler with a worker answers there: {error}") from error
        try:
            yield client.get_executor(pure=False), 2 * len(client.nthreads())
        except (distributed.KilledWorker, CancelledError) as error:
            raise UserError(f"--scheduler {address}: the cluster lost a batch: {error}") from error
