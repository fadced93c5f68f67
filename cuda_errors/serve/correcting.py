"""Check what a person says about a thread, and store it."""

from collections.abc import Collection, Sequence

from cuda_errors.catalog import Catalog
from cuda_errors.home import Home
from cuda_errors.marts.queries.prepare import nearest
from cuda_errors.problems import UserError
from cuda_errors.report.contents import Row
from cuda_errors.schema.resolutions import OUTCOMES, RESOLVED_OUTCOMES
from cuda_errors.serve.threads import ThreadRecord
from cuda_errors.store.corrections import Correction, corrections, store_correction

_WITH_SOLUTION = (*RESOLVED_OUTCOMES, "worked_for_others")


def standing(record: ThreadRecord, correction: Correction | None) -> Row:
    """The thread's reading as it will be after the next refresh."""
    return record.reading | {"fixes": record.thread["fixes"]} | _stated(record, correction)


def correct(
    home: Home,
    record: ThreadRecord,
    *,
    outcome: str | None = None,
    solution_post: int | None = None,
    error_type: str | None = None,
    fixes: Sequence[str] | None = None,
    dealt: bool = False,
) -> Correction:
    """Adds to the thread's earlier correction. None leaves a field alone; 0 and the empty text say "none"."""
    catalog = Catalog.load(home.catalog)
    _require_known("outcome", [outcome], OUTCOMES)
    _require_known("error type", [error_type or None], catalog.ids("errors"))
    _require_known("fix type", fixes or (), catalog.ids("fixes"))
    if solution_post and solution_post not in record.posts:
        numbers = ", ".join(map(str, record.posts))
        raise UserError(f"The thread has no post {solution_post}. Its posts are {numbers}.")

    site, thread_id = record.thread["site"], record.thread["thread_id"]
    earlier = corrections(home).get((site, thread_id))
    before = standing(record, earlier)
    if solution_post and outcome is None and _objection(record, before["outcome"], solution_post):
        outcome = "self_solved" if record.posts[solution_post]["is_asker"] else "confirmed"
    if solution_post is None and outcome and outcome not in _WITH_SOLUTION:
        solution_post = 0
    given: Row = {"outcome": outcome, "solution_post": solution_post, "error_type": error_type, "fixes": fixes}
    stated = _stated(record, earlier) | {name: value for name, value in given.items() if value is not None}
    after = before | stated
    ending = (after["outcome"], after["solution_post"])
    if ending != (before["outcome"], before["solution_post"]) and (cause := _objection(record, *ending)):
        raise UserError(cause)
    if fixes and not after["solution_post"]:
        raise UserError("A fix belongs to the solution post, and the thread has none. Name that post too.")

    # Between an undo and the next refresh the warehouse still holds the person's values, not ours.
    said = earlier.said if earlier else {} if record.thread["rule_id"] == "correction" else record.reading
    number = stated.get("solution_post", 0)
    correction = Correction(
        site=site,
        thread_id=thread_id,
        outcome=stated.get("outcome"),
        solution_post=stated.get("solution_post"),
        solution_post_id=record.posts[number]["source_post_id"] if number in record.posts else None,
        error_type=stated.get("error_type"),
        fixes=tuple(dict.fromkeys(stated["fixes"])) if "fixes" in stated and after["solution_post"] else None,
        said=said,
        dealt=dealt or bool(earlier and earlier.dealt),
    )
    store_correction(home, correction)
    return correction


def _stated(record: ThreadRecord, correction: Correction | None) -> Row:
    if correction is None:
        return {}
    stated = {name: getattr(correction, name) for name in ("outcome", "solution_post", "error_type", "fixes")}
    for number, post in record.posts.items():
        if correction.solution_post_id and post["source_post_id"] == correction.solution_post_id:
            stated["solution_post"] = number
    return {name: value for name, value in stated.items() if value is not None}


def _require_known(what: str, given: Sequence[str | None], known: Collection[str]) -> None:
    for name in given:
        if name is not None and name not in known:
            raise UserError(f"No {what} is {name!r}.{nearest(name, sorted(known))}")


def _objection(record: ThreadRecord, outcome: str, solution_post: int) -> str | None:
    """Why the thread cannot have ended so."""
    replies = [number for number, post in record.posts.items() if number > 1 and not post["is_asker"]]
    knows_asker = any(post["is_asker"] and post["author"] for post in record.posts.values())
    if solution_post and outcome not in _WITH_SOLUTION:
        return f"A thread whose outcome is {outcome} has no solution post, so it cannot be post {solution_post}."
    if outcome == "unanswered" and replies and knows_asker:
        return f"The thread cannot be unanswered: post {replies[0]} is someone else's reply."
    if record.thread["is_complete"] and not replies and outcome in ("confirmed", "worked_for_others", "answered"):
        return f"The outcome cannot be {outcome}: nobody but the asker has posted."
    if record.thread["is_complete"] and outcome == "accepted" and len(record.posts) == 1:
        return "The outcome cannot be accepted: the thread has no answer."
    if solution_post == 1 and outcome != "self_solved":
        return "Post 1 is the question, which holds the solution only if the outcome is self_solved."
    if solution_post and knows_asker and outcome == "self_solved" and solution_post in replies:
        return f"self_solved means that the asker wrote the solution, but post {solution_post} is someone else's."
    if solution_post and knows_asker and outcome == "confirmed" and solution_post not in replies:
        return f"confirmed means that someone else wrote the solution, but post {solution_post} is the asker's."
    return None
