"""A thread as the outcome and fix rules see it: turns made of clauses, beside what extraction found."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any

import polars as pl

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.cues import CueKind
from cuda_errors.extract.conversation import CleanPost, Conversation, conversations
from cuda_errors.extract.fixes.releases import OTHER_PACKAGE, Version, settle_releases
from cuda_errors.extract.fixes.remedies import OTHER_CODE_CHANGE, Remedy, RemedyFinder, remedy_finder
from cuda_errors.extract.outcomes.clauses import FAILURES, Clause, read_clauses
from cuda_errors.schema import Frames

_LONGEST_SENTENCE = 400
_PYTORCH_FAMILIES = {
    "autograd",
    "checkpoint",
    "compile",
    "cublas",
    "cuda",
    "cudnn",
    "cufft",
    "cusolver",
    "dataloader",
    "distributed",
    "nccl",
    "tensor",
}
_PUTS_FORWARD = frozenset({*FAILURES, "advice", "action", "attempt", "solved", "working", "found", "own_success"})
_BRIEF_POST = 4
"""Clauses."""
_LIST_ITEM = 30
"""Characters."""
_RECENT_REPLIES = 5
_MOST_CLAUSES_IN_A_SENTENCE = 6


@dataclass
class Problem:
    """What extraction found out about a thread's problem."""

    error_type: str | None = None
    reported_in: set[int] = field(default_factory=set)
    """The posts that report the primary error."""
    about_pytorch: bool = False
    failing_versions: dict[str, str] = field(default_factory=dict)
    versions: dict[int, list[Version]] = field(default_factory=dict)
    """By post, in the order of the text."""


