"""Remove a thread from the raw store for good."""

from cuda_errors.home import Home
from cuda_errors.store.quarantine import Quarantine
from cuda_errors.store.raw import RawStore


def forget(home: Home, site: str, thread_id: int) -> bool:
    """Returns whether the thread was stored. The decision is committed first, so any later refresh finishes the job."""
    store = RawStore(home)
    was_stored = thread_id in store.known_threads(site)
    with store.writer() as writer:
        writer.mark_forgotten(site, thread_id)
    store.tidy()
    Quarantine(home).tidy({thread_id})
    return was_stored
