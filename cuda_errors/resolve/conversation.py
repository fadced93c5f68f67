"""A thread as the models see it: posts made of clauses, beside what extraction found."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, cached_property
from typing import Any, NamedTuple

import polars as pl
from msgspec import Struct

from cuda_errors.catalog import Catalog
from cuda_errors.resolve.clauses import MARKS, POST_KEY, read_clauses
from cuda_errors.resolve.fix_rules import Hit, fix_finder
from cuda_errors.schema import Frames

UNLIKELY = -8.0
"""The log-odds that stand for nothing at all."""

_PYTORCH_ERROR = re.compile(r"(?:autograd|checkpoint|compile|cu\w+|dataloader|distributed|nccl|tensor)\.")
_TERM = re.compile(r"[a-z][a-z0-9_]{2,}|\d+\.\d[\d.]*\d|\d+\.\d|\d{2,}|[\u4e00-\u9fff]{2}")
_LONGEST_SENTENCE = 400
_TEXT_COMPARED = 6000


def terms(plain: str) -> set[str]:
    """Words cut to their stems; identifiers and numbers whole."""
    return {word[:5] if word.isalpha() else word for word in _TERM.findall(plain)}


COMMON = terms("""
    about after again all also and any anything are because been before being better both but can could did didn does
    doesn doing don done each else error even every find fine first fixed for from get getting good great had has have
    help here hope how http https into issue its just know like look looks made make many maybe more much need not now
    one only other out over problem really right same see seems should since solved some something still such sure than
    thank that the their them then there these they thing think this those time tried try trying use used using very
    want was well were what when where which while will with without work worked working works would yes you your
""")
_NEWS = terms("""
    change cheers close closing difference effect fail fix helped issues luck nope nothing perfect resolved solve
    sorry update 解决 谢谢 没用 不行
""")


def telling_terms(plain: str) -> set[str]:
    """Those that could name a remedy."""
    return terms(plain) - COMMON - _NEWS


class Version(NamedTuple):
    span_start: int
    component: str
    version: str


class Clause(Struct, gc=False, eq=False):
    """A clause of prose or a line of code. Its span is in `posts.text`."""

    start: int
    end: int
    sentence: int
    is_code: bool
    in_listing: bool
    in_blockquote: bool
    plain: str
    """In lower case, with contractions written out."""
    cues: frozenset[str]
    hits: list[Hit]
    # Log-odds, from its wording alone, that it reports success, tells of a failed attempt, or states the remedy.
    success: float = UNLIKELY
    attempt: float = UNLIKELY
    remedy: float = UNLIKELY


@dataclass(eq=False)
class Post:
    post_number: int
    source_post_id: str
    author: str | None
    created_at: datetime
    updated_at: datetime | None
    is_accepted: bool
    is_asker: bool
    is_staff: bool
    reply_to_post_number: int | None
    image_count: int
    links: list[str]
    text: str
    place: int = 0
    clauses: list[Clause] = field(default_factory=list)
    quoted: set[int] = field(default_factory=set)
    """The numbers of the posts that it quotes."""
    versions: list[Version] = field(default_factory=list)
    reports_error: bool = False
    """Holds the thread's primary error."""
    wording: dict[str, float] = field(default_factory=dict)
    """Log-odds from its words: one for each head of the lexicon, and the highest of its clauses'."""

    @property
    def is_opening(self) -> bool:
        return self.post_number == 1

    @cached_property
    def cues(self) -> frozenset[str]:
        return frozenset().union(*{clause.cues for clause in self.clauses})

    @cached_property
    def terms(self) -> set[str]:
        return terms(self.text[:_TEXT_COMPARED].lower())

    @cached_property
    def fix_types(self) -> set[str]:
        return {hit.fix_type for clause in self.clauses for hit in clause.hits}

    @cached_property
    def best_news(self) -> Clause | None:
        """The clause that sounds most like success."""
        return max(self.clauses, key=lambda clause: ("users_success" in clause.cues, clause.success), default=None)

    def is_by(self, other: "Post") -> bool:
        return self.is_asker if other.is_asker else self is other or (self.author or "") == other.author

    def versions_in(self, clause: Clause) -> list[Version]:
        return [version for version in self.versions if clause.start <= version.span_start < clause.end]

    def sentence_of(self, clause: Clause) -> str:
        """The whole sentence, as written."""
        parts = [part for part in self.clauses if part.sentence == clause.sentence]
        start = parts[0].start if clause.end - parts[0].start <= _LONGEST_SENTENCE else clause.start
        return self.text[start : min(parts[-1].end, start + _LONGEST_SENTENCE)]