class Turn:
    """One post. Remedies are looked for only on demand, as that is the dear part."""

    def __init__(self, place: int, post: CleanPost, clauses: list[Clause], problem: Problem, finder: RemedyFinder):
        self.place, self.post, self.clauses = place, post, clauses
        self.number = post.post_number
        self.is_opening = post.post_number == 1
        self.is_asker = post.is_asker or self.is_opening
        self.cues: frozenset[CueKind] = frozenset().union(*{clause.cues for clause in clauses})
        self.is_about_an_error = problem.error_type is not None
        self.is_askers_last = False
        self.replies_before: list[Turn] = []
        """For an asker's post, the latest run of other people's posts."""
        self._problem, self._finder = problem, finder
        self._stated: dict[int, list[Remedy]] = {}

    @cached_property
    def remedies(self) -> list[Remedy]:
        """Those that are put forward and, anywhere in the post, those that usually mend the thread's error."""
        error_type, found = self._problem.error_type, []
        for clause in self.clauses:
            if self._puts_forward(clause):
                found += self.remedies_in(clause)
            elif error_type:
                found += self._find(clause, mending=error_type)
        if error_type and not any(self._finder.fixes[remedy.fix_type].mends(error_type) for remedy in found):
            found = [self._reread(remedy, error_type) for remedy in found]
        if any(remedy.fix_type == OTHER_PACKAGE and not remedy.is_unnamed for remedy in found):
            # Beside "install einops 0.7", "or go back to 0.6" is not about PyTorch.
            return [remedy for remedy in found if not remedy.is_unnamed]
        return found

    @cached_property
    def hints(self) -> list[Remedy]:
        if (error_type := self._problem.error_type) is None:
            return []
        return [hint for clause in self.clauses for hint in self._finder.find(clause, hints=True, mending=error_type)]

    @cached_property
    def has_code(self) -> bool:
        return any(clause.is_code for clause in self.clauses)

    @cached_property
    def follows_advice(self) -> bool:
        return any(reply.is_advice for reply in self.replies_before[-_RECENT_REPLIES:])

    @cached_property
    def follows_remedy(self) -> bool:
        recent = self.replies_before[-_RECENT_REPLIES:]
        return any("request" not in reply.cues and (reply.remedies or reply.hints) for reply in recent)

    @cached_property
    def is_advice(self) -> bool:
        asks_only = self.questions == len(self.clauses) or not self.cues.isdisjoint({"request", "same_problem"})
        return bool(self.remedies) or (not asks_only and (not self.questions or "advice" in self.cues))

    @cached_property
    def opens_with_rejection(self) -> bool:
        """As in "No change. Then I ...", which turns the advice down before telling of something else."""
        first = next((clause for clause in self.clauses if clause.says_failure or clause.says_success), None)
        return (
            first is not None
            and not first.cues.isdisjoint({"in_vain", "persists", "relapse"})
            and all(remedy.fix_type == OTHER_PACKAGE for remedy in self.touches_on(first))
        )

    @cached_property
    def questions(self) -> int:
        return sum(not clause.is_code and clause.plain.endswith("?") for clause in self.clauses)

    def remedies_in(self, clause: Clause) -> list[Remedy]:
        if clause.start not in self._stated:
            self._stated[clause.start] = self._find(clause)
        return self._stated[clause.start]

    def _find(self, clause: Clause, *, mending: str | None = None) -> list[Remedy]:
        if not (found := self._finder.find(clause, mending=mending)) or self.is_blamed(clause):
            return []
        named = [version.version for version in self.versions_in(clause) if version.component == "pytorch"]
        failing = self._problem.failing_versions.get("pytorch")
        return settle_releases(found, named, failing, about_pytorch=self._problem.about_pytorch)

    def is_blamed(self, clause: Clause) -> bool:
        """Whether the change that a clause tells of is the problem's cause, as in "I upgraded. That broke it"."""
        if "blame" not in self.cues or "advice" in clause.cues or clause.says_success:
            return False
        return any("blame" in other.cues for other in (clause, *self.around(clause, 0, 1)[1]))

    def touches_on(self, clause: Clause) -> list[Remedy]:
        """What a clause states; failing that, the advised remedies that it hints at, as in "bf16 was not enough"."""
        if (stated := self.remedies_in(clause)) or not self._problem.error_type:
            return stated
        advised = {remedy.fix_type for reply in self.replies_before[-_RECENT_REPLIES:] for remedy in reply.remedies}
        is_list_item = self.is_opening and len(clause.plain) <= _LIST_ITEM and not clause.is_code and not clause.cues
        if not advised and not is_list_item:
            return []
        hints = self._finder.find(clause, hints=True, mending=self._problem.error_type)
        return [hint for hint in hints if is_list_item or hint.fix_type in advised]

    def _reread(self, remedy: Remedy, error_type: str) -> Remedy:
        """As "move the outputs to the CPU" is about memory when the error is."""
        if remedy.fix_type == OTHER_CODE_CHANGE:
            return remedy
        return next(iter(self._finder.find(remedy.clause, hints=True, mending=error_type)), remedy)

    def _puts_forward(self, clause: Clause) -> bool:
        """False for an explanation or a listing, which name remedies in passing."""
        if clause.is_code:
            return not clause.in_listing and not clause.plain.startswith("#")
        is_brief = len(self.clauses) <= _BRIEF_POST
        return is_brief or clause.plain.endswith("?") or not clause.cues.isdisjoint(_PUTS_FORWARD)

    def versions_in(self, clause: Clause) -> list[Version]:
        versions, start = self._problem.versions.get(self.number, []), attrgetter("span_start")
        return versions[bisect_left(versions, clause.start, key=start) : bisect_left(versions, clause.end, key=start)]

    def around(self, clause: Clause, before: int, after: int) -> tuple[list[Clause], list[Clause]]:
        """Up to so many of the clauses that precede and follow one."""
        place = bisect_left(self.clauses, clause.start, key=attrgetter("start"))
        return self.clauses[max(place - before, 0) : place], self.clauses[place + 1 : place + 1 + after]

    def sentence_of(self, clause: Clause) -> str:
        """The whole sentence, as written."""
        before, after = self.around(clause, _MOST_CLAUSES_IN_A_SENTENCE, _MOST_CLAUSES_IN_A_SENTENCE)
        parts = [part for part in (*before, clause, *after) if part.sentence == clause.sentence]
        start = parts[0].start if clause.end - parts[0].start <= _LONGEST_SENTENCE else clause.start
        return self.post.text[start : min(parts[-1].end, start + _LONGEST_SENTENCE)]


