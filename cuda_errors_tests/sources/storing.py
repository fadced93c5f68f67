"""Import files into a raw store, and read back the threads that a build would clean."""

from pathlib import Path

from cuda_errors.home import Home
from cuda_errors.pipeline.importing import import_files
from cuda_errors.pipeline.options import Options
from cuda_errors.sources import parse_thread
from cuda_errors.store.raw import RawStore
from cuda_errors.store.segments import Location

CASES = Path(__file__).with_name("cases")


def imported(folder, *paths, **options):
    home = Home(folder).create()
    import_files(home, Options(paths=[str(path) for path in paths], **options))
    return stored_threads(home)


def stored_threads(home):
    store, threads = RawStore(home), {}
    for source, site, number, places in store.contents().threads["source", "site", "thread_id", "locations"].rows():
        body, *parts = (store.read(Location(**place)).unpack() for place in places)
        threads[site, number] = parse_thread(source, site, body, parts)
    return threads
