import codecs
import gzip
import json

import pytest

from cuda_errors.model import Record
from cuda_errors.problems import UserError
from cuda_errors.sources import Notice, read_file
from cuda_errors.sources.files import content
from cuda_errors_tests.sources.documents import as_bytes, json_lines, only, outline, post, read, threads, topic

TOPICS = [topic(number, timeline_lookup=[[1, 191], [2, 30]]) for number in (1, 2, 3)]
PRETTY = as_bytes(TOPICS, indent=2)
LINES = json_lines(TOPICS)
STREAM = b"\n".join(as_bytes(one, indent=2) for one in TOPICS)


def numbered(text, pattern=b"%d%s"):
    return b"".join(pattern % pair for pair in enumerate(text.splitlines(), start=1))


FORMS = {
    "array on one line": as_bytes(TOPICS),
    "json lines": LINES,
    "concatenated": b"".join(map(as_bytes, TOPICS)),
    "pretty objects": STREAM,
    "pages of arrays": as_bytes(TOPICS[:1]) + b"[]" + as_bytes(TOPICS[1:]),
    "array of pages": as_bytes([TOPICS[:2], TOPICS[2:]]),
    "wrapper": as_bytes({"total": 3, "topics": TOPICS, "meta": {"a": {"b": [1]}}, "pages": [1], "more": False}),
    "two lists in a wrapper": as_bytes({"topics": TOPICS[:1], "older": TOPICS[1:]}),
    "trailing comma": PRETTY[:-2] + b",\n]",
    "ascii escapes": json.dumps(TOPICS).encode(),
    "escaped slashes": PRETTY.replace(b"/", b"\\/"),
    "gzip": gzip.compress(PRETTY),
    "gzip members": b"".join(gzip.compress(line) for line in LINES.splitlines(keepends=True)) + b"\0" * 9,
    "bom": codecs.BOM_UTF8 + PRETTY,
    "bom on every line": b"".join(codecs.BOM_UTF8 + line for line in LINES.splitlines(keepends=True)),
    "utf-16": PRETTY.decode().replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without bom": PRETTY.decode().encode("utf-16-be"),
    "utf-32": PRETTY.decode().encode("utf-32"),
    "gzipped utf-16": gzip.compress(LINES.decode().encode("utf-16")),
    "cr": LINES.replace(b"\n", b"\r"),
    "blank lines": b"\n \n" + LINES.replace(b"\n", b"\r\n\r\n"),
    "end-of-file mark": LINES + b"\x1a",
    "listing": b"someone/repository\n07\n" + numbered(PRETTY),
    "listing of pretty objects": numbered(STREAM),
    "listing of json lines": numbered(LINES),
    "listing with line ends": numbered(PRETTY, b"%6d\t%s\n"),
    "listing with no-break spaces": numbered(PRETTY.replace(b"  ", "\u00a0\u00a0".encode())),
    "title": b"Forum export\n\n" + PRETTY,
    "title in brackets": b"[Export] {all} topics\n1 [draft]\n" + LINES,
    "code fence": b"```json\n" + PRETTY + b"\n```\n",
}


@pytest.mark.parametrize("chunk_bytes", [7, content.CHUNK_BYTES])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_threads(tmp_path, monkeypatch, form, chunk_bytes):
    expected = threads(read(tmp_path, PRETTY))
    monkeypatch.setattr(content, "CHUNK_BYTES", chunk_bytes)
    found = read(tmp_path, FORMS[form], "DUMP.TXT")
    assert outline(found) == ["notice"] * ("title" in form or "fence" in form) + [1, 2, 3]
    assert threads(found) == expected


@pytest.mark.parametrize("form", ["bom", "utf-16", "gzip", "listing"])
def test_the_body_is_the_clean_files_text(tmp_path, form):
    records = read(tmp_path, FORMS[form])
    assert records == read(tmp_path, PRETTY)
    assert all(record.body in PRETTY for record in records)


def test_a_listing_tells_values_from_line_numbers(tmp_path):
    document = [topic(views=33, numbers=[*range(1, 150), *range(30, 400, 2)])]
    [record] = read(tmp_path, numbered(as_bytes(document, indent=1)))
    assert [json.loads(record.body)] == document


def test_windows_1252_is_read_with_one_warning(tmp_path):
    found = read(tmp_path, PRETTY.decode().encode("cp1252"))
    assert only(Record, found) == read(tmp_path, PRETTY)
    assert ["Windows-1252" in notice.message for notice in only(Notice, found)] == [True]


@pytest.mark.parametrize("tail", ["", " x", "\n\n\n", "é"])
@pytest.mark.parametrize("odd", ["\ud83d", "\udc00", "\x00"])
def test_text_that_cannot_be_stored_is_mended_but_the_body_is_not(tmp_path, odd, tail):
    body = json.dumps(topic(posts=[post(1, cooked=f"🙂\\ud800{odd}{tail}")], last=odd + tail)).encode()
    found = read(tmp_path, json_lines([body, body]).strip())
    assert [record.body for record in found] == [body, body]
    assert threads(found)[0].posts[0].body == f"🙂\\ud800\ufffd{tail}"


@pytest.mark.parametrize("text", [b"[]", b" [\n]\n", b'{"items": [], "has_more": false}'])
def test_an_empty_list_is_only_a_notice(tmp_path, text):
    assert read(tmp_path, text) == [Notice("the file holds no records")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"", "it is empty"),
        (b"<!DOCTYPE html><html>Log in</html>", "web page"),
        (b"id,title\n1,x\n", "looks like CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary"),
        (b"PK\x03\x04rest", "archive is cut off or damaged"),
        (gzip.compress(gzip.compress(LINES)), "gzipped twice"),
        (b"\x1f\x8b not gzip at all", "gzip data is damaged"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        (b'{"errors": ["Not found"]}', "API error instead of a thread.*Not found"),
        (b'{"topic_list": {"topics": []}}', "a topic list"),
        (PRETTY[:200], "cut off inside record 1"),
    ],
    ids=range(11),
)
def test_a_file_with_nothing_readable_says_why(tmp_path, text, cause):
    with pytest.raises(UserError, match=f"dump.json: nothing readable: .*{cause}"):
        read(tmp_path, text)


def test_a_missing_file_is_a_message(tmp_path):
    with pytest.raises(UserError, match="cannot be read: No such file"):
        list(read_file(tmp_path / "absent.json"))
