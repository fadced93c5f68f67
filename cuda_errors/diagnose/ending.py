"""What ended the job: the root among a log's errors, leaving out those that the job outlived."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import signature_id
from cuda_errors.extract.errors import ErrorMention, find_errors
from cuda_errors.extract.errors.primary import standing

PROGRESS = re.compile(
    r"""
    # A step's line: "step 100 loss 3.1", "Epoch [2/10] ... acc", or a Trainer's {'loss': ...}
      \b(?:step|iter|iteration|epoch|update)s?\W{0,4}\d[^\n]{0,80}?(?:loss|acc|lr|ppl|reward)\w*\W{1,4}\d
    | \{'(?:eval_)?loss':\ '?\d
    # A server that is up, or at work.
    | application\ startup\ complete | uvicorn\ running\ on | running\ on\ local\ url | \bgot\ prompt$
    | to\ see\ the\ gui\ go\ to | http/1\.1"\ 200 | avg\ generation\ throughput
    """,
    re.VERBOSE | re.MULTILINE,
)
_SUCCESS = re.compile(
    r"""
      exits\ successfully | state\W{1,3}completed | \bexit(?:ed\ with)?[ _]?(?:code|status)\W{1,3}0(?![\d.x]|:[1-9])
    | (?:training|fine-?tuning|evaluation|inference)\ (?:is\ |has\ )?(?:completed?|finished|done|succeeded)\b
    | finished\ (?:training|successfully) | completed\ successfully | successfully\ (?:completed|finished|installed)
    | 'train_runtime' | \b\d+\ epochs\ completed | trainer\.fit`?\ stopped
    | (?<!failed,\ )\b\d+\ passed(?:,\ \d+\ (?:skipped|warnings?))*\ in\b
    | (?:saved|saving)\ (?:the\ )?final\ (?:model|checkpoint|adapter)
    | (?:wrote|saved)\ [^\n]{0,20}(?:predictions|results|embeddings)\b[^\n]*\s*\Z
    | (?:predictions|results|embeddings)\ (?:saved|written)\b[^\n]*\s*\Z
    """,
    re.VERBOSE | re.MULTILINE,
)
# A job's script prints this after a crash too, and so does a tool whose report is pasted below one.
_SIGN_OFF = re.compile(r"\b(?:done|finished|completed?|succeeded)\b")
_HANDLED = re.compile(
    r"""
      (?<!watchdog\ )\bcaught\b(?!\ signal|\ \w+\ in\ (?:dataloader|replica|pin))
    | \bretrying\b | will\ retry | \bretry\ \d | trying\ again | fall(?:ing|s)?[ -]?back | \bskipp(?:ing|ed)\b
    | \bignor(?:ed|ing)\b | \bcontinuing\b | \brecover(?:ed|ing)\b | (?:reducing|halving)\ (?:the\ )?batch
    | cannot\ import\ \S+\ module\ for\ custom\ nodes | will\ attempt\ to\ restart | trying\ batch\ size
    """,
    re.VERBOSE,
)
_TROUBLE = re.compile(
    r"""
    \b(?:error|fail(?:s|ed|ure)?|fatal|killed|abort(?:ed)?|crash(?:es|ed)?|hangs?|stuck|slow(?:er)?|nan|died|dies
        |terminated|cannot|can't|doesn't|wrong|\w*traceback|keyboardinterrupt)\b(?![=_])
    """,
    re.VERBOSE,
)
_COMPLAINT = re.compile(
    r"""
    \b(?:why|how|which|but|isn't|won't|never|stays|keeps|i'm|i\ (?:am|have|get|tried|want)|as\ (?:long|slow)\ as)\b
    | \bnot\ (?:\w+ing|ready)\b | \?\s*$
    """,
    re.VERBOSE,
)
_NO_TROUBLE = re.compile(
    r"""
    # Libraries warn in strong words of what they can do without.
      ^.{0,200}?(?:\wwarning:|\bwarning\b|\bnccl\ info\b|\[w\d*\ ).*
    # A metric, or a count of none.
    | \b(?:test|val\w*|train\w*|absolute|squared?|relative|top-?\d|word|max|mean)\ error\b
    | \b(?:no|0)\ (?:error|failed|failure)\b | \b(?:error|fail\w*)\b[\w ]{0,30}[:=]\ *(?:0|no|none|false)\ *(?:,|$)
    """,
    re.VERBOSE | re.MULTILINE,
)
_SIGN_OF_LIFE = re.compile(
    r"""
      \b(?:loss|epoch|step|iter)\W{0,4}\d | \b(?:saved|saving|ok|pass|passed|healthy|info|ready|done|finished)\b
    | \b(?:completed?|success\w*)\b | it/s | s/it | is_available\(\)[^\n]*\n?[^\n]*\btrue\b
    | (?:user|future|deprecation)warning:
    """,
    re.VERBOSE,
)
# The shell's notice, which is too short for the catalogue's wordings.
_KILLED = re.compile(r"(?:^|(?<=\]))(?:\[\d\]\+? +)?killed(?= *$|  )", re.MULTILINE)
_EXCEPTION = re.compile(r"\w(?:error|exception): .*\n")
_LAST_WORDS = 600
_REPORT = 20_000
_WEAK_ROLES = ("warning", "follow_on", "wrapper")
# What the other ranks and workers say when one has died.
_CONSEQUENCES = ("nccl.", "distributed.", "dataloader.worker_died")
# Libraries log these as they try their optional parts.
_OFTEN_OPTIONAL = ("install.", "system.download_failed", "python.", "other.")
# A job that has crashed may hang until it is stopped.
_STOPPED_FROM_OUTSIDE = ("scheduler.time_limit", "scheduler.cancelled", "system.terminated")


@dataclass(frozen=True)
class Ending:
    errors: list[ErrorMention]
    """The root first, and last those that the job outlived."""
    fatal: list[ErrorMention]
    start: int
    """What the text says before this offset is over and done with."""
    looks_well: bool

    @property
    def root(self) -> ErrorMention | None:
        return self.fatal[0] if self.fatal else None


def read_ending(
    text: str, errors: Sequence[ErrorMention], catalog: Catalog, is_harmless: Callable[[ErrorMention], bool]
) -> Ending:
    lower = text.replace("İ", "I").lower()
    errors = [*errors, *_bare_kill(lower, errors)]
    first = min((error.span_end for error in errors), default=len(text))
    progress = [found.end() for found in PROGRESS.finditer(lower, first)]
    successes = [found.end() for found in _SUCCESS.finditer(lower, first if errors else max(first - 5000, 0))]
    if errors and (progress or successes):
        errors = _with_recurrences(text, errors, max(progress + successes), catalog)
    notices = [error for error in errors if is_harmless(error)]
    errors = [error for error in errors if error not in notices]
    outlived = [error for error in errors if _is_outlived(error, lower, errors, progress, successes)]
    fatal = [error for error in errors if error not in outlived]
    fatal = sorted(fatal, key=lambda error: _rank(error, fatal))
    # A warning is no event that ends anything: what stands before it may still explain the root.
    start = max((error.span_end for error in outlived if error.role != "warning"), default=0)
    went_on = progress if outlived else []
    settled = max([0, *successes, *went_on, *(error.span_end for error in outlived + notices)])
    return Ending(
        errors=fatal + outlived + notices,
        fatal=fatal,
        start=min([start, *(error.span_start for error in fatal)]),
        looks_well=not fatal and _looks_well(lower, settled, succeeded=bool(successes)),
    )


def _looks_well(lower: str, settled: int, *, succeeded: bool) -> bool:
    end = lower[-_REPORT:]
    is_at_work = bool(PROGRESS.search(end))
    unsettled = _NO_TROUBLE.sub("", lower[max(settled, len(lower) - _REPORT) :])
    # With no progress to show, it is a person's report as likely as a log, and the trouble may be anywhere.
    if _TROUBLE.search(unsettled[-_LAST_WORDS:] if is_at_work else unsettled):
        return False
    complains = _COMPLAINT.search(unsettled[:_LAST_WORDS]) or _COMPLAINT.search(unsettled[-_LAST_WORDS:])
    return succeeded or (not complains and bool(is_at_work or _SIGN_OF_LIFE.search(end)))


def _bare_kill(lower: str, errors: Sequence[ErrorMention]) -> list[ErrorMention]:
    found = _KILLED.search(lower) if "killed" in lower else None
    if not found or any(error.error_type.endswith("killed") for error in errors):
        return []
    signature = "killed by SIGKILL"
    kill = ErrorMention(
        error_type="system.killed",
        signature_id=signature_id(signature),
        signature=signature,
        message="Killed",
        span_start=found.start(),
        span_end=found.end(),
        rule_id=f"message:{signature}",
        role="symptom",
    )
    return [kill]


def _with_recurrences(text: str, errors: Sequence[ErrorMention], since: int, catalog: Catalog) -> list[ErrorMention]:
    """An error that was caught once and struck again is judged by its last time."""
    again = {
        error.signature_id: replace(error, span_start=since + error.span_start, span_end=since + error.span_end)
        for error in find_errors(text[since:], catalog)
        if error.is_pasted
    }
    return sorted((again.get(error.signature_id, error) for error in errors), key=lambda error: error.span_start)


def _is_outlived(
    error: ErrorMention, lower: str, errors: Sequence[ErrorMention], progress: list[int], successes: list[int]
) -> bool:
    """Progress alone proves little: other ranks go on for a while, and buffered output is written after a crash."""
    steps = len(progress) - bisect_right(progress, error.span_end)
    succeeded = bool(successes) and successes[-1] > error.span_start
    later = [other for other in errors if other.span_start > error.span_end and other.is_pasted]
    causes = [other for other in later if other.role not in _WEAK_ROLES]
    struck_anew = any(not other.error_type.startswith(_CONSEQUENCES) for other in causes)
    line_start = lower.rfind("\n", 0, error.span_start) + 1
    own_and_next = "\n".join(lower[line_start : error.span_end + 500].split("\n")[:3])
    signed_off = _SIGN_OFF.search(lower, max(error.span_end, len(lower) - _LAST_WORDS))
    if _HANDLED.search(own_and_next) and (steps or succeeded or struck_anew or signed_off):
        return True
    if _was_ignored(error, lower):
        return bool(steps or _SUCCESS.search(lower, max(error.span_start - _REPORT, 0)))
    if error.role == "warning":
        return bool(steps or succeeded)
    if error.error_type == "system.download_failed" and "404" in error.message:
        # A build looks for a ready-made wheel before it compiles.
        return succeeded or any(other.error_type.startswith("build.") for other in later)
    if (succeeded and steps) or (_was_only_logged(error) and (succeeded or steps)):
        return True
    return bool(steps and struck_anew) or (steps > 2 and bool(causes))


def _was_only_logged(error: ErrorMention) -> bool:
    return error.error_type.startswith(_OFTEN_OPTIONAL) and not error.exception_class


def _was_ignored(error: ErrorMention, lower: str) -> bool:
    """Python prints what a destructor or an exit handler raises, and goes on."""
    _, said, since = lower[max(error.span_start - _REPORT, 0) : error.span_start].rpartition("exception ignored in")
    return bool(said) and error.exception_class is not None and not _EXCEPTION.search(since)


def _rank(error: ErrorMention, errors: list[ErrorMention]) -> tuple[object, ...]:
    others = [other for other in errors if other is not error and other.role not in _WEAK_ROLES and other.is_pasted]
    if error.error_type in _STOPPED_FROM_OUTSIDE:
        gives_way = any(
            other.span_end < error.span_start
            and (other.in_traceback or other.error_type == "nccl.timeout")
            and "terminated" not in other.message.lower()
            for other in others
        )
    else:
        gives_way = _was_only_logged(error) and any(
            other.in_traceback and other.span_start > error.span_end and not other.error_type.startswith("compile.")
            for other in others
        )
    is_weak, *rest = standing(error)
    return is_weak, gives_way, *rest, not error.is_primary, error.span_start
