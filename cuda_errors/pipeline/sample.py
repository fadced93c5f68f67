"""Load the invented sample, for a home that has no real thread."""

from cuda_errors.home import SAMPLE, SAMPLE_SITE
from cuda_errors.model import Record
from cuda_errors.sources import read_file
from cuda_errors.store.raw import RawStore


def import_sample(store: RawStore) -> RawStore:
    items = [item for file in sorted(SAMPLE.rglob("*.json")) for item in read_file(file, site=SAMPLE_SITE)]
    records = [item for item in items if isinstance(item, Record)]
    observed_at = max(record.latest_at for record in records if record.latest_at)
    with store.writer() as writer:
        for record in records:
            writer.add(record, origin="sample", observed_at=observed_at)
    return store
