"""Stream the rows of a Stack Exchange Posts.xml.

No XML parser is used: real dumps hold character references that XML forbids, a parser would stop at the first
broken row, and without one there is nothing that could expand an entity.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec

from cuda_errors.sources import json_text, limits
from cuda_errors.sources.files.findings import CutOff, LeftOut, Rejected, Unreadable, Value
from cuda_errors.sources.stackexchange.shapes import split_tags

_ATTRIBUTE = re.compile(r"""\s++(\w++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")
_ROW_END = re.compile(r"\s*+/?>")
_REFERENCE = re.compile(r"&(?:#([0-9]{1,7})|#x([0-9a-fA-F]{1,6})|(\w{1,40}));")
_ENTITIES = {"lt": "<", "gt": ">", "amp": "&", "quot": '"', "apos": "'"}
_TYPE = re.compile(rb"""PostTypeId=["']([0-9]+)["']""")
_PARENT = re.compile(rb"""ParentId=["']([0-9]+)["']""")
_TAGS = re.compile(rb"""Tags=(?:"([^"]*+)"|'([^']*+)')""")
_OTHER_TAG = LeftOut("post without the wanted tags")
_OTHER_TYPE = LeftOut("row that is neither question nor answer")


def read_rows(
    first_pass: Iterator[bytes], second_pass: Iterator[bytes], tags: Sequence[str]
) -> Iterator[Value | Rejected | CutOff | LeftOut]:
    """Questions with any of the tags (all, without tags) and their answers, which may come before them."""
    wanted = {tag.lower() for tag in tags}
    questions = _question_ids(first_pass, wanted)
    line, row = 1, b""
    for number, (row, is_last) in enumerate(_split(second_pass)):
        position = f"row {number}, line {line}"
        line += row.count(b"\n") or row.count(b"\r")
        if number == 0:
            continue
        if is_last and not re.search(rb"/>|</", row):
            yield CutOff(f"the file is cut off inside {position}, which is left out")
            return
        yield _left_out(row, wanted, questions) or _value(row, position)
    if b"</posts>" not in row and not re.search(rb"<posts\s*/>", row):
        yield CutOff("the file is cut off: it does not end with </posts>")


def _split(chunks: Iterator[bytes]) -> Iterator[tuple[bytes, bool]]:
    """What precedes the first row, then each row from its attributes on, and whether it is the last."""
    rest = bytearray()
    for chunk in chunks:
        # The last bytes may be the start of `<row`.
        first, *others = (bytes(rest[-3:]) + chunk).split(b"<row")
        rest[-3:] = first
        del rest[limits.MAX_RECORD_BYTES + 1 : -3]
        if others:
            yield bytes(rest), False
            yield from ((row, False) for row in others[:-1])
            rest = bytearray(others[-1])
    yield bytes(rest), True


def _question_ids(chunks: Iterator[bytes], wanted: set[str]) -> set[bytes]:
    rows = _split(chunks)
    if re.search(rb"<!(?:DOCTYPE|ENTITY)", next(rows)[0]):
        raise Unreadable("it has a DOCTYPE, which no Posts.xml has, and entities are never expanded")
    ids, untyped = set(), 0
    for row, _ in rows:
        untyped = 0 if b"PostTypeId" in row else untyped + 1
        if untyped > limits.MAX_BAD_RECORDS_IN_A_ROW:
            break
        if _has_wanted_tag(row, wanted) and (found := re.search(rb"""\sId=["']([0-9]+)""", row)):
            ids.add(found[1])
    return ids


def _has_wanted_tag(row: bytes, wanted: set[str]) -> bool:
    if wanted and (found := _TAGS.search(row)):
        with suppress(ValueError):
            return not wanted.isdisjoint(split_tags(_unescape((found[1] or found[2] or b"").decode().lower())))
    return not wanted


def _left_out(row: bytes, wanted: set[str], questions: set[bytes]) -> LeftOut | None:
    """Sorts rows without decoding them, as nearly all of a dump is on other subjects. Broken ones pass."""
    post_type = _TYPE.search(row)
    if post_type is None or b">" not in row:
        return None
    if post_type[1] == b"1":
        return None if _has_wanted_tag(row, wanted) else _OTHER_TAG
    if post_type[1] == b"2":
        parent = _PARENT.search(row)
        return _OTHER_TAG if parent and parent[1] not in questions else None
    return _OTHER_TYPE


def _value(row: bytes, position: str) -> Value | Rejected:
    try:
        return Value(msgspec.json.encode(_attributes(row)), position, may_name_site=False)
    except ValueError as error:
        return Rejected(position, str(error), (b"<row" + row)[: limits.MAX_EXCERPT_BYTES].rstrip())


def _attributes(row: bytes) -> dict[str, str]:
    if len(row) > limits.MAX_RECORD_BYTES:
        raise ValueError(limits.RECORD_TOO_LARGE)
    text, at, attributes = json_text.in_utf8(row).decode(), 0, {}
    while found := _ATTRIBUTE.match(text, at):
        attributes[found[1]] = _unescape(found[2] or found[3] or "")
        at = found.end()
    if not _ROW_END.match(text, at):
        raise ValueError(f"broken XML at character {at + len('<row')} of the row")
    if "PostTypeId" not in attributes:
        raise ValueError("the row has no `PostTypeId`")
    return attributes


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text)


def _character(reference: re.Match[str]) -> str:
    if reference[3]:
        if reference[3] not in _ENTITIES:
            raise ValueError(f"the row uses the entity {reference[0]}, and entities are never expanded")
        return _ENTITIES[reference[3]]
    code = int(reference[1]) if reference[1] else int(reference[2], 16)
    return chr(code) if 0 < code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF else "\ufffd"
