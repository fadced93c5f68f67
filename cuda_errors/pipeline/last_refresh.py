"""How the last refresh ended, for `status` and the webhook."""

import logging
import os
from datetime import UTC, datetime

import msgspec

from cuda_errors.home import Home
from cuda_errors.store import lock
from cuda_errors.store.atomic import write_atomically

log = logging.getLogger(__name__)

INTERRUPTED = "Interrupted. The next refresh carries on from here."


class LastRefresh(msgspec.Struct, frozen=True):
    ended_at: datetime
    succeeded: bool
    message: str


def record(home: Home, message: str, *, succeeded: bool) -> None:
    last = LastRefresh(datetime.now(UTC), succeeded, message)
    if not succeeded and (url := os.environ.get("CUDA_ERRORS_WEBHOOK")):
        import httpx

        body = {"text": f"cuda-errors: the refresh of {home.root} failed. {message}", "home": str(home.root)}
        try:
            httpx.post(url, json=body | msgspec.to_builtins(last), timeout=10).raise_for_status()
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            # Its message would show the address, which is often a secret.
            log.warning("The webhook in CUDA_ERRORS_WEBHOOK failed: %s", type(error).__name__)
    write_atomically(home.last_refresh, msgspec.json.encode(last))


def load(home: Home) -> LastRefresh | None:
    try:
        if home.running_mark.exists():
            with lock.writing_if_idle(home) as is_idle:
                if is_idle and home.running_mark.exists():
                    started_at = datetime.fromtimestamp(home.running_mark.stat().st_mtime, UTC)
                    return LastRefresh(started_at, False, INTERRUPTED)
        return msgspec.json.decode(home.last_refresh.read_bytes(), type=LastRefresh)
    except (FileNotFoundError, msgspec.DecodeError):
        return None