@dataclass
class Discussion:
    thread: Conversation
    turns: list[Turn]
    problem: Problem
    finder: RemedyFinder

    @cached_property
    def by_number(self) -> dict[int, Turn]:
        return {turn.number: turn for turn in self.turns}

    def addressed_by(self, turn: Turn) -> list[Turn]:
        """The earlier replies that a post answers: those it quotes or links to, else the latest run of them."""
        numbers = {turn.post.reply_to_post_number, *(block.quoted_post_number for block in turn.post.blocks)}
        linked = [self.by_number[number] for number in sorted(n for n in numbers if n in self.by_number and n)]
        if linked := [other for other in linked if not other.is_asker and other.number < turn.number]:
            return linked
        return turn.replies_before


def discussions(frames: Frames, catalog: Catalog) -> list[Discussion]:
    threads = conversations(frames)
    clauses, problems, finder = iter(read_clauses(threads, catalog)), _problems(frames), remedy_finder(catalog)
    result = []
    for thread in threads:
        problem = problems[thread.site, thread.thread_id]
        # A site with a path is one project's tracker, where "the latest release" is that project's.
        problem.about_pytorch = "pytorch" in thread.site or (problem.about_pytorch and "/" not in thread.site)
        turns = [Turn(place, post, next(clauses), problem, finder) for place, post in enumerate(thread.posts)]
        _link_replies(turns)
        result.append(Discussion(thread, turns, problem, finder))
    return result


def _link_replies(turns: list[Turn]) -> None:
    replies: list[Turn] = []
    for is_asker, run in groupby(turns, attrgetter("is_asker")):
        if not is_asker:
            replies = list(run)
            continue
        for turn in run:
            turn.replies_before = replies
    if last := next((turn for turn in reversed(turns) if turn.is_asker), None):
        last.is_askers_last = True


def _problems(frames: Frames) -> dict[tuple[str, int], Problem]:
    def rows(frame: pl.DataFrame, *columns: str) -> list[tuple[Any, ...]]:
        return frame.select("site", "thread_id", *columns).rows()

    problems: dict[tuple[str, int], Problem] = defaultdict(Problem)
    errors = frames["error_mentions"]
    primary = errors.filter("is_primary").select("site", "thread_id", "error_type", "signature_id")
    for site, thread_id, error_type, post in rows(errors.join(primary, primary.columns), "error_type", "post_number"):
        problem = problems[site, thread_id]
        problem.error_type = error_type
        problem.reported_in.add(post)
        problem.about_pytorch |= error_type.partition(".")[0] in _PYTORCH_FAMILIES
    for site, thread_id in rows(frames["library_mentions"].filter(component="pytorch")):
        problems[site, thread_id].about_pytorch = True
    versions = frames["version_mentions"].sort("post_number", "span_start", "component", "version")
    for site, thread_id, *fields in rows(versions, *Version.__struct_fields__):
        problem, version = problems[site, thread_id], Version(*fields)
        problem.versions.setdefault(version.post_number, []).append(version)
        if version.role == "asker":
            problem.failing_versions.setdefault(version.component, version.version)
    for row in frames["thread_environments"].iter_rows(named=True):
        stated = {
            name: row[f"{name}_version"] for name in ("pytorch", "torchvision", "python", "cuda", "driver", "cudnn")
        }
        problems[row["site"], row["thread_id"]].failing_versions |= {name: at for name, at in stated.items() if at}
    return problems
