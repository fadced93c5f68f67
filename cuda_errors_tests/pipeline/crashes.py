"""A home that is one refresh behind, to crash on its way forward. Shared with benchmarks/crashes.py."""

import os
import re
import shutil
import subprocess
import time
from collections import Counter
from contextlib import suppress

import psutil

from cuda_errors_tests.homes import COMMAND, cli, tables, topic, write_topics
from cuda_errors_tests.processes import eventually

_VARYING = re.compile(r"\d{8}T\d{6}-\w+|[0-9a-f]{8,}(-[0-9a-f]{8})?")


class Behind:
    def __init__(self, folder):
        self._template, self.clean = folder / "template", folder / "clean"
        cli("refresh", self._template, write_topics(folder / "old.json", [topic(n) for n in range(1, 60)]))
        # More than one batch, so that worker processes are running too.
        topics = [topic(n, "Reduce the batch size.", "That worked!", day=n % 500) for n in range(40, 1200)]
        self.dump = write_topics(folder / "new.json", topics)
        self.old = tables(self._template)
        started = time.monotonic()
        assert self.start(self.copy(self.clean)).wait() == 0
        self.seconds = time.monotonic() - started
        self.new = tables(self.clean)

    def copy(self, home):
        return shutil.copytree(self._template, home)

    def start(self, home, **options):
        command = [*COMMAND, "refresh", "--home", home, self.dump, "--workers", "2"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, start_new_session=True, text=True, **quiet | options)

    def kill_after(self, home, fraction):
        """SIGKILL the main process alone, so that its workers have to notice. Returns which warehouse was left."""
        refresh = self.start(home)
        with suppress(subprocess.TimeoutExpired):
            refresh.wait(timeout=self.seconds * fraction)
        refresh.kill()
        refresh.wait()
        eventually(lambda: not _survivors(refresh.pid), "the workers to exit")
        return self.assert_recovers(home)

    def assert_recovers(self, home):
        left = tables(home)
        assert left in (self.old, self.new)
        cli("refresh", home, self.dump, "--workers", 1)
        assert tables(home) == self.new
        assert _kinds_of_file(home) == _kinds_of_file(self.clean)
        assert len(list((home / "search").iterdir())) <= 2
        return "old" if left == self.old else "new"


def _survivors(session):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if os.getsid(process.pid) == session and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


def _kinds_of_file(home):
    """Every file and folder but the insides of Dagster's history and the indexes, with generated names masked."""
    paths = (path.relative_to(home) for path in home.rglob("*"))
    return Counter(_VARYING.sub("ID", str(path)) for path in paths if path.parts[0] not in {"dagster", "search"})
