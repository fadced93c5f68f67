"""Start other processes for a test, and be sure that they end with it."""

import multiprocessing
import os
import resource
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil

from cuda_errors_tests import validations

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [f"cuda_errors.{name}" for name in ("pipeline.executor", "defs.assembly", "quality.validation", "extract.mentions")]
    + ["dagster._core.storage.sqlite_storage", "cuda_errors.report", "pygal"]
)


class Forked:
    """A command in a process and session of its own. It is forked from one that has imported the large libraries."""

    def __init__(self, *arguments, largest_file=None):
        reader, writer = _FORKS.Pipe(duplex=False)
        given = (list(map(str, arguments)), writer, largest_file, validations.folder)
        self.process = _FORKS.Process(target=_run, args=given)
        self.process.start()
        writer.close()
        self._output = os.fdopen(os.dup(reader.fileno()))

    def wait_for(self, text):
        assert any(text in line for line in self._output), f"it never said {text!r}"

    def finish(self):
        """Its exit status, and the rest of what it says."""
        with self._output:
            said = self._output.read()
        self.process.join()
        return self.process.exitcode, said


def _run(arguments, output, largest_file, validated):
    from cuda_errors.cli import main

    if validated:
        validations.keep_in(validated)
    os.setsid()
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output.fileno(), stream.fileno())
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if largest_file:
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
    main(arguments)


def survivors(session):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if os.getsid(process.pid) == session and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def running(command, **options):
    process = subprocess.Popen([str(part) for part in command], start_new_session=True, **options)
    try:
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(timeout=30)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def eventually(condition, what, seconds=300):
    """The limit only stops a hang; it is far above any real wait."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.25)
    return result
