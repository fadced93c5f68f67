"""A thread as the model sees it: posts made of clauses, beside what extraction found."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, cached_property
from typing import Any, NamedTuple

import polars as pl
from msgspec import Struct

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.fixes import fix_types
from cuda_errors.resolve.clauses import MARKS, POST_KEY, read_clauses
from cuda_errors.resolve.fix_rules import Hit, fix_finder
from cuda_errors.schema import Frames

_PYTORCH_ERROR = re.compile(r"(?:autograd|checkpoint|compile|cu\w+|dataloader|distributed|nccl|tensor)\.")
_TERM = re.compile(r"[a-z][a-z0-9_]{2,}|\d+\.\d[\d.]*\d|\d+\.\d|\d{2,}|[\u4e00-\u9fff]{2}")
_LONGEST_SENTENCE = 400
_IN_ANY_QUESTION = frozenset({"printed", "failure", "thanks", "unable"})


def terms(plain: str) -> set[str]:
    """Words cut to their stems; identifiers and numbers whole."""
    return {word[:5] if word.isalpha() else word for word in _TERM.findall(plain)}


_COMMON = terms("""
    about after again all also and any anything are because been before being better both but can change cheers close
    closing could did didn difference does doesn doing don done each effect else error even every fail find fine first
    fix fixed for from get getting good great had has have help helped here hope how http https into issue issues its
    just know like look looks luck made make many maybe more much need nope not nothing now one only other out over
    perfect problem really resolved right same see seems should since solve solved some something sorry still such
    sure than thank that the their them then there these they thing think this those time tried try trying update use
    used using very want was well were what when where which while will with without work worked working works would
    yes you your bit little slightly somewhat 不行 没用 解决 谢谢
""")


def telling_terms(plain: str) -> set[str]:
    """Those that could name a remedy."""
    return terms(plain) - _COMMON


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
    # The chances that it reports success, states its post's remedy, names a step that worked, or one that failed.
    success: float = 0
    remedy: float = 0
    worked: float = 0
    failed: float = 0
    types: Any = None
    """The chance of each of the reader's types of fix, if it names a step."""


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
    error_types: set[str] = field(default_factory=set)
    success_log_odds: float = 0
    """That it first says the problem is gone, for good."""
    credits: dict[int | None, float] = field(default_factory=dict)
    """If it does, the chance of each post's being the solution, by number. None is for nobody's saying how."""

    @property
    def is_opening(self) -> bool:
        return self.post_number == 1

    @cached_property
    def cues(self) -> frozenset[str]:
        return frozenset().union(*{clause.cues for clause in self.clauses})

    @cached_property
    def clauses_to_read(self) -> list[Clause]:
        """The clauses that are worth the network's time: of code the start, and of a question what may tell news."""
        read: list[Clause] = []
        since_prose, since_cue = 0, 3
        for place, clause in enumerate(self.clauses):
            is_output = "printed" in clause.cues
            since_prose = since_prose + 1 if clause.is_code or is_output else 0
            since_cue = 0 if clause.hits or not clause.cues <= _IN_ANY_QUESTION else since_cue + 1
            is_at_an_end = not since_prose and (place < 2 or place >= len(self.clauses) - 2)
            most_lines = 1 if is_output else 5 if self.is_asker else 20
            if clause.hits or (since_prose <= most_lines and (not self.is_opening or is_at_an_end or since_cue < 3)):
                read.append(clause)
        return read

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
    error_signature: str = ""
    error_in_title: bool = False
    about_pytorch: bool = False
    mending_fixes: frozenset[str] = frozenset()
    """The types that mend its error."""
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
    for thread in threads.values():
        thread.mending_fixes = _mending_fixes(catalog, thread.error_type)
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
    for row in _rows(errors.join(primary, primary.columns), "post_number", "error_type", "signature"):
        thread = threads[row[:2]]
        thread.error_type, thread.error_signature = row[3:]
        thread.error_in_title |= row[2] == 0
        if post := posts.get(row[:3]):
            post.reports_error = True
    for row in _rows(errors.filter(pl.col("role") != "warning"), "post_number", "error_type"):
        if post := posts.get(row[:3]):
            post.error_types.add(row[3])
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
def _mending_fixes(catalog: Catalog, error_type: str | None) -> frozenset[str]:
    return frozenset(fix.id for fix in fix_types(catalog).values() if fix.mends(error_type))


@cache
def _marks(bits: int) -> frozenset[str]:
    return frozenset(mark for place, mark in enumerate(MARKS) if bits >> place & 1)
