"""Put what a person set in place of what the model read."""

from typing import Any

from cuda_errors.resolve.conversation import Conversation
from cuda_errors.resolve.endings import Ending, Success, reported_outcome
from cuda_errors.resolve.fix_rules import Hit
from cuda_errors.resolve.fixes import Mention
from cuda_errors.schema.resolutions import RESOLVED_OUTCOMES

BY_A_PERSON = "correction"
Correction = dict[str, Any]
"""A row of `store.corrections.corrections_frame`."""


def corrected_ending(thread: Conversation, read: Ending, correction: Correction) -> Ending:
    outcome, number = correction["outcome"], correction["solution_post"]
    if outcome is None and number is None:
        return read
    success = read.success or Success(1)
    success.solution_chance /= success.chance
    success.chance = 1
    if number is not None:
        # Off Discourse a post's number moves when an earlier reply is found or deleted.
        same = (post for post in thread.posts if post.source_post_id == correction["solution_post_id"])
        solution = next(same, None) if correction["solution_post_id"] else thread.post(number)
        success = Success(1, success.report, solution, 1)
    if outcome is None:
        is_told = read.outcome in ("confirmed", "self_solved") or (success.solution and not read.success)
        outcome = reported_outcome(success) if is_told else read.outcome
    has_success = outcome in (*RESOLVED_OUTCOMES, "worked_for_others")
    return Ending(outcome, BY_A_PERSON, None if outcome == "unknown" else 1, success if has_success else None)


def corrected_fixes(thread: Conversation, ending: Ending, read: list[Mention], fixes: list[str]) -> list[Mention]:
    """The person's fixes are the ones that worked. Each points at the words that state it, or else at the remedy."""
    success, verdict = ending.success, "worked_for_others" if ending.outcome == "worked_for_others" else "worked"
    posts = (success.solution, success.report, *thread.posts) if success else ()
    post = next((post for post in posts if post and post.clauses), None)
    if post is None:
        return read
    mentions = [mention for mention in read if mention.verdict != verdict and mention.hit.fix_type not in fixes]
    for fix in dict.fromkeys(fixes):
        clause = max(post.clauses, key=lambda clause: (any(hit.fix_type == fix for hit in clause.hits), clause.remedy))
        evidence = "named_by_asker" if post.is_asker else "sole_remedy" if len(fixes) == 1 else "one_of_several"
        mentions.append(
            Mention(post, clause, Hit(fix, None, BY_A_PERSON), verdict, 1, evidence if verdict == "worked" else None)
        )
    return mentions
