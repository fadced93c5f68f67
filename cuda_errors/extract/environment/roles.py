"""Whose set-up a mention describes, and whether it fails or works."""

import re
from bisect import bisect_right
from functools import cached_property

from msgspec.structs import replace

from cuda_errors.extract.environment.names import Post
from cuda_errors.extract.model import GpuMention, Role, VersionMention
from cuda_errors.extract.prose import Words

_REACH = 300
_SHORT_LINE = 60
_SENTENCE_END = re.compile(r"[.!?]+(?:\s|$)|[\n。]")
_INSTALL_COMMAND = re.compile(r"\b(?:pip3?|conda|mamba|apt|apt-get|uv|docker) (?:install|add|pull|create)\b")


class RoleReader:
    """Judges a mention by its own clause. A code block or a list takes its role from the sentence that leads to it."""

    def __init__(self, post: Post) -> None:
        self._post, self._text, self._read = post, post.lowered, post.prose.read
        self._code_spans: list[tuple[int, int]] = sorted(map(tuple, post.given.get("code_spans") or ()))
        self._speaker = post.given.get("speaker") or "opening"
        self.own: Role = "other_reporter" if self._speaker == "reply" else "asker"
        self._block_roles: dict[int, Role] = {}

    def role(self, start: int, end: int) -> Role:
        index = bisect_right(self._code_spans, (start, len(self._text))) - 1
        if index >= 0 and start < self._code_spans[index][1]:
            if not self._text.startswith("/", end) and self._post.around(start, end).say("required"):
                return "advice"
            if index not in self._block_roles:
                self._block_roles[index] = self._block_role(*self._code_spans[index])
            return self._block_roles[index]
        first, last = self._sentence(start, end)
        if (start - first >= _REACH and last - end >= _REACH) or self._post.shows("in_a_path", start, end):
            return self.own  # a dump, as no sentence runs on so long, or a traceback
        return self._stated_role(first, start, end, last) or self._list_role(first, last) or self._usual(first, start)

    def judged(self, found: GpuMention | VersionMention) -> GpuMention | VersionMention:
        """With its role; and marked if it is a correction, as in "sorry, I meant 2.4"."""
        if self._speaker == "asker" and self._post.around(found.span_start, found.span_end).say("corrected"):
            found = replace(found, rule_id=f"{found.rule_id.partition('.')[0]}.correction")
        return replace(found, role=self.role(found.span_start, found.span_end))

    def _sentence(self, start: int, end: int) -> tuple[int, int]:
        first = max(0, start - _REACH)
        first = self._text.rfind("\n", first, start) + 1 or first
        stops = (stop.end() for stop in _SENTENCE_END.finditer(self._text, first, start + 1) if stop.end() <= start)
        following = _SENTENCE_END.search(self._text, end, end + _REACH)
        return max(stops, default=first), following.end() if following else min(len(self._text), end + _REACH)

    def _next_sentence(self, position: int) -> Words:
        return self._read(_SENTENCE_END.split(self._text[position : position + _REACH].lstrip(), maxsplit=1)[0])

    def _stated_role(self, first: int, start: int, end: int, last: int) -> Role | None:
        """The role that the sentence from `first` to `last` gives to what stands between `start` and `end`."""
        clauses = self._post.prose.regex("clause_end").split
        before, (after, *rest) = clauses(self._text[first:start])[-1], clauses(self._text[end:last].rstrip(), 1)
        clause = self._read(before, after)
        if (works := self._works(clause)) or (clause.say("changed_to") and not clause.say("failure")):
            sequel = self._read(rest[0]) if rest else self._next_sentence(last)
            if (works or (sequel.say("about_that") and self._works(sequel))) and not sequel.say("relapse"):
                return self.own if clause.say("left_behind") else "working"
        remark = self._read(before, self._text[end:last]) if rest else clause
        if remark.say("required") or clause.say("proposed") or clause.say("lacked"):
            return "advice"
        if self._speaker != "reply":
            return "other_reporter" if clause.say("someone_elses") else None
        if clause.say("yours"):
            return "asker"
        if self._read(before).say("instruction"):
            return "advice"
        return "other_reporter" if self._read(self._text[first:last]).say("mine") else None

    def _works(self, words: Words) -> bool:
        """A reply's "this was fixed in 2.1" is advice until someone has run it."""
        claims = words.find("success")
        if not claims or not _holds(words, *claims[0]):
            return False
        return self._speaker != "reply" or (words.say("experience") and not words.say("instruction"))

    def _usual(self, first: int, start: int) -> Role:
        """The role when the sentence that starts at `first` gives none."""
        if self._speaker == "reply":
            # A reply goes on as it last spoke: of its author's own set-up, or of what to do.
            said = self._read(_INSTALL_COMMAND.sub("try", self._text[max(0, start - _REACH) : start]))
            mine = said.find("mine")[-1:]
            return "other_reporter" if mine and mine > said.find("instruction")[-1:] else "advice"
        if not self._tells_solution:
            return "asker"
        words = self._read(self._text[first:start], "")
        return "working" if words.say("new_state") and not words.say("left_behind") else "asker"

    @cached_property
    def _tells_solution(self) -> bool:
        """A follow-up of the asker's that says the problem is gone, and does not take that back."""
        if self._speaker != "asker":
            return self._speaker == "solver"
        words = self._read(self._text[: 10 * _REACH])
        return any(_holds(words, *claim) for claim in words.find("solved")[-1:])

    def _lead_role(self, position: int) -> Role | None:
        """The role that the sentence ending at `position` hands on to the lines below it."""
        end = max(0, position - _REACH) + len(self._text[max(0, position - _REACH) : position].rstrip())
        if end == 0 or self._text[end - 1] in ".!?":
            return None
        first, _ = self._sentence(end - 1, end)
        role = self._stated_role(first, end, end, end)
        # "It works on the CPU:" leads to the code or the log of the failure as often as not.
        is_doubtful = role == "working" and self._speaker == "opening"
        return None if is_doubtful and not self._read(self._text[first:end]).say("setup_heading") else role

    def _list_role(self, first: int, last: int) -> Role | None:
        """A short line takes the role of the nearest line above it that ends in a colon."""
        if last - first > _SHORT_LINE and not _INSTALL_COMMAND.search(self._text, first, last):
            return None
        colon = self._text.rfind(":\n", max(0, first - _REACH), first)
        return None if colon < 0 or "\n\n" in self._text[colon + 3 : first] else self._lead_role(colon + 1)

    def _block_role(self, start: int, end: int) -> Role:
        lead = self._lead_role(start)
        if lead and lead != "advice":
            return lead
        if command := _INSTALL_COMMAND.search(self._text, start, min(end, start + _REACH)):
            sequel = self._next_sentence(end)
            if self._speaker != "opening" and sequel.say("about_that") and self._works(sequel):
                return "working"
            return lead or self._usual(start, command.end())
        is_output = self._post.prose.regex("program_output").search(self._text, start, end)
        return self.own if is_output else lead or self._usual(start, start)


def _holds(words: Words, start: int, end: int) -> bool:
    """A claim of success that is neither doubted, asked about nor taken back."""
    before, after = words.beside(start, end)
    return not (before.say("doubt_before") or after.say("question_after") or after.say("failure"))
