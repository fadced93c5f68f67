"""On which rank and host an error was raised, as far as the log says."""

import re

_NAME = r"[A-Za-z][\w.-]{0,62}"
_RANK = re.compile(r"\[(?:rank|default) ?(\d+)\]|^(\d+): |\[\d+,(\d+)\]<std|\b(?:rank[ =_]?|task )(\d+)\b", re.I)
_ROOT_CAUSE = re.compile(rf"Root Cause.{{0,200}}?host\s*: ({_NAME})\s+rank\s*: (\d+)", re.DOTALL)
_HOST_IN_LINE = re.compile(
    rf"""
      \b(?:JOB|STEP)\ \S+\ ON\ ({_NAME})\ CANCELLED | Node\ failure\ on\ ({_NAME})
    | srun:\ error:\ ({_NAME}):\ tasks?\ \d | slurmstepd-({_NAME}):
    | ({_NAME}):\d+:\d+\ \[\d+\]  # NCCL
    | (?:\d\d:\d\d:\d\d\S*)\ ({_NAME})\ kernel:  # syslog
    """,
    re.VERBOSE,
)
_HOST_WORDS = ("host", "node", "nccl ", "srun", "slurm", "kernel:", "running on")
_HOST_STATED = re.compile(
    rf"(?:\b(?:host(?:name)?|node|nodelist|slurmd_nodename|slurm_job_nodelist)\s*[:=]\s*|running on (?:host |node )?)"
    rf"({_NAME})(?![\w\[:,])",
    re.I,
)


def origin(text: str, offset: int) -> tuple[int | None, str | None]:
    """A host that only another line names counts when it is the one host of the log, or of that rank."""
    end = text.find("\n", offset)
    line = text[text.rfind("\n", 0, offset) + 1 : end if end >= 0 else None][:1000]
    blamed = _ROOT_CAUSE.search(text)
    rank = _group(_RANK.search(line)) or (blamed[2] if blamed else None)
    host = _group(_HOST_IN_LINE.search(line)) or (blamed[1] if blamed and blamed[2] == rank else None)
    if not host:
        lines = [line[:300] for line in text.split("\n") if any(map(line.lower().__contains__, _HOST_WORDS))]
        named = [(line, _group(_HOST_IN_LINE.search(line) or _HOST_STATED.search(line))) for line in lines]
        own = {name for line, name in named if name and rank and _group(_RANK.search(line)) == rank}
        hosts = own or {name for _, name in named if name}
        host = hosts.pop() if len(hosts) == 1 else None
    return int(rank) if rank else None, host and host.rstrip(".")


def _group(match: re.Match[str] | None) -> str | None:
    return match and next(group for group in match.groups() if group)
