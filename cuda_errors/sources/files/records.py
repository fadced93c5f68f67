"""Turn one value of a file into a record, or say why it is none."""

import re
from collections.abc import Iterator, Mapping

import msgspec
from msgspec.structs import replace

from cuda_errors.model import Record
from cuda_errors.plain_text import one_line
from cuda_errors.sources import json_text, limits, registry
from cuda_errors.sources.files.findings import LeftOut, Notice, Rejected, Value
from cuda_errors.sources.files.site_choice import SiteChoice
from cuda_errors.sources.reading import NotAThread

_UTF8_CHARACTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2}")
_NOT_IN_WINDOWS_1252 = re.compile(rb"[\x81\x8d\x8f\x90\x9d]")
_ERROR_KEYS = ("errors", "error_message", "message", "error", "error_type")


class RecordMaker:
    """For one file: it gives each warning once."""

    def __init__(self, sites: SiteChoice) -> None:
        self._sites = sites
        self._has_checked_site = False
        self._has_met_windows_text = False

    def make(self, value: Value) -> Iterator[Record | Rejected | Notice | LeftOut]:
        try:
            is_windows_text = _is_windows_text(value.body)
            record = self._describe(value, value.body.decode("cp1252").encode() if is_windows_text else value.body)
        except NotAThread as reason:
            yield LeftOut(str(reason))
            return
        except ValueError as cause:
            yield Rejected(value.position, one_line(str(cause), 300), value.body[: limits.MAX_EXCERPT_BYTES])
            return
        if is_windows_text and not self._has_met_windows_text:
            self._has_met_windows_text = True
            yield Notice(f"the text is not UTF-8, first in {value.position}; it was read as Windows-1252")
        if not self._has_checked_site:
            self._has_checked_site = True
            if doubt := self._sites.doubt(record):
                yield Notice(doubt)
        yield record

    def _describe(self, value: Value, body: bytes) -> Record:
        if not body.startswith(b"{"):
            raise ValueError(f"expected an object, found {body[:40].decode(errors='replace')}")
        if b"\r" in body:
            # Only ever white space between tokens; without it a copy saved on Windows has the same hash.
            body = body.replace(b"\r", b"")
        json_text.check_limits(body)
        members = json_text.members(body)
        found = registry.recognise(members)
        if found is None:
            raise ValueError(_why_unknown(members))
        source = found[0]
        site = self._sites.site_of(source, replace(value, body=body))
        return registry.readers()[source].describe(site, body, members)


def _is_windows_text(body: bytes) -> bool:
    """Windows tools write their own code page by default. A mixture of that and UTF-8 is damage."""
    try:
        if not body.isascii():
            body.decode()
    except UnicodeDecodeError as error:
        if _UTF8_CHARACTER.search(body) or _NOT_IN_WINDOWS_1252.search(body):
            raise ValueError(f"byte {error.start} of the record is not valid UTF-8") from None
        return True
    return False


def _why_unknown(members: Mapping[str, msgspec.Raw]) -> str:
    for key in _ERROR_KEYS:
        if key in members:
            return f"an API error instead of a thread: {bytes(members[key])[:200].decode(errors='replace')}"
    if "topic_list" in members or ("posts_count" in members and "title" in members):
        return "a topic list or its row, without `post_stream`; save each topic's /t/ID.json"
    keys = ", ".join(list(members)[:8]) or "none"
    return f"not a Discourse topic, a GitHub issue or a Stack Exchange post (its keys: {keys})"
