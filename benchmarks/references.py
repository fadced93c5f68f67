"""The two references that speed is measured against. Each runs in this process, on one core."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

from benchmarks.corpus import topic_lines

_SUBJECTS = "cuda cudnn cublas nccl torch pytorch torchvision python nvidia gpu driver tensor kernel device memory \
    triton numpy gcc rtx gtx tesla conda pip docker model"
_PREDICATES = "error failed failure version mismatch missing warning timeout crash assert unavailable build install \
    toolkit runtime library exception overflow leak"


@dataclass(frozen=True)
class Timing:
    posts: int
    cpu_seconds: float

    def seconds_for(self, posts: int) -> float:
        return self.cpu_seconds * posts / self.posts


def time_floor(corpus: Path, most_posts: int) -> Timing:
    """Beautiful Soup with lxml parsing each post, and nothing else: reading the JSON is not counted."""
    posts, seconds = 0, 0.0
    bodies = islice(_bodies(corpus), most_posts)
    while batch := list(islice(bodies, 1_000)):
        start = time.process_time()
        for html in batch:
            BeautifulSoup(html, "lxml")
        seconds += time.process_time() - start
        posts += len(batch)
    return Timing(posts, seconds)


def time_plain_script(corpus: Path, most_posts: int) -> Timing:
    """json, Beautiful Soup with html.parser, spaCy's default tokenizer and an entity ruler. Start-up is not counted."""
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns(_token_patterns())
    start = time.process_time()
    texts = (BeautifulSoup(html, "html.parser").get_text() for html in islice(_bodies(corpus), most_posts))
    posts = sum(1 for _ in nlp.pipe(texts))
    return Timing(posts, time.process_time() - start)


def _token_patterns() -> list[dict[str, Any]]:
    """500 patterns of two tokens: 25 subjects, each before 19 words or a number."""
    seconds = [*({"LOWER": word} for word in _PREDICATES.split()), {"LIKE_NUM": True}]
    return [
        {"label": "MENTION", "pattern": [{"LOWER": subject}, second]}
        for subject, second in product(_SUBJECTS.split(), seconds)
    ]


def _bodies(corpus: Path) -> Iterator[str]:
    for line in topic_lines(corpus):
        yield from (post["cooked"] for post in json.loads(line)["post_stream"]["posts"])
