"""Small invented documents of each source, and ways to read them."""

import json

from cuda_errors.model import Record
from cuda_errors.sources import Notice, Rejected, describe, parse_thread, read_file

FORUM = "forum.example"


def post(number, **fields):
    return {
        "id": 100 + number,
        "post_number": number,
        "post_type": 1,
        "username": "asker" if number == 1 else f"helper{number}",
        "avatar_template": f"/user_avatar/{FORUM}/someone/{{size}}/1.png",
        "created_at": f"2024-03-01T10:{number % 60:02}:00.000Z",
        "cooked": f'<p>Post {number}: “café” {{"a": [1]}} \\ ]</p>',
    } | fields


def topic(number=1, posts=None, **fields):
    posts = [post(1), post(2)] if posts is None else posts
    stream = {"posts": posts, "stream": [one["id"] for one in posts]}
    return {"id": number, "title": f"Topic {number}", "slug": "a-topic", "post_stream": stream} | fields


def issue(number=7, **fields):
    return {
        "url": f"https://api.github.com/repos/Acme/Kernels/issues/{number}",
        "html_url": f"https://github.com/Acme/Kernels/issues/{number}",
        "number": number,
        "title": "Kernel fails",
        "body": "It fails.",
        "user": {"login": "asker", "type": "User"},
        "state": "open",
        "comments": 0,
        "created_at": "2024-03-01T10:00:00Z",
    } | fields


def issue_comment(number, login="helper", **fields):
    return {
        "id": number,
        "html_url": f"https://github.com/Acme/Kernels/issues/7#issuecomment-{number}",
        "issue_url": "https://api.github.com/repos/Acme/Kernels/issues/7",
        "user": {"login": login, "type": "User"},
        "body": f"Comment {number}",
        "created_at": f"2024-03-02T10:{number:02}:00Z",
    } | fields


def owner(number):
    return {"user_id": number, "display_name": f"User {number}", "link": f"https://stackoverflow.com/users/{number}"}


def question(number=50, **fields):
    return {
        "question_id": number,
        "title": "Why does it fail?",
        "link": f"https://stackoverflow.com/questions/{number}/why",
        "owner": owner(1),
        "creation_date": 1_700_000_000,
        "body": "<p>It fails.</p>",
    } | fields


def answer(number, **fields):
    when = 1_700_000_000 + number
    return {"answer_id": number, "question_id": 50, "owner": owner(2), "creation_date": when, "body": "Try."} | fields


def remark(number, post_id, **fields):
    when = 1_700_000_000 + number
    return {"comment_id": number, "post_id": post_id, "owner": owner(1), "creation_date": when, "body": "Ok"} | fields


def as_bytes(document, **options):
    return json.dumps(document, ensure_ascii=False, **options).encode()


def json_lines(documents):
    return b"".join((one if isinstance(one, bytes) else as_bytes(one)) + b"\n" for one in documents)


def read(folder, content, name="dump.json", **options):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else as_bytes(content))
    return list(read_file(path, **options))


def only(kind, findings):
    return [found for found in findings if isinstance(found, kind)]


def outline(findings):
    """Thread ids, with `bad`, `notice` or the reason for what is not a record."""
    names = [(Rejected, "bad"), (Notice, "notice")]
    return [
        found.thread_id
        if isinstance(found, Record)
        else next((name for kind, name in names if isinstance(found, kind)), None) or found.reason
        for found in findings
    ]


def threads(findings):
    """Each thread joined with its parts, as the pipeline does it."""
    records = only(Record, findings)
    return [
        parse_thread(
            record.source,
            record.site,
            record.body,
            [one.body for one in records if one.part and (one.site, one.thread_id) == (record.site, record.thread_id)],
        )
        for record in records
        if not record.part
    ]


def thread_of(source, site, document, *parts):
    record = describe(source, site, as_bytes(document))
    return parse_thread(source, site, record.body, [describe(source, site, as_bytes(part)).body for part in parts])
