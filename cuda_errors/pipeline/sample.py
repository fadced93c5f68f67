"""The invented sample, loaded through a throwaway raw store inside the lake so that it never enters the real one."""

import shutil

from cuda_errors import sources
from cuda_errors.home import SAMPLE, SAMPLE_SITE, Home
from cuda_errors.model import Record
from cuda_errors.store.raw import RawStore


def load_sample(home: Home) -> RawStore:
    store = RawStore(_sample_home(home))
    items = [item for file in sorted(SAMPLE.rglob("*.json")) for item in sources.read_file(file, site=SAMPLE_SITE)]
    records = [item for item in items if isinstance(item, Record)]
    observed_at = max(record.latest_at for record in records if record.latest_at)
    with store.writer() as writer:
        for record in records:
            writer.add(record, origin="sample", observed_at=observed_at)
    return store


def drop_sample(home: Home) -> None:
    shutil.rmtree(_sample_home(home).root, ignore_errors=True)


def _sample_home(home: Home) -> Home:
    return Home(home.lake / "sample")
