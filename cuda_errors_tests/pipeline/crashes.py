"""A home that is one refresh behind, to crash on its way forward. Shared with benchmarks/crashes.py."""

import re
import shutil
from collections import Counter

from cuda_errors_tests.homes import cli, tables, topic, write_topics
from cuda_errors_tests.processes import Forked, eventually, survivors

_VARYING = re.compile(r"\d{8}T\d{6}-\w+|[0-9a-f]{8,}(-[0-9a-f]{8})?")


class Behind:
    """With more than 1,000 `threads` there are two batches, and so worker processes."""

    def __init__(self, folder, published, threads):
        """`published` is a home with the threads 1 to 12, of which the next refresh changes the last three."""
        self._template, self.clean = published, folder / "clean"
        topics = [topic(n, "Reduce the batch size.", "That worked!", day=n % 500) for n in range(10, threads + 1)]
        self.dump = write_topics(folder / "new.json", topics)
        cli("refresh", self.copy(self.clean), self.dump)
        self.old, self.new = tables(published), tables(self.clean)

    def copy(self, home):
        return shutil.copytree(self._template, home)

    def start(self, home, **options):
        return Forked("refresh", "--home", home, self.dump, "--workers", 2, **options)

    def kill(self, refresh, home):
        """SIGKILL the main process alone, so that any workers have to notice. Returns which warehouse was left."""
        refresh.process.kill()
        refresh.finish()
        eventually(lambda: not survivors(refresh.process.pid), "the workers to exit")
        return self.assert_recovers(home)

    def assert_recovers(self, home):
        left = tables(home)
        assert left in (self.old, self.new)
        cli("refresh", home, self.dump, "--workers", 1)
        assert tables(home) == self.new
        assert _kinds_of_file(home) == _kinds_of_file(self.clean)
        assert len(list((home / "search").iterdir())) <= 2
        return "old" if left == self.old else "new"


def _kinds_of_file(home):
    """Every file and folder but the insides of Dagster's history and the indexes, with generated names masked."""
    paths = (path.relative_to(home) for path in home.rglob("*"))
    return Counter(_VARYING.sub("ID", str(path)) for path in paths if path.parts[0] not in {"dagster", "search"})
