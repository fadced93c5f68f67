"""Turn posts into the arrays that the network reads. A line is a clause, or the heading that each post starts with."""

import math
import re
import zlib
from functools import cache, lru_cache
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cuda_errors.resolve.conversation import Clause, Conversation, Post, telling_terms

Arrays = dict[str, NDArray[Any]]
UNKNOWN_WORD = 1
HINT, RULE = 1, 2
_ANY_OTHER_FIX = "other_procedure"
"""Stands for a type that a home added."""

_TOKEN = re.compile(r"[a-z]+|\d+(?:\.\d+)*|\S")
_LINK, _NUMBER, _NAME = re.compile(r"https?://\S+"), re.compile(r"\d+"), re.compile(r"[a-z]{3,}")
_MENTION, CHINESE = re.compile(r"@[\w-]+"), re.compile(r"[\u4e00-\u9fff]")
_PROSE_READ, _CODE_READ, _OUTPUT_READ = 260, 60, 24
"""Characters of a line. A log's words would drown what the person says."""
_MOST_TOKENS = 80


def lines(thread: Conversation, post: Post) -> list[str]:
    heading = "asker:" if post.is_asker else "reply:"
    if post.is_opening:
        subject = f"{thread.title[:_PROSE_READ]} {thread.error_signature[: 2 * _CODE_READ]}"
        heading = f"{thread.error_type or 'question'}: {subject.lower()}"
    return [heading, *map(line, post.clauses_to_read)]


def line(clause: Clause) -> str:
    is_aside = clause.is_code or clause.in_blockquote
    size = _OUTPUT_READ if "printed" in clause.cues else _CODE_READ if is_aside else _PROSE_READ
    return _LINK.sub("url", clause.plain)[:size].strip() or "."


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)[:_MOST_TOKENS] or ["."]


def word(token: str) -> str:
    return _NUMBER.sub("0", token)


def word_ids(words: list[str]) -> dict[str, int]:
    """The numbers before these are for padding and the unknown word."""
    return {each: number for number, each in enumerate(words, start=UNKNOWN_WORD + 1)}


def pair_keys(words: NDArray[Any], sizes: NDArray[Any]) -> NDArray[Any]:
    """A number for each word together with the one before it in its line."""
    before = np.roll(words, 1)
    before[sizes.cumsum() - sizes] = 0
    return before << 16 | words


class Encoder:
    """Knows the words, pairs of words, cues and types of fix that a network was trained on, in its order."""

    def __init__(self, words: list[str], pairs: list[int], cues: list[str], fixes: list[str]) -> None:
        self.words, self.pairs, self.cues, self.fixes = words, np.array(pairs), cues, fixes
        self._word_ids = word_ids(words)
        self._fix_ids = {fix: number for number, fix in enumerate(fixes)}
        self._token_code = lru_cache(50_000)(self._code)
        self._cue_flags = cache(lambda found: np.array([cue in found for cue in cues]))

    def encode(self, thread: Conversation, posts: list[Post]) -> Arrays:
        by_post = [list(map(tokens, lines(thread, post))) for post in posts]
        clauses = [clause for post in posts for clause in (None, *post.clauses_to_read)]
        sizes = np.array(list(map(len, chain(*by_post))))
        owners = np.arange(len(posts)).repeat([len(post) for post in by_post])
        codes = np.fromiter(map(self._token_code, chain(*chain(*by_post))), np.int64)
        stems, words = np.divmod(codes, len(self.words) + 2)
        keys = pair_keys(words, sizes)
        places = self.pairs[:-1].searchsorted(keys)
        rules = self._rules(clauses)
        uses, shared = _shared_words(stems, sizes, owners, np.array([post.is_asker for post in posts]))
        same_fixes = (rules > 0) @ np.logical_or.reduceat(rules > 0, np.flatnonzero(np.diff(owners, prepend=-1))).T
        said = [
            {*chain(*words), *_MENTION.findall(post.text.lower())} for post, words in zip(posts, by_post, strict=True)
        ]
        return {
            "words": words,
            "word_pairs": np.where(self.pairs[places] == keys, places + len(self.words) + 2, 0),
            "uses": uses,
            "token_lines": np.arange(len(sizes)).repeat(sizes),
            "sizes": sizes,
            "owners": owners,
            "kinds": np.array([kind for post in posts for kind in _kinds(post)], np.float32),
            "cues": np.array([self._cue_flags(clause.cues if clause else ()) for clause in clauses]),
            "rules": rules,
            "usual": np.array([fix in thread.mending_fixes for fix in self.fixes]),
            "shared": np.dstack([*shared, same_fixes]).astype(np.float32),
            "posts": np.array([_about(thread, post, posts) for post in posts], np.float32),
            "pairs": np.array([_relations(*each, posts) for each in zip(posts, said, strict=True)], np.float32),
        }

    def _code(self, token: str) -> int:
        """A word's number, and above it a hash of its stem, or 0 if it could name no remedy."""
        stem = zlib.crc32("".join(CHINESE.findall(token) or telling_terms(token)).encode())
        return stem * (len(self.words) + 2) + self._word_ids.get(word(token), UNKNOWN_WORD)

    def _rules(self, clauses: list[Clause | None]) -> NDArray[np.int8]:
        rules = np.zeros((len(clauses), len(self.fixes)), np.int8)
        for place, clause in enumerate(clauses):
            for hit in clause.hits if clause else ():
                for name in self._fix_ids.keys() & {hit.fix_type, f"{hit.fix_type}/{hit.subtype}"} or [_ANY_OTHER_FIX]:
                    rules[place, self._fix_ids[name]] = HINT if hit.is_hint else RULE
        return rules


