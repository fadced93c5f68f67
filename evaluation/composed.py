"""Make more training threads from parts of the written ones, so that one thing alone decides each label."""

import random
import re
from collections.abc import Iterator

from cuda_errors.resolve.inputs import CHINESE
from evaluation.labels import HERE

MARK = re.compile(r"\{\{(vr|[vrwfx]) ?([\w/, ]*)\|(.*?)\}\}(?!\})", re.DOTALL)
Posts = list[tuple[str, str]]

_SENTENCE = re.compile(r"(?<=[.?] )[A-Z][^.?\n`{}|]{8,70}\.(?= |$)", re.MULTILINE)
_ENDS_WELL = ("success", "sequel", "bystander-success")
_ADDRESSES = ("@{} ", "Thanks @{}. ", "Thank you @{}! ", "Hi @{}, ")


def unmarked(text: str) -> str:
    return MARK.sub(r"\3", text)


class Composer:
    """A stem is a thread whose second post is one plain remedy. Each new thread comes with its stem's number."""

    def __init__(self, threads: list[Posts]) -> None:
        self._threads, self._chance = threads, random.Random(0)
        self._banks = {path.stem: path.read_text("utf-8").splitlines() for path in sorted(HERE.glob("replies/*.txt"))}
        self._stems: dict[bool, list[int]] = {True: [], False: []}
        for number, posts in enumerate(threads):
            if len(posts) > 1 and posts[1][0] == "b" and [kind for kind, *_ in MARK.findall(posts[1][1])] == ["r"]:
                self._stems[bool(CHINESE.search(posts[1][1]))].append(number)

    def threads(self) -> Iterator[tuple[int, Posts]]:
        for kind, lines in self._banks.items():
            yield from (self._with_reply(kind, line) for line in lines)
        # What a question says of its problem is no news when it comes as a reply.
        questions = (posts[0][1] for posts in self._threads if not MARK.search(posts[0][1]))
        for sentence in sorted({sentence for question in questions for sentence in _SENTENCE.findall(f". {question}")}):
            yield self._with_reply("no-news", sentence)
        yield from map(self._with_rival, self._banks["success"])

    def _stem(self, like: str) -> int:
        return self._chance.choice(self._stems[bool(CHINESE.search(like))])

    def _with_reply(self, kind: str, line: str) -> tuple[int, Posts]:
        """Only the reply's words tell the ending."""
        stem = self._stem(line)
        question, (_, advice), *_ = self._threads[stem]
        [(_, types, _)], earlier = MARK.findall(advice), self._chance.choice(self._banks["success"])
        said = {"relapse": [earlier.replace("{{v|", "{{x|")], "sequel": [earlier]}.get(kind, [])
        said.append("{{f " + f"{types}|{line}" + "}}" if kind in ("failure", "relapse") else line)
        advice = advice if kind in _ENDS_WELL else unmarked(advice)
        return stem, [question, ("b", advice), *(("c" if "bystander" in kind else "a", words) for words in said)]

    def _with_rival(self, success: str) -> tuple[int, Posts]:
        """Only a name, a repeated remedy or the post that is answered tells which advice helped."""
        stem, pick = self._stem(success), self._chance.choice
        question, advice, *_ = self._threads[stem]
        replies = [advice, ("c", unmarked(self._threads[self._stem(success)][1][1]))]
        replies += pick([[], [("d", pick(self._banks["bystander-no-news"]))]])
        self._chance.shuffle(replies)
        [(_, _, remedy)] = MARK.findall(advice[1])
        reports = [
            ("a", pick(_ADDRESSES).format("b") + success),
            ("a", " ".join(remedy.replace("`", "").split()[:6]) + ": " + success),
            (f"a>{replies.index(advice) + 2}", success),
        ]
        return stem, [question, *replies, pick(reports)]
