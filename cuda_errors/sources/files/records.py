"""Turn one value of a file into a record, or say why it is none."""

import re
from collections.abc import Mapping

import msgspec

from cuda_errors.model import Record
from cuda_errors.plain_text import one_line
from cuda_errors.sources import json_text, limits, registry
from cuda_errors.sources.files.findings import LeftOut, Rejected, Value
from cuda_errors.sources.files.site_choice import SiteChoice
from cuda_errors.sources.reading import NotAThread

_UTF8_CHARACTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2}")
_ERROR_KEYS = ("errors", "error_message", "message", "error", "error_type")


def to_record(value: Value, sites: SiteChoice) -> Record | Rejected | LeftOut:
    try:
        return _describe(value.body, sites)
    except NotAThread as reason:
        return LeftOut(str(reason))
    except ValueError as cause:
        return Rejected(value.position, one_line(str(cause), 300), value.body[: limits.MAX_EXCERPT_BYTES])


def _describe(body: bytes, sites: SiteChoice) -> Record:
    if not body.startswith(b"{"):
        raise ValueError(f"expected an object, found {body[:40].decode(errors='replace')}")
    body = _as_utf8(body)
    if b"\r" in body:
        # Only ever white space between tokens; without it a copy saved on Windows has the same hash.
        body = body.replace(b"\r", b"")
    json_text.check_limits(body)
    members = json_text.members(body)
    found = registry.recognise(members)
    if found is None:
        raise ValueError(_why_unknown(members))
    source = found[0]
    return registry.readers()[source].describe(sites.site_of(source, body), body, members)


def _as_utf8(body: bytes) -> bytes:
    """Text with no UTF-8 character in it at all is what Windows tools write by default; a mixture is damage."""
    try:
        if not body.isascii():
            body.decode()
    except UnicodeDecodeError as error:
        if _UTF8_CHARACTER.search(body):
            raise ValueError(f"byte {error.start} of the record is not valid UTF-8") from None
        return body.decode("cp1252").encode()
    return body


def _why_unknown(members: Mapping[str, msgspec.Raw]) -> str:
    for key in _ERROR_KEYS:
        if key in members:
            return f"an API error instead of a thread: {bytes(members[key])[:200].decode(errors='replace')}"
    if "topic_list" in members or ("posts_count" in members and "title" in members):
        return "a topic list or its row, without `post_stream`; save each topic's /t/ID.json"
    keys = ", ".join(list(members)[:8]) or "none"
    return f"not a Discourse topic, a GitHub issue or a Stack Exchange post (its keys: {keys})"