def _shared_words(
    stems: NDArray[Any], sizes: NDArray[Any], owners: NDArray[Any], is_asker: NDArray[Any]
) -> tuple[NDArray[Any], list[NDArray[Any]]]:
    """Where else each token is used; and for each line and post, the words that the post brought up or also has."""
    _, first_use, term = np.unique(stems, return_index=True, return_inverse=True)
    post, places, starts = owners.repeat(sizes), np.arange(len(is_asker)), sizes.cumsum() - sizes
    has = np.zeros((len(first_use), len(places)), bool)
    has[term, post] = stems > 0
    has, source = has[term], post[first_use][term]
    # A token is a common word (0), or was first used in its own post (1), the question (2) or another reply (3).
    origin = np.select([stems == 0, source == post, source == 0], [0, 1, 2], 3)
    is_taken_up = (has & is_asker & (places > post[:, None])).any(1)
    # Two more bits say that the asker later takes it up, and that it starts a line.
    uses = origin + 4 * is_taken_up
    uses[starts] += 8
    brought = has & (places == source[:, None])
    echoed = has * ((source > 0) / np.maximum(has.sum(1) - 1, 1)).astype(np.float32)[:, None]
    return uses, [np.add.reduceat(each, starts, dtype=np.float32) for each in (brought, echoed)]


def _kinds(post: Post) -> list[tuple[float, ...]]:
    """For each line: its speaker, whether it is the heading, what sort of text it is, and its place.

    Training reads the columns of this, `_about` and `_relations` by their place.
    """
    role, count = (post.is_asker, post.is_opening), len(post.clauses_to_read)
    return [(*role, 1, 0, 0, 0, 0, math.log1p(count))] + [
        (*role, 0, clause.is_code, clause.in_listing, clause.in_blockquote, math.log1p(n), math.log(count - n))
        for n, clause in enumerate(post.clauses_to_read)
    ]


def _about(thread: Conversation, post: Post, posts: list[Post]) -> tuple[float, ...]:
    own = [other for other in posts if other.is_by(post)]
    return (
        post.is_asker,
        post.is_opening,
        post.is_staff,
        post.reports_error,
        bool(post.links),
        post.image_count > 0,
        post is posts[-1],
        post is own[0],
        post is own[-1],
        math.log1p(post.place),
        thread.about_pytorch,
    )


def _relations(post: Post, said: set[str], posts: list[Post]) -> list[tuple[float, ...]]:
    """How a post stands to each of the posts."""
    return [
        (
            other is post,
            other.is_by(post),
            other.is_opening,
            other.place > post.place,
            abs(other.place - post.place) == 1,
            math.log1p(abs(other.place - post.place)),
            post.reply_to_post_number == other.post_number,
            other.post_number in post.quoted,
            not said.isdisjoint(_names(other.author)),
            not set(post.links).isdisjoint(other.links),
        )
        for other in posts
    ]


@lru_cache(1000)
def _names(author: str | None) -> set[str]:
    """A mention of a user, and the parts of their name, such as a first name."""
    name = (author or "").lower()
    return {f"@{name}", *_NAME.findall(name)} - {"the", "not", "@"}
