"""What is known about a thread, and whether it may be trained on."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any, Literal

import msgspec

from evaluation.threads import Address, address

HERE = Path(__file__).parent
FOLDS = 5
TEST_SHARES = {
    "forum-outcomes": 0.35,
    "github-outcomes": 0.4,
    "answer-remedies": 0.5,
    "real-fixes": 0.5,
    "real-accepted": 0.3,
    "marked-accepted": 1,
    "real-outcomes": 1,
}
"""The share of each labelled set that is kept out of training. Sets that are not named are never trained on."""

ACTS = {
    "S": "good_news",
    "H": "how",
    "F": "bad_news",
    "P": "plan",
    "T": "thanks",
    "R": "advice",
    "E": "explanation",
    "Q": "request",
    "I": "details",
    "N": "new_problem",
    "M": "me_too",
    "C": "closing",
}
"""What a reply may do, whatever came of it, by the letter that it has in `Label.acts`."""

Span = tuple[int, int, int]
"""A post's number, and characters of its `posts.text`."""


class Label(msgspec.Struct, kw_only=True, omit_defaults=True):
    site: str
    thread_id: int
    state: Literal["resolved", "worked_for_others", "open", "answer"]
    """`answer` is a reply that is taken as accepted: only its remedy is labelled."""
    verdict_post: int | None = None
    solution_post: int | None = None
    success: list[Span] = []
    misleading: list[Span] = []
    """Success that is taken back, or that is about something else."""
    remedy: list[Span] = []
    fixes: list[str] | None = None
    """Types, or `type/subtype`. None where fixes and failed attempts were not labelled."""
    failed: list[tuple[Span, list[str]]] = []
    fixed_in: str | None = None
    acts: dict[int, str] = {}
    """What each reply does, in the letters of `ACTS`."""
    is_clear: bool = True
    stem: int | None = None
    """The thread whose first posts this one repeats, and whose fold it shares."""

    @property
    def key(self) -> Address:
        return self.site, self.thread_id

    @property
    def is_written(self) -> bool:
        return self.site.endswith(".invalid")

    @property
    def fold(self) -> int:
        return int(_lot((self.site, self.thread_id if self.stem is None else self.stem)) * 10_000) % FOLDS

    @property
    def is_for_calibration(self) -> bool:
        """The network does not learn from a tenth of the real threads, so that its chances can be set on them.

        The regressions that ship do learn from them, so the exported reader must not be scored on them.
        """
        return not self.is_written and int(_lot(self.key) * 10_000) % 10 == 0


def own_labels() -> list[Label]:
    decoder = msgspec.json.Decoder(Label)
    return [label for path in sorted(HERE.glob("labels/*.jsonl")) for label in decoder.decode_lines(path.read_bytes())]


def labelled_set(data: Path, name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (data / f"eval/labels/{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def test_addresses(data: Path) -> set[Address]:
    """A thread's lot depends on its address alone, so the split never moves."""
    keys = ((address(row["url"]), share) for name, share in TEST_SHARES.items() for row in labelled_set(data, name))
    return {key for key, share in keys if _lot(key) < share}


def locate(words: str, number: int, text: str) -> list[Span]:
    """Where some words stand in a post, whatever Markdown and cleaning did to the signs between them."""
    wanted = "".join(re.findall(r"[^\W_]", words)).lower()
    letters = list(re.finditer(r"[^\W_]", text))
    start = "".join(letter[0].lower()[0] for letter in letters).find(wanted) if wanted else -1
    return [] if start < 0 else [(number, letters[start].start(), letters[start + len(wanted) - 1].end())]


def _lot(key: Address) -> float:
    return int(hashlib.sha256(f"{key[0]}/{key[1]}".encode()).hexdigest()[:8], 16) / 16**8
