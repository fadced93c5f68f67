"""Operating systems and platforms, by name or by the traces that they leave in paths."""

import re

from msgspec.structs import astuple

from cuda_errors.catalog.platforms import platforms
from cuda_errors.extract.environment.names import Post
from cuda_errors.extract.environment.roles import RoleReader
from cuda_errors.extract.model import PlatformMention, Role

_IN_CODE = re.compile(r"(?<=[0-9._-])")  # `x86_64-linux-gnu` and `1ubuntu1` have no sentence to judge


def find_platforms(post: Post, roles: RoleReader) -> list[PlatformMention]:
    """Every name, and each platform's first trace. Only the asker's are kept anywhere, so replies are not read."""
    if roles.own == "other_reporter":
        return []
    known = platforms(post.catalog)
    found: list[tuple[int, int, str, str, Role]] = []
    for start, end, entry_id, is_ambiguous in map(astuple, post.names["platform"]):
        if post.is_inside_an_id(start, end, others=8):
            continue
        if _IN_CODE.match(post.lowered, start) and not is_ambiguous:
            found.append((start, end, "platform.name", entry_id, roles.own))
        elif not (words := post.around(start, end)).say("place_denied") and (not is_ambiguous or words.say("place")):
            found.append((start, end, "platform.name", entry_id, roles.role(start, end)))
    for platform in known.values() if (first := post.first_place) else ():
        if traces := [(first[trace], first[trace] + len(trace)) for trace in platform.traces if trace in first]:
            found.append((*min(traces), "platform.trace", platform.id, roles.own))
    return [
        PlatformMention(start, end, rule, entry_id, known[entry_id].os, role, known[entry_id].precedence)
        for start, end, rule, entry_id, role in sorted(found)
    ]
