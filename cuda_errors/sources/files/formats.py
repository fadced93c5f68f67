"""Tell a file's format from its content, and cut it into values."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from cuda_errors.sources import limits
from cuda_errors.sources.files.archives import InputFile
from cuda_errors.sources.files.content import Content, peek
from cuda_errors.sources.files.findings import CutOff, LeftOut, Notice, Rejected, Unreadable, Value
from cuda_errors.sources.files.json_values import JsonValues
from cuda_errors.sources.files.listing import without_line_numbers
from cuda_errors.sources.files.posts_xml import read_rows

_HEAD_BYTES = 1 << 16
_XML_POSTS = re.compile(rb"^[ \t]*+(?:<\?xml[^>]{0,200}>)?(?:<!DOCTYPE posts\b|<posts\b|<row [^<]*PostTypeId=)", re.M)
# A title such as `[Export] topics` starts with a bracket too.
_JSON_START = re.compile(
    rb'^[ \t]*+(?:(?P<listing>1[ \t:|]*+[\[{]\s*+[2{"])'
    rb'|(?:\[\s*+){0,4}(?:\{\s*+(?:["}]|\Z)|(?<=[\[\s])(?:null\s*,|\]\s*\Z))|\[\s*+(?:[\[\]"]|-?[0-9]++\s*,|\Z))',
    re.MULTILINE,
)


def values_in(file: InputFile, tags: Sequence[str]) -> Iterator[Value | Rejected | Notice | LeftOut]:
    """Raises Unreadable."""
    content = Content(file)
    head, chunks = peek(iter(content), _HEAD_BYTES)
    # A lone carriage return ends a line too.
    lines = head[:_HEAD_BYTES].replace(b"\r", b"\n")
    start = _JSON_START.search(lines)
    found: Iterator[Value | Rejected | Notice | LeftOut]
    if _XML_POSTS.search(lines, 0, start.start() if start else _HEAD_BYTES):
        found = read_rows(chunks, iter(Content(file)), tags)
    elif start:
        found = _json_values(start, chunks)
    else:
        raise Unreadable(content.damage or _why_not_json(head, is_cut_off=content.is_cut_off))
    last = None
    for last in found:
        if not (isinstance(last, CutOff) and content.damage):
            yield last
    if content.damage:
        raise Unreadable(content.damage)
    if content.is_cut_off and not isinstance(last, CutOff):
        yield CutOff("the file is cut off: its gzip data ends early")


def _json_values(start: re.Match[bytes], chunks: Iterator[bytes]) -> Iterator[Value | Rejected | Notice]:
    head = next(chunks)
    above, chunks = head[: start.start()], chain([head[start.start() :]], chunks)
    if start["listing"]:
        yield from JsonValues(iter([without_line_numbers(chunks)]))
        return
    if b'":' in above:
        yield Rejected("line 1", "broken JSON: the record has no beginning", above[: limits.MAX_EXCERPT_BYTES].strip())
    elif above.strip():
        yield Notice(f"skipped {len(above.strip().splitlines())} line(s) of text above the JSON")
    # The line ends stay, so that positions are the file's own.
    yield from JsonValues(chain([b"\n" * above.count(b"\n")], chunks))


def _why_not_json(head: bytes, *, is_cut_off: bool) -> str:
    text = head[:_HEAD_BYTES].strip()
    if not text:
        if is_cut_off:
            return "its gzip data is cut off before any record"
        return "it is empty" if len(head) < _HEAD_BYTES else "it starts with 64 KiB of white space"
    if b"\0" in text:
        return "it is binary data, not JSON"
    if re.match(rb"<!doctype html|<html", text, re.IGNORECASE):
        return "it is a web page, not JSON; for a Discourse topic, save /t/ID.json"
    if text.startswith(b"version https://git-lfs"):
        return "it is a Git LFS pointer; run `git lfs pull`"
    if re.match(rb'(?:"?[\w .]*"?[,;\t])+"?[\w .]*"?[\r\n]', text):
        return "it looks like CSV, which cannot hold a list of replies; export JSON Lines or Parquet"
    return "it is neither JSON records, Parquet nor Posts.xml"
