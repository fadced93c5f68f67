"""Tell a thread that is gone from a site that is down, closed or misconfigured."""

from collections.abc import Callable
from typing import TypeVar

from cuda_errors.sources.live.faults import RequestFault, SourceFault
from cuda_errors.sources.live.ledger import Ledger

T = TypeVar("T")

_MOST_WITNESSES = 5
_MOST_THREADS_OF_AN_EMPTIED_SITE = 10


def load_unless_gone(
    thread_id: int, load: Callable[[int], T | None], list_newest: Callable[[], list[int]], ledger: Ledger
) -> T | None:
    """None only if the thread is missing both before and after the site has served another that it lists."""
    if (thread := load(thread_id)) is not None:
        return thread
    try:
        others = [other for other in list_newest() if other != thread_id and other not in ledger.forgotten]
    except RequestFault as fault:
        raise SourceFault(str(fault)) from fault
    witnesses = others[:: max(1, len(others) // _MOST_WITNESSES)][:_MOST_WITNESSES]
    if witnesses and not any(_is_served(witness, load) for witness in witnesses):
        raise SourceFault("the site lists threads but serves none of them, so none is taken as deleted")
    if not witnesses and len(ledger.held) > _MOST_THREADS_OF_AN_EMPTIED_SITE:
        raise SourceFault("the site lists no threads at all, so none is taken as deleted")
    return load(thread_id)


def _is_served(thread_id: int, load: Callable[[int], object]) -> bool:
    try:
        return load(thread_id) is not None
    except RequestFault:
        return False