@dataclass(eq=False)
class Conversation:
    site: str
    thread_id: int
    title: str
    created_at: datetime
    is_complete: bool
    has_accepted: bool
    accepted_post_number: int | None
    posts: list[Post] = field(default_factory=list)
    error_type: str | None = None
    error_in_title: bool = False
    about_pytorch: bool = False
    failing_versions: dict[str, str] = field(default_factory=dict)

    @property
    def lacks_authors(self) -> bool:
        """As in a data set that keeps comments as bare strings, where the asker's words cannot be told."""
        return len(self.posts) > 1 and all(post.author is None for post in self.posts[1:])

    def post(self, number: int | None) -> Post | None:
        return next((post for post in self.posts if post.post_number == number), None)


def conversations(frames: Frames, catalog: Catalog) -> list[Conversation]:
    """The threads of a batch, from its cleaned tables and their mentions."""
    threads = {row[:2]: Conversation(*row) for row in _rows(frames["threads"], *_fields(Conversation, 2, "posts"))}
    posts: dict[tuple[str, int, int], Post] = {}
    for row in _rows(frames["posts"].sort("post_number"), *_fields(Post, 0, "place")):
        thread = threads[row[:2]]
        posts[row[:3]] = post = Post(*row[2:])
        post.place, post.is_asker = len(thread.posts), post.is_asker or post.is_opening
        thread.posts.append(post)
    for row in _rows(frames["post_blocks"].drop_nulls("quoted_post_number"), "post_number", "quoted_post_number"):
        posts[row[:3]].quoted.add(row[3])
    _add_mentions(frames, threads, posts)
    finder, clauses = fix_finder(catalog), read_clauses(frames["posts"], frames["post_blocks"], catalog)
    for row in clauses.select(*POST_KEY, *Clause.__struct_fields__[:8]).rows():
        cues = _marks(row[-1])
        hits = [] if "printed" in cues else finder.find(row[-2], threads[row[:2]].error_type)
        posts[row[:3]].clauses.append(Clause(*row[3:-1], cues, hits))  # type: ignore[call-arg]
    return list(threads.values())


def _add_mentions(
    frames: Frames, threads: dict[tuple[str, int], Conversation], posts: dict[tuple[str, int, int], Post]
) -> None:
    errors = frames["error_mentions"]
    primary = errors.filter("is_primary").select("site", "thread_id", "error_type", "signature_id")
    for row in _rows(errors.join(primary, primary.columns), "post_number", "error_type"):
        thread = threads[row[:2]]
        thread.error_type = row[3]
        thread.error_in_title |= row[2] == 0
        if post := posts.get(row[:3]):
            post.reports_error = True
    importers = set(_rows(frames["library_mentions"].filter(component="pytorch")))
    for key, thread in threads.items():
        # A site with a path is one project's tracker, where "the latest release" is that project's.
        uses_pytorch = key in importers or bool(_PYTORCH_ERROR.match(thread.error_type or ""))
        thread.about_pytorch = "pytorch" in thread.site or (uses_pytorch and "/" not in thread.site)
    failing: dict[tuple[str, int], dict[str, str]] = defaultdict(dict)
    versions = frames["version_mentions"].sort("post_number", "span_start", "component", "version")
    for row in _rows(versions, "post_number", "role", *Version._fields):
        version = Version(*row[4:])
        if post := posts.get(row[:3]):
            post.versions.append(version)
        if row[3] == "asker":
            failing[row[:2]].setdefault(version.component, version.version)
    stated = ("pytorch", "torchvision", "python", "cuda", "driver", "cudnn")
    for row in _rows(frames["thread_environments"], *(f"{name}_version" for name in stated)):
        failing[row[:2]] |= {name: version for name, version in zip(stated, row[2:], strict=True) if version}
    for key, found in failing.items():
        threads[key].failing_versions = found


def _rows(frame: pl.DataFrame, *columns: str) -> list[tuple[Any, ...]]:
    return frame.select("site", "thread_id", *columns).rows()


def _fields(kind: type, first: int, before: str) -> list[str]:
    """The fields that are columns of the table."""
    names = list(kind.__annotations__)
    return names[first : names.index(before)]


@cache
def _marks(bits: int) -> frozenset[str]:
    return frozenset(mark for place, mark in enumerate(MARKS) if bits >> place & 1)
