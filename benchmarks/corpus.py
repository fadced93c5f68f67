"""Build a Discourse corpus of any size by varying real threads.

    python -m benchmarks.corpus FOLDER --threads 80000

The posts are those of the Slicer forum in ../shared/corpus, or else of the invented sample, with their long numbers and
some of their words redrawn and a closing line of their own. They are dressed in the fields that the API sends, so that
reading costs what it would.
"""

import gzip
import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import click
import msgspec

from cuda_errors.home import SAMPLE

Json = dict[str, Any]

REAL_TOPICS = Path(__file__).resolve().parents[2] / "shared/corpus/discourse/discourse.slicer.org/topics.json.gz"
SITE = "benchmark.example"
THREADS_A_FILE = 5_000
_POST_IDS_A_THREAD = 1_000
_CHANCE_OF_ANOTHER_POST = 0.909
"""Cuts the real threads, of 7.1 posts on average, to the PyTorch forum's 4.4."""
_CHANCE_OF_ACCEPTED = 0.3
_FIRST_DAY, _DAYS = datetime(2017, 1, 1, tzinfo=UTC), 3_000
_USERS = 50_000

_TEXT_OR_TAG = re.compile(r"<[^>]*>|[^<\n]+")
_LONG_NUMBER = r"(?<![\w.#])(\d{3,})(?![\w.;])"
_WORD = r"(?<= )([a-z]{5,})(?= )"
_SLOT = re.compile(f"{_LONG_NUMBER}|{_WORD}")
_WORDS_A_SLOT = 5


def _defaults(false: str, null: str, zero: str) -> Json:
    return dict.fromkeys(false.split(), False) | dict.fromkeys(null.split()) | dict.fromkeys(zero.split(), 0)


_POST_FIELDS = _defaults(
    false="yours can_edit can_delete can_recover can_see_hidden_post can_wiki read bookmarked moderator admin staff "
    "hidden user_deleted can_view_edit_history wiki can_accept_answer can_unaccept_answer can_vote",
    null="reply_to_post_number primary_group_name flair_name flair_url flair_bg_color flair_color flair_group_id "
    "user_title deleted_at edit_reason topic_accepted_answer",
    zero="reply_count quote_count incoming_link_count reads readers_count score version trust_level",
)
_TOPIC_FIELDS = _defaults(
    false="closed archived has_summary pinned_globally pinned bookmarked show_read_indicator can_vote user_voted",
    null="deleted_at featured_link pinned_at pinned_until image_url draft unpinned deleted_by topic_timer thumbnails",
    zero="reply_count like_count word_count slow_mode_seconds message_bus_last_id participant_count vote_count",
)
_MEMBER_FIELDS = _defaults(false="", null="primary_group_name flair_name flair_url flair_color", zero="trust_level")
_SUGGESTED_TOPICS = 5


@dataclass(frozen=True)
class _Model:
    """A real post as a `%` template."""

    template: str
    slots: list[int]
    """For each slot, a number's digits, or 0 for a word."""
    author: str | None


class Corpus:
    """Each topic depends only on the seed and its id, so any one can be made again."""

    def __init__(self, seed: int = 1) -> None:
        if REAL_TOPICS.is_file():
            topics = msgspec.json.decode(gzip.decompress(REAL_TOPICS.read_bytes()))
        else:
            click.echo("The real threads are absent, so the invented sample is varied. Its posts are short.", err=True)
            topics = [t for path in sorted(SAMPLE.rglob("*.json")) for t in msgspec.json.decode(path.read_bytes())]
        self._seed = seed
        self._titles = [topic["title"] for topic in topics]
        self._threads = [[_model(post) for post in topic["post_stream"]["posts"]] for topic in topics]
        self._words = [word for posts in self._threads for post in posts for word in re.findall(_WORD, post.template)]

    def topic(self, topic_id: int, *, late_reply_at: datetime | None = None) -> Json:
        rng = random.Random(self._seed << 40 | topic_id)
        original = rng.randrange(len(self._threads))
        models = self._threads[original]
        count = 1
        while count < len(models) and rng.random() < _CHANCE_OF_ANOTHER_POST:
            count += 1
        accepted = rng.randint(2, count) if count > 1 and rng.random() < _CHANCE_OF_ACCEPTED else None
        title = f"{self._titles[original]} ({rng.choice(self._words)} {topic_id})"
        when = _FIRST_DAY + timedelta(days=_DAYS * rng.random())
        head = _topic_head(topic_id, title, when, rng)
        suggested = [self._suggestion(when, rng) for _ in range(_SUGGESTED_TOPICS)]
        users: dict[str | None, int] = {}
        posts = []
        for number, model in enumerate(models[:count], 1):
            user = users.setdefault(model.author, rng.randrange(1, _USERS))
            posts.append(_post(head, number, user, when, self._vary(model, rng), accepted=number == accepted))
            when += timedelta(hours=rng.expovariate(1 / 20))
        if late_reply_at:
            reply = f"<p>I went back to the older driver on {late_reply_at:%c} and that fixed it.</p>"
            posts.append(_post(head, count + 1, posts[0]["user_id"], late_reply_at, reply, accepted=False))
        return head | {
            "post_stream": {"posts": posts, "stream": [post["id"] for post in posts]},
            "posts_count": len(posts),
            "last_posted_at": posts[-1]["created_at"],
            "suggested_topics": suggested,
            "details": {"participants": [_member(user) for user in users.values()]},
            **({"accepted_answer": {"post_number": accepted}} if accepted else {}),
        }

    def write(self, folder: Path, threads: int, *, compress: bool = False) -> int:
        """Write topics 1 to `threads` under `folder`, and return the number of posts."""
        posts = 0
        for start in range(1, threads + 1, THREADS_A_FILE):
            ids = range(start, min(start + THREADS_A_FILE, threads + 1))
            name = f"topics-{start:07}.json" + (".gz" if compress else "")
            posts += write_topics(folder / SITE / name, map(self.topic, ids))
        return posts

    def _vary(self, model: _Model, rng: random.Random) -> str:
        words, draw = self._words, rng.random
        return model.template % tuple(
            int((1 + 9 * draw()) * 10 ** (min(digits, 15) - 1)) if digits else words[int(draw() * len(words))]
            for digits in model.slots
        )

    def _suggestion(self, when: datetime, rng: random.Random) -> Json:
        posters = [{"description": "Frequent Poster", "user": _member(rng.randrange(_USERS))} for _ in range(4)]
        return _topic_head(rng.randrange(10**6), rng.choice(self._titles), when, rng) | {"posters": posters}


