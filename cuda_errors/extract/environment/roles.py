"""Whose set-up a mention describes, and whether it fails or works."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from cuda_errors.extract.environment.role_cues import cue
from cuda_errors.extract.results import Role

Speaker = Literal["opening", "asker", "solver", "reply"]
"""The thread's title or first post, a later post by the asker, the asker's own accepted answer, or anyone else's."""

_REACH = 300
_SHORT_LINE = 60


class RoleReader:
    """Judges a mention by its own clause. A code block or a list takes its role from the sentence that leads to it."""

    def __init__(self, lowered: str, code_spans: Sequence[tuple[int, int]], speaker: Speaker) -> None:
        self._text = lowered
        self._code_spans = sorted(code_spans)
        self._speaker = speaker
        self.own: Role = "other_reporter" if speaker == "reply" else "asker"
        self._block_roles: dict[int, Role] = {}

    def role(self, start: int, end: int) -> Role:
        first, last = self._sentence(start, end)
        if start - first >= _REACH and last - end >= _REACH:
            return self.own  # no sentence runs on so long: this is a dump
        index = bisect_right(self._code_spans, (start, len(self._text))) - 1
        if index >= 0 and start < self._code_spans[index][1]:
            if cue("suggestion").search(self._text, max(first, start - 90), start):
                return "advice"  # as in pip's "requires torch==2.0.1"
            if index not in self._block_roles:
                self._block_roles[index] = self._block_role(*self._code_spans[index])
            return self._block_roles[index]
        return self._stated_role(first, start, end, last) or self._list_role(first, last) or self._usual(first, start)

    def _usual(self, first: int, start: int) -> Role:
        """The role when the sentence that starts at `first` gives none."""
        if self._speaker == "reply":
            return self._drift(start)
        before = self._text[first:start]
        is_new = cue("change").search(before) or cue("new_state").search(before)
        return "working" if is_new and self._tells_solution and not cue("left_behind").search(before) else "asker"

    def _drift(self, position: int) -> Role:
        """A reply goes on as it last spoke: of its author's own set-up, or of what to do."""
        start = max(0, position - _REACH)
        said: list[tuple[int, Role]] = [(-1, "advice")]
        for name in ("mine", "me_too", "instruction", "install_command"):
            role: Role = "other_reporter" if name in {"mine", "me_too"} else "advice"
            said += [(match.start(), role) for match in cue(name).finditer(self._text, start, position)]
        return max(said)[1]

    @cached_property
    def _tells_solution(self) -> bool:
        """A follow-up of the asker's that says the problem is gone, and does not take that back."""
        if self._speaker != "asker":
            return self._speaker == "solver"
        claims = [match.span() for match in cue("solved").finditer(self._text)]
        if not claims:
            return False
        start, end = claims[-1]
        first, last = self._sentence(start, end)
        is_doubted = cue("not_so").search(self._text, first, start) or "?" in self._text[end:last]
        return not is_doubted and not cue("failure").search(self._text, end)

    def _sentence(self, start: int, end: int) -> tuple[int, int]:
        first = max(0, start - _REACH)
        first = self._text.rfind("\n", first, start) + 1 or first
        for stop in cue("sentence_end").finditer(self._text, first, start + 1):
            if stop.end() <= start:
                first = stop.end()
        following = cue("sentence_end").search(self._text, end, end + _REACH)
        return first, following.end() if following else min(len(self._text), end + _REACH)

    def _stated_role(self, first: int, start: int, end: int, last: int) -> Role | None:
        """The role that the sentence from `first` to `last` gives to what stands between `start` and `end`."""
        before = cue("clause_end").split(self._text[first:start])[-1]
        after, *rest = cue("clause_end").split(self._text[end:last], maxsplit=1)
        clause = before + self._text[start:end] + after
        sequel = rest[0] if rest else self._next_sentence(last)
        if self._works(before, clause, sequel) and not cue("relapse").search(sequel):
            return self.own if cue("left_behind").search(before) else "working"
        if cue("suggestion").search(before):
            return "advice"
        if self._speaker != "reply":
            return "other_reporter" if cue("someone_else").search(before) else None
        if cue("yours").search(before) and not cue("conditional").search(before):
            return "asker"
        if cue("instruction").search(before):
            return "advice"
        return "other_reporter" if cue("mine").search(self._text, first, last) or cue("me_too").search(clause) else None

    def _works(self, before: str, clause: str, sequel: str) -> bool:
        if _succeeds(clause):
            # A reply's "this was fixed in 2.1" is advice until someone has run it.
            return self._speaker != "reply" or self._is_experience(clause)
        if not cue("change").search(before) or cue("failure").search(clause) or not cue("about_that").match(sequel):
            return False
        is_outcome = _succeeds(sequel) and not cue("failure").search(sequel)
        return is_outcome and (self._speaker != "reply" or self._is_experience(clause + sequel))

    @staticmethod
    def _is_experience(words: str) -> bool:
        is_own = cue("mine").search(words) or cue("experience").search(words)
        return bool(is_own) and not cue("instruction").search(words)

    def _next_sentence(self, position: int) -> str:
        following = self._text[position : position + _REACH].lstrip()
        stop = cue("sentence_end").search(following)
        return following[: stop.end()] if stop else following

    def _lead_role(self, position: int) -> Role | None:
        """The role that the sentence ending at `position` hands on to the lines below it."""
        end = max(0, position - _REACH) + len(self._text[max(0, position - _REACH) : position].rstrip())
        if end == 0:
            return None
        first, _ = self._sentence(end - 1, end)
        role = self._stated_role(first, end, end, end) if self._text[end - 1] not in ".!?" else None
        # "It works on the CPU:" leads to the code or the log of the failure as often as not.
        return None if role == "working" and self._speaker == "opening" and not self._is_heading(first, end) else role

    def _is_heading(self, first: int, end: int) -> bool:
        return cue("setup_word").search(self._text, first, end) is not None

    def _list_role(self, first: int, last: int) -> Role | None:
        """A short line takes the role of the nearest line above it that ends in a colon."""
        if last - first > _SHORT_LINE and not cue("install_command").search(self._text, first, last):
            return None
        colon = self._text.rfind(":\n", max(0, first - _REACH), first)
        if colon < 0 or "\n\n" in self._text[colon + 3 : first]:
            return None
        return self._lead_role(colon + 1)

    def _block_role(self, start: int, end: int) -> Role:
        lead = self._lead_role(start)
        if lead and lead != "advice":
            return lead
        if command := cue("install_command").search(self._text, start, min(end, start + _REACH)):
            sequel = self._next_sentence(end)
            if self._speaker != "opening" and cue("about_that").match(sequel) and self._works("", sequel, ""):
                return "working"
            return lead or self._usual(start, command.end())
        return self.own if cue("printed").search(self._text, start, end) else lead or self._usual(start, start)


def _succeeds(clause: str) -> bool:
    success = cue("success").search(clause)
    if not success or clause.rstrip().endswith("?") or cue("not_so").search(clause, 0, success.start()):
        return False
    return not cue("failure").search(clause, success.end())
