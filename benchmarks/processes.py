"""Run a command and measure it together with every process that it starts."""

import os
import subprocess
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import click
import psutil

_SECONDS_BETWEEN_LOOKS = 0.25


@dataclass(frozen=True)
class Usage:
    wall_seconds: float
    cpu_seconds: float
    peak_bytes: int


class _Watcher(threading.Thread):
    def __init__(self, pid: int) -> None:
        super().__init__(daemon=True)
        self._root = psutil.Process(pid)
        self.done = threading.Event()
        self.peak_bytes = 0
        self.cpu_seconds: dict[psutil.Process, float] = {}

    def run(self) -> None:
        while not self.done.wait(_SECONDS_BETWEEN_LOOKS):
            with suppress(psutil.NoSuchProcess):
                tree = [self._root, *self._root.children(recursive=True)]
                self.peak_bytes = max(self.peak_bytes, sum(map(self._look, tree)))

    def _look(self, process: psutil.Process) -> int:
        """Its memory. PSS counts a shared page once over all processes; where there is none, RSS overstates."""
        try:
            times = process.cpu_times()
            self.cpu_seconds[process] = times.user + times.system
            return process.memory_full_info().pss if psutil.LINUX else process.memory_info().rss
        except psutil.Error:  # it has just ended
            return 0


def measure(command: list[str], log: Path, folder: Path | None = None) -> Usage:
    """The command runs in `folder`, and its output goes to `log`. A command that fails ends the benchmark."""
    with log.open("wb") as output:
        before, start = os.times(), time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, cwd=folder)
        watcher = _Watcher(process.pid)
        watcher.start()
        status = process.wait()
        wall_seconds, after = time.perf_counter() - start, os.times()
    watcher.done.set()
    watcher.join()
    if status:
        raise click.ClickException(f"{' '.join(command)} failed:\n{log.read_text(errors='replace')[-3000:]}")
    # The system's count misses a worker that nobody waited for, and the watcher's misses each one's last moments.
    waited_for = after.children_user + after.children_system - before.children_user - before.children_system
    return Usage(wall_seconds, max(waited_for, sum(watcher.cpu_seconds.values())), watcher.peak_bytes)
