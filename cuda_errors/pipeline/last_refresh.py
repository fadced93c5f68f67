"""How the last refresh ended, for `status`."""

from datetime import UTC, datetime

import msgspec

from cuda_errors.home import Home
from cuda_errors.store.atomic import write_atomically


class LastRefresh(msgspec.Struct, frozen=True):
    ended_at: datetime
    succeeded: bool
    message: str


def record(home: Home, message: str, *, succeeded: bool) -> None:
    write_atomically(home.last_refresh, msgspec.json.encode(LastRefresh(datetime.now(UTC), succeeded, message)))


def load(home: Home) -> LastRefresh | None:
    try:
        return msgspec.json.decode(home.last_refresh.read_bytes(), type=LastRefresh)
    except (FileNotFoundError, msgspec.DecodeError):
        return None
