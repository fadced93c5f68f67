from cuda_errors.model import Record
from cuda_errors.sources import parse_thread, read_file


def threads_in(folder):
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        for record in read_file(path):
            if isinstance(record, Record) and not record.part:
                yield parse_thread(record.source, record.site, record.body, [])
