"""Find the remedies that a thread names, and judge what became of each."""

from collections.abc import Iterator
from dataclasses import dataclass

from cuda_errors.catalog.fixes import CATCH_ALLS
from cuda_errors.resolve.conversation import Clause, Conversation, Post, telling_terms
from cuda_errors.resolve.endings import Ending, Success
from cuda_errors.resolve.fix_rules import Hit
from cuda_errors.resolve.reader import shipped_reader
from cuda_errors.resolve.releases import PYTORCH_FIXES, settled
from cuda_errors.resolve.remedy import states_remedy

WORKED_FROM, FAILED_FROM = 0.4, 0.25
_CATCH_ALL_FAILED_FROM = 0.5
"""That some unnamed change failed is worth telling only if it is likely."""
_FAINT = 0.15
"""A type with less chance is a mere guess, even where it is the solution's likeliest."""
_LEAST_CHANCE = 0.03
_RULE_CHANCE, _HOME_RULE_CHANCE = 0.5, 0.95
"""The least chance of a type that a rule finds. The network knows nothing of a home's own."""


@dataclass(eq=False)
class Mention:
    post: Post
    clause: Clause
    hit: Hit
    verdict: str = "suggested"
    confidence: float = 0
    evidence: str | None = None


def judge_fixes(thread: Conversation, ending: Ending) -> list[Mention]:
    """One mention for each type of remedy in each post."""
    suggested = [
        Mention(post, clause, settled(hit, thread, post, clause))
        for post in thread.posts
        if not post.is_asker and "same_problem" not in post.cues
        for clause in reversed(post.clauses)
        if not clause.in_listing and "futile" not in clause.cues
        for hit in clause.hits
        if not hit.is_hint
    ]
    worked = _worked(thread, ending.success, ending.outcome) if ending.success else []
    kinds = {mention.hit.fix_type for mention in worked}
    failed = [mention for mention in _failed(thread) if mention.hit.fix_type not in kinds]
    by_place = {(mention.post.post_number, mention.hit.fix_type): mention for mention in suggested + failed + worked}
    return [by_place[key] for key in sorted(by_place)]


def _worked(thread: Conversation, success: Success, outcome: str) -> list[Mention]:
    """Those of the solution and of the report."""
    solution, report = success.solution, success.report
    if solution is None:
        return []
    offered = _that_worked(thread, solution)
    # A solution that comes after the report corrects it.
    reported = _that_worked(thread, report) if report and report.place > solution.place else []
    named = {mention.hit.fix_type for mention in reported if mention.confidence >= WORKED_FROM}
    if any(mention.hit.fix_type in named and mention.confidence >= _FAINT for mention in offered):
        # The report names one of the reply's remedies, so the others were not taken.
        offered = [mention for mention in offered if mention.hit.fix_type in named]
    likely = sorted(offered + reported, key=lambda mention: -mention.confidence)
    likeliest = [each for each in likely[:1] if each.confidence >= _FAINT and states_remedy(solution)]
    likely = [mention for mention in likely if mention.confidence >= WORKED_FROM] or likeliest
    worked = list({_family(mention): mention for mention in reversed(likely)}.values())
    for mention in worked:
        # Many faint signs can settle the type, but a fix is no surer than the words that state it.
        stated = max(clause.remedy for clause in mention.post.clauses) if mention.post is solution else 1
        mention.confidence = min(mention.confidence, stated) * success.solution_chance
        if outcome == "worked_for_others":
            mention.verdict = "worked_for_others"
        elif report and mention.hit.fix_type in report.fix_types:
            mention.evidence = "named_by_asker"
        else:
            mention.evidence = "sole_remedy" if len(worked) == 1 else "one_of_several"
    return worked


def _failed(thread: Conversation) -> list[Mention]:
    """Those that the asker tells of, or answers; not advice that they could not follow, or that an error prints."""
    mentions: list[Mention] = []
    answer = None
    for post in reversed(thread.posts):
        answer = post if post.is_asker else answer
        if answer is None or (answer is not post and "unable" in answer.cues):
            continue
        # No type can get more than the sum, so most posts need no weighing.
        if sum(chances := _failure_chances(post)) >= FAILED_FROM:
            mentions += _weighed(thread, post, "failed", chances)
    return [
        each
        for each in mentions
        if each.confidence >= (_CATCH_ALL_FAILED_FROM if each.hit.fix_type in CATCH_ALLS else FAILED_FROM)
        and "printed" not in each.clause.cues
    ]


def _failure_chances(post: Post) -> list[float]:
    """A remedy shares the fate of the clauses beside it, as in a list, or where the next line tells the result."""
    own = [clause.failed for clause in post.clauses]
    return [
        max(own[n], max(own[max(n - 1, 0) : n + 2]) / 2) if clause.hits else own[n]
        for n, clause in enumerate(post.clauses)
    ]


def _that_worked(thread: Conversation, post: Post) -> list[Mention]:
    return _weighed(thread, post, "worked", [clause.worked for clause in post.clauses])


def _weighed(thread: Conversation, post: Post, verdict: str, fates: list[float]) -> list[Mention]:
    """A mention of each type, at its likeliest clause. Every clause that names the type adds to its chance.

    `fates` has each clause's chance of the verdict.
    """
    found = [
        (chance * fate, clause, settled(hit, thread, post, clause))
        for clause, fate in zip(post.clauses, fates, strict=True)
        if fate >= _LEAST_CHANCE
        for hit, chance in _specific_first(list(_types_in(clause)))
    ]
    mentions: dict[str, Mention] = {}
    for chance, clause, hit in sorted(found, key=lambda each: -each[0]):
        mention = mentions.setdefault(hit.fix_type, Mention(post, clause, hit, verdict))
        mention.confidence += chance * (1 - mention.confidence)
    return list(mentions.values())


def _types_in(clause: Clause) -> Iterator[tuple[Hit, float]]:
    """The types that the rules find in a clause, then those that only the network does."""
    fixes = shipped_reader().encoder.fixes
    chances = {fixes[n]: clause.types.item(n) for n in (clause.types >= _LEAST_CHANCE).nonzero()[0]}
    for hit in clause.hits:
        least = _HOME_RULE_CHANCE if hit.is_users else 0 if hit.is_hint else _RULE_CHANCE
        yield hit, max(chances.pop(hit.fix_type, 0), least)
    if any(hit.is_users for hit in clause.hits) or not telling_terms(clause.plain):
        return
    # Which way PyTorch moved is for the rules and the versions to say.
    has_moved = any(hit.fix_type in PYTORCH_FIXES.values() for hit in clause.hits)
    subtypes = [name for name in chances if "/" in name]
    for name, chance in chances.items():
        if "/" not in name and not (has_moved and name in PYTORCH_FIXES.values()):
            finer = (other for other in subtypes if other.startswith(f"{name}/") and 2 * chances[other] > chance)
            yield Hit(name, next(finer, "").partition("/")[2] or None, "learned"), chance


def _specific_first(types: list[tuple[Hit, float]]) -> list[tuple[Hit, float]]:
    """A catch-all holds only as far as no other type covers the clause."""
    covered = max((chance for hit, chance in types if hit.fix_type not in CATCH_ALLS), default=0)
    return [(hit, chance * (1 - covered) if hit.fix_type in CATCH_ALLS else chance) for hit, chance in types]


def _family(mention: Mention) -> str:
    """One thread cannot have been fixed by both an upgrade and a downgrade."""
    return "pytorch" if mention.hit.fix_type in PYTORCH_FIXES.values() else mention.hit.fix_type