def write_topics(path: Path, topics: Iterable[Json]) -> int:
    """Stream topics into one JSON array, and return the number of posts."""
    path.parent.mkdir(parents=True, exist_ok=True)
    posts = 0
    with gzip.open(path, "wb", compresslevel=1) if path.suffix == ".gz" else path.open("wb") as file:
        file.write(b"[")
        for index, topic in enumerate(topics):
            file.write((b",\n" if index else b"\n") + msgspec.json.encode(topic))
            posts += topic["posts_count"]
        file.write(b"\n]\n")
    return posts


def topic_lines(folder: Path) -> Iterator[bytes]:
    """The JSON of each topic that `write_topics` put under a folder."""
    for path in sorted(folder.glob("*/*.json*")):
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            yield from (line.rstrip(b",\n") for line in file if line.startswith(b"{"))


def _model(post: Json) -> _Model:
    slots: list[int] = []

    def open_slots(stretch: re.Match[str]) -> str:
        text, words = stretch[0], 0
        if text.startswith("<"):
            return text

        def slot(found: re.Match[str]) -> str:
            nonlocal words
            if found[2]:
                words += 1
                # An error's wording stays, so that it is still recognised.
                if words % _WORDS_A_SLOT != 1 or "error" in text.lower():
                    return found[0]
            slots.append(len(found[1] or ""))
            return "%s"

        return _SLOT.sub(slot, text)

    return _Model(_TEXT_OR_TAG.sub(open_slots, post["cooked"].replace("%", "%%")), slots, post.get("username"))


def _timestamp(when: datetime) -> str:
    return when.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _member(user: int) -> Json:
    avatar = f"/user_avatar/{SITE}/user_{user}/{{size}}/{user}_2.png"
    return {"id": user, "username": f"user_{user}", "name": f"User {user}", "avatar_template": avatar} | _MEMBER_FIELDS


def _topic_head(topic_id: int, title: str, when: datetime, rng: random.Random) -> Json:
    return {
        "id": topic_id,
        "title": title,
        "fancy_title": title,
        "slug": "-".join(re.findall(r"[a-z0-9]+", title.lower())),
        "archetype": "regular",
        "visible": True,
        "created_at": _timestamp(when),
        "category_id": rng.randint(1, 12),
        "views": rng.randrange(20_000),
    } | _TOPIC_FIELDS


def _post(topic: Json, number: int, user: int, when: datetime, html: str, *, accepted: bool) -> Json:
    post_id = topic["id"] * _POST_IDS_A_THREAD + number
    return {
        **_member(user),
        "id": post_id,
        "user_id": user,
        "display_username": f"User {user}",
        "created_at": _timestamp(when),
        "updated_at": _timestamp(when),
        "cooked": f"{html}\n<p>Note {post_id}.</p>",
        "post_number": number,
        "post_type": 1,
        "topic_id": topic["id"],
        "topic_slug": topic["slug"],
        "post_url": f"/t/{topic['slug']}/{topic['id']}/{number}",
        "actions_summary": [{"id": 2, "count": 1}] if accepted else [],
        "accepted_answer": accepted,
        **_POST_FIELDS,
    }


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--threads", type=click.IntRange(min=1), default=80_000, show_default=True)
@click.option("--seed", type=click.IntRange(min=0), default=1, show_default=True)
@click.option("--gzip", "compress", is_flag=True, help="Compress the files.")
def main(folder: Path, threads: int, seed: int, compress: bool) -> None:
    posts = Corpus(seed).write(folder, threads, compress=compress)
    size = sum(path.stat().st_size for path in (folder / SITE).iterdir())
    click.echo(f"{threads:,} threads, {posts:,} posts, {size / 1e6:,.0f} MB in {folder / SITE}")


if __name__ == "__main__":
    main()
