"""Operating systems and platforms, by name or by the traces that they leave in paths."""

from cuda_errors.catalog.platforms import platforms
from cuda_errors.extract.environment.names import Name, Post
from cuda_errors.extract.environment.roles import RoleReader
from cuda_errors.extract.model import PlatformMention, Role


def find_platforms(post: Post, roles: RoleReader) -> list[PlatformMention]:
    """Every name, and each platform's first trace. Only the asker's are kept anywhere, so replies are not read."""
    if roles.own == "other_reporter":
        return []
    known, first = platforms(post.catalog), post.first_place
    found = [(n.start, n.end, "name", n.id, role) for n in post.names["platform"] if (role := _role(post, n, roles))]
    for platform in known.values() if first else ():
        if traces := platform.traces and first.keys() & platform.traces:
            found.append((*min((first[t], first[t] + len(t)) for t in traces), "trace", platform.id, roles.own))
    return [
        PlatformMention(start, end, f"platform.{rule}", entry_id, known[entry_id].os, role, known[entry_id].precedence)
        for start, end, rule, entry_id, role in sorted(found)
    ]


def _role(post: Post, name: Name, roles: RoleReader) -> Role | None:
    if post.shows("in_an_id", name.start, name.end, 8):
        return None
    if not name.is_ambiguous and post.lowered.endswith(tuple("0123456789._-"), 0, name.start):
        return roles.own  # `x86_64-linux-gnu` and `1ubuntu1` have no sentence to judge
    words = post.around(name.start, name.end)
    is_place = not words.say("place_denied") and (not name.is_ambiguous or words.say("place"))
    return roles.role(name.start, name.end) if is_place else None
