"""Read threads from files into the tables that `resolve` starts from."""

import gzip
import json
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cuda_errors.catalog import Catalog
from cuda_errors.clean import clean_threads
from cuda_errors.extract.mentions import extract_mentions
from cuda_errors.model import Post, Record, Thread
from cuda_errors.schema import Frames
from cuda_errors.sources import parse_thread, read_file

Address = tuple[str, int]
_URL = re.compile(r"https://(github\.com/[^/]+/[^/]+|[^/]+)/(?:issues|questions|t)/(?:[^/]*[^/\d][^/]*/)?(\d+)")
_OPENED = datetime(2024, 1, 1, tzinfo=UTC)


def address(url: str) -> Address:
    match = _URL.match(url)
    assert match, f"not a thread's address: {url}"
    return match[1].lower(), int(match[2])


def tables(threads: Iterable[Thread]) -> Frames:
    frames = clean_threads(list(threads))
    return frames | extract_mentions(frames, Catalog())


def read_folder(folder: Path) -> Iterator[Thread]:
    for path in sorted(folder.rglob("*.json*")):
        for record in read_file(path):
            if isinstance(record, Record):
                yield parse_thread(record.source, record.site, record.body, [])


def read_corpus(data: Path) -> Iterator[Thread]:
    for folder in ("discourse", "conversations", "stackexchange", "github"):
        yield from read_folder(data / "corpus" / folder)
    with gzip.open(data / "corpus/text/pytorch-forum.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            # These are plain text, whose line ends Markdown would take for spaces.
            posts = [("a", row["question"].replace("\n", "\n\n")), ("b", row["reply"].replace("\n", "\n\n"))]
            yield thread_of(address(row["url"]), row["title"], posts)


def thread_of(key: Address, title: str, posts: list[tuple[str, str]]) -> Thread:
    """`posts` are authors and their Markdown. The author `a>2` is `a`, replying to post 2."""
    url = f"https://{key[0]}/t/{key[1]}"
    made = [
        Post(
            post_number=number,
            source_post_id=str(number),
            url=f"{url}/{number}",
            author=author.partition(">")[0],
            reply_to_post_number=int(author.partition(">")[2] or 0) or None,
            created_at=_OPENED + timedelta(hours=number),
            body=body,
            body_format="markdown",
            is_asker=author.partition(">")[0] == posts[0][0],
        )
        for number, (author, body) in enumerate(posts, start=1)
    ]
    return Thread(site=key[0], thread_id=key[1], url=url, title=title, created_at=_OPENED, posts=made)
