"""Turn one value of a file into records, or say why it is none."""

from collections.abc import Iterator, Mapping

import msgspec
from msgspec.structs import replace

from cuda_errors.masking import mask_secrets
from cuda_errors.model import Record
from cuda_errors.plain_text import one_line
from cuda_errors.sources import json_text, limits, registry
from cuda_errors.sources.files.findings import LeftOut, Notice, Rejected, Value
from cuda_errors.sources.files.site_choice import SiteChoice
from cuda_errors.sources.files.wrappers import unwrap
from cuda_errors.sources.reading import NotAThread

_ERROR_KEYS = ("errors", "error_message", "message", "error", "error_type")
_BESIDE_AN_ERROR = {"error_id", "error_name", "extras", "status", "documentation_url", "data"}
_JSON_TYPES = {b"[": "a list", b'"': "a string", b"n": "null", b"t": "true", b"f": "false"}


class RecordMaker:
    """For one file: it gives each warning once."""

    def __init__(self, sites: SiteChoice) -> None:
        self._sites = sites
        self._warned: set[str] = set()

    def make(self, value: Value) -> Iterator[Record | Rejected | Notice | LeftOut]:
        try:
            body = json_text.in_utf8(value.body)
            is_windows_text = body is not value.body
            if not body.startswith(b"{"):
                raise ValueError(f"expected an object, found {_JSON_TYPES.get(body[:1], 'a number')}")
            # Only ever white space between tokens; without it a copy saved on Windows has the same hash.
            body = body.replace(b"\r", b"")
            members = json_text.members(body)
            inner = unwrap(members)
            record = None if inner else self._describe(replace(value, body=body), members)
        except NotAThread as reason:
            yield LeftOut(str(reason))
            return
        except ValueError as cause:
            yield Rejected(
                value.position, one_line(mask_secrets(str(cause)), 300), value.body[: limits.MAX_EXCERPT_BYTES]
            )
            return
        if is_windows_text and self._is_first("encoding"):
            yield Notice(f"the text is not UTF-8, first in {value.position}; it was read as Windows-1252")
        for number, text in enumerate(inner, start=1):
            yield from self.make(Value(text, f"{value.position}, item {number}"))
        if record is None:
            return
        if self._is_first("site") and (doubt := self._sites.doubt(record)):
            yield Notice(doubt)
        if record.future_at and self._is_first("future"):
            yield Notice(
                f"thread {record.thread_id} has a time in the future, {record.future_at:%Y-%m-%d} ({value.position}); "
                "such times date nothing and count in no trend"
            )
        yield record

    def _is_first(self, subject: str) -> bool:
        is_first = subject not in self._warned
        self._warned.add(subject)
        return is_first

    def _describe(self, value: Value, members: Mapping[str, msgspec.Raw]) -> Record:
        json_text.check_limits(value.body)
        body = json_text.nested(value.body, members)
        members = members if body is value.body else json_text.members(body)
        found = registry.recognise(members)
        if found is None:
            raise ValueError(_why_unknown(members))
        site = self._sites.site_of(found[0], replace(value, body=body))
        return replace(registry.readers()[found[0]].describe(site, body, members), body=value.body)


def _why_unknown(members: Mapping[str, msgspec.Raw]) -> str:
    # With other keys beside it, a `message` may be a person's.
    if _BESIDE_AN_ERROR.union(_ERROR_KEYS).issuperset(members):
        for key in _ERROR_KEYS:
            if key in members:
                return f"an API error instead of a thread: {bytes(members[key])[:200].decode(errors='replace')}"
    if "topic_list" in members or ("posts_count" in members and "title" in members):
        return "a topic list or its row, without `post_stream`; save each topic's /t/ID.json"
    keys = ", ".join(list(members)[:8]) or "none"
    return f"not a Discourse topic, a GitHub issue, a Stack Exchange post or a plain thread (its keys: {keys})"
