"""Run a client against a fake server, and read back what a build would publish."""

import gzip
import shutil
import time

from cuda_errors.sources import parse_thread
from cuda_errors.sources.live import fetch_source
from cuda_errors.store.quarantine import Quarantine
from cuda_errors.store.raw import RawStore
from cuda_errors.store.segments import Location
from cuda_errors_tests.sources.fake_server import DAY


class Crawler:
    def __init__(self, home, monkeypatch):
        self.home = home
        self.messages = []
        self._monkeypatch = monkeypatch

    def fetch(self, server, config=None, **options):
        """Afterwards `server.requests` holds this run's alone."""
        server.requests.clear()
        return fetch_source(self.home, config or server.config(), progress=self.messages.append, **options)

    def threads(self):
        raw = RawStore(self.home)
        rows = raw.contents().threads.select("source", "site", "thread_id", "locations").rows()
        threads = {}
        for source, site, thread_id, locations in rows:
            body, *parts = (raw.read(Location(**location)).unpack() for location in locations)
            threads[thread_id] = parse_thread(source, site, body, parts)
        return threads

    def quarantined(self):
        return list(Quarantine(self.home).entries())

    def everything_written(self):
        files = [path for path in self.home.root.rglob("*") if path.is_file()]
        texts = [gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes() for path in files]
        return b"".join(texts).decode(errors="replace") + "".join(self.messages)

    def lose_state(self):
        shutil.rmtree(self.home.source_state)

    def days_pass(self, days):
        now = time.time
        self._monkeypatch.setattr(time, "time", lambda: now() + days * DAY)
