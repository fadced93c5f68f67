"""Versions with no name beside them: what code printed, "I downgraded to 1.7.1", or a bare `2.0.1+cu117`."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from cuda_errors.extract.environment.names import Name, Post
from cuda_errors.extract.environment.numbers import VERSION, read_version
from cuda_errors.extract.model import VersionMention

_CODE_BETWEEN = 120
_SAID_AT_ONCE = 28
_REACH = 240
_SUBJECTS = frozenset({"pytorch", "cuda", "rocm", "driver", "python", "vllm", "transformers", "numpy", "tensorflow"})
_PRINTED_VALUE = re.compile(rf"""[\s'"`(,\#>] (?<![\w\]]\() {VERSION} (?= [\s'"`,)] | \.?$ | \.\ )""", re.VERBOSE)
_OUTPUT_LINE = re.compile(r"\n(?:out ?\[[0-9]+\]:)?[ #>'\"(]*$")  # `Out[2]: '`
_DOTTED = re.compile(r"\.(?<=[0-9]\.)(?=[0-9])")  # `re` finds a literal dot far sooner than a digit
_LOOSE_NUMBER = re.compile(rf"""(?<![^\s('"`]) v? {VERSION}""", re.VERBOSE)
_IN_CODE = re.compile(r"[_/\\]|\.[a-z]")  # `torch.nn`, `cuda/bin`
_TORCH_TAG = re.compile(r"cu[0-9]{2,3}$|cpu$|rocm[0-9]")


def printed_versions(post: Post) -> Iterator[VersionMention]:
    """`print(torch.__version__, torch.version.cuda)`, then `2.1.2 12.1`: values answer the questions in order."""
    text, waiting = post.lowered, []
    asked = [name for name in post.names["component"] if _is_asked(text, name)] if "version" in text else []
    for name, following in pairwise([*asked, Name(len(text) + _CODE_BETWEEN, 0, "", False)]):
        waiting.append(name)
        limit = min(name.end + _CODE_BETWEEN, following.start)
        found = _PRINTED_VALUE.finditer(text, name.end, limit + _CODE_BETWEEN)
        values = [value for value in found if value.start() < limit and len(value["version"]) > 2]
        between = text[name.end : values[0].start("version")] if values else ""
        # A number further into a sentence may be of anything.
        is_output = len(between) <= _SAID_AT_ONCE or _OUTPUT_LINE.search(between)
        for question, value in zip(waiting, values if is_output else (), strict=False):
            if not (version := read_version(value, post.components[question.id], "printed", "version")):
                break
            yield replace(version, cuda_kind="build" if question.id == "cuda" else None)
        if values or limit < following.start:
            waiting = []


def _is_asked(text: str, name: Name) -> bool:
    if name.id == "cuda":
        return text.endswith("torch.version.", 0, name.start)
    return text.startswith((".__version__", ".version()"), name.end)


def loose_versions(post: Post, taken: set[int]) -> Iterator[VersionMention]:
    """Each goes to the nearest name before it that has such a release. `taken` are the starts of versions read."""
    text, known = post.lowered, post.components
    subjects = [
        name
        for name in post.names["component"]
        if name.id in _SUBJECTS and (name.id in {"driver", "transformers"} or not name.is_ambiguous)
        if not _IN_CODE.match(text, name.end)
    ]
    starts, has_tag = [name.start for name in subjects], "+c" in text or "+rocm" in text
    for dot in map(re.Match.start, _DOTTED.finditer(text)) if subjects or has_tag else ():
        index = bisect_left(starts, dot)
        if not (index and dot - starts[index - 1] <= _REACH) and not (has_tag and "+" in text[dot : dot + 23]):
            continue
        first = len(text[max(dot - 4, 0) : dot].rstrip("v0123456789")) + max(dot - 4, 0)
        if not (match := _LOOSE_NUMBER.match(text, first)) or (start := match.start("version")) in taken:
            continue
        if _TORCH_TAG.match(match["local"] or ""):
            rule, owners = "wheel_tag", [] if text.startswith("0.", start) else ["pytorch"]
        elif text.endswith(("'", '"'), 0, start):
            continue
        else:
            near = reversed(subjects[max(0, index - 4) : index])
            rule, owners = "refers_back", [name.id for name in near if start - name.start <= _REACH]
        version = next(filter(None, (read_version(match, known[owner], rule) for owner in owners)), None)
        if version and post.around(start, match.end()).say(f"version_{rule}"):
            yield version
