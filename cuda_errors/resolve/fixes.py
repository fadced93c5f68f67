"""Find the remedies that a thread names, and judge what became of each."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from cuda_errors.catalog.fixes import FixType
from cuda_errors.resolve.conversation import Clause, Conversation, Post, telling_terms
from cuda_errors.resolve.endings import Ending, Success
from cuda_errors.resolve.fix_rules import Hit
from cuda_errors.resolve.models import Features, Models, grams, prefixed, sigmoid, softmax
from cuda_errors.resolve.releases import PYTORCH_FIXES, settled

WORKED_FROM, FAILED_FROM = 0.4, 0.4
_LIKELY_TYPE = 0.15
_LIKELY_REMEDY = 0.1
_LIKELY_ATTEMPT = -2.2
_PLAIN_REMEDY = 2.0
_FAINT_TYPE = 0.002
_SIGNS = {"attempt", "in_vain", "persists", "relapse", "failure", "unable", "promise", "blame", "new_problem"}
_ABOUT_A_POST = ("verdict", "success", "attempt", "size", "asks", "error", "good_news", "bad_news", "advice")


@dataclass(eq=False)
class Mention:
    post: Post
    clause: Clause
    hit: Hit
    type_chance: float
    """How well the words fit the type, by the learned model."""
    verdict: str = "suggested"
    confidence: float = 0
    evidence: str | None = None


@dataclass
class FixJudge:
    """The remedies of one thread. Rules and the learned model both propose them."""

    thread: Conversation
    success: Success | None
    models: Models
    fixes: dict[str, FixType]
    _types: dict[tuple[Clause, ...], dict[str, float]] = field(default_factory=dict)

    def may_have_worked(self) -> list[tuple[Mention, Features]]:
        """Those in the solution, and in the report of success."""
        success = self.success
        if success is None or (solution := success.solution) is None or success.remedy_chances is None:
            return []
        chances = dict(zip(solution.clauses, success.remedy_chances.tolist(), strict=True))
        likeliest = sorted(chances, key=lambda clause: -chances[clause])[:3]
        stating = tuple(likeliest[:1] + [clause for clause in likeliest[1:] if chances[clause] > _LIKELY_REMEDY])
        overall = self._types_of(stating) if stating else {}
        found = self._found(solution, solution.clauses) + (self._guessed(solution, stating) if stating else [])
        report = success.report if success.report is not solution else None
        in_report = self._found(report, report.clauses) if report and not report.is_opening else []
        reported = {mention.hit.fix_type for mention in in_report if mention.clause.attempt < 0}
        rows = []
        for mention in found + in_report:
            fix_type, chance = mention.hit.fix_type, chances.get(mention.clause, 0)
            same = [other for other in found if other.hit.fix_type == fix_type]
            row = self._features(mention) | {
                "in_solution": mention.post is solution,
                "is_own": solution is success.report,
                "own_command": mention.post is success.report and mention.clause.is_code,
                "further_step": 0 if same else max(mention.clause.remedy + 3, 0),
                "stated": chance,
                "stated.share": chance / (max(chances.values(), default=0) + 0.01),
                "fits_remedy": _log(overall.get(fix_type, 0)),
                "fits_remedy.chance": overall.get(fix_type, 0),
                "in_both": bool(same) and fix_type in reported,
                "report_names_other": bool(reported - {fix_type}),
                "mentions": math.log1p(len(same)),
                "has_rule": any(other.hit.rule_id != "learned" for other in same),
            }
            rows.append((mention, row))
        return rows

    def may_have_failed(self) -> list[tuple[Mention, Features]]:
        """Those that the asker tells of, and those in a reply that the asker answers."""
        posts, rows = self.thread.posts, []
        report, solution = (self.success.report, self.success.solution) if self.success else (None, None)
        answer: Post | None = None
        for post in reversed(posts):
            answer = post if post.is_asker else answer
            if answer is None or (answer is not post and "unable" in answer.cues):
                continue
            found = self._found(post, post.clauses)
            if post.is_asker:
                telling = [c for c in post.clauses if c.attempt > _LIKELY_ATTEMPT and not c.plain.endswith("?")]
                found += [mention for clause in telling for mention in self._guessed(post, (clause,))]
            elif not found and post.clauses and answer.wording["attempt"] > _LIKELY_ATTEMPT:
                found = self._guessed(post, (max(post.clauses, key=lambda clause: clause.remedy),))
            for mention in found:
                fix_type = mention.hit.fix_type
                row = self._features(mention) | {f"answer.{name}": answer.wording[name] for name in _ABOUT_A_POST}
                row |= prefixed("answer", answer.cues & _SIGNS) | {
                    "in_reply": not post.is_asker,
                    "distance": math.log1p(answer.place - post.place),
                    "answer.names_it": not post.is_asker and fix_type in answer.fix_types,
                    "answer.names_other": not post.is_asker and bool(answer.fix_types - {fix_type}),
                    "is_resolved": report is not None,
                    "answer.is_report": answer is report,
                    "after_report": report is not None and post.place > report.place,
                    "in_solution": post is solution,
                    "in_solution_too": solution is not None and post is not solution and fix_type in solution.fix_types,
                    "last_word": max(other.wording["attempt"] for other in posts[answer.place :][:8] if other.is_asker),
                    "relapses": any("relapse" in other.cues for other in posts[post.place + 1 :][:8] if other.is_asker),
                }
                rows.append((mention, row))
        return rows

    def judge(self, ending: Ending) -> list[Mention]:
        """One mention for each type of remedy in each post."""
        judged = [
            mention
            for post in self.thread.posts
            if not post.is_asker and "same_problem" not in post.cues
            for mention in self._found(post, reversed(post.clauses), weigh=False)
            if not mention.hit.is_hint and not mention.clause.in_listing and "futile" not in mention.clause.cues
        ]
        worked = self._taken(self._weighed(self.may_have_worked(), "worked"))
        states_remedy = bool(worked and self.success and self.success.remedy)
        worked = [mention for mention in worked if mention.confidence >= WORKED_FROM] or worked[:states_remedy]
        worked = list({_family(mention): mention for mention in reversed(worked)}.values())
        if self.success:
            self._grade(worked, self.success, ending.outcome)
        kinds = {mention.hit.fix_type for mention in worked}
        failed = self._weighed(self.may_have_failed(), "failed")
        judged += [m for m in reversed(failed) if m.confidence >= FAILED_FROM and m.hit.fix_type not in kinds]
        by_place = {(mention.post.post_number, mention.hit.fix_type): mention for mention in judged + worked}
        return [by_place[key] for key in sorted(by_place)]

    def _taken(self, worked: list[Mention]) -> list[Mention]:
        """Steps that a report of success lists were taken. If it names one of a reply's remedies, no other was."""
        report = self.success.report if self.success else None
        stands = all(mention.post.place <= report.place for mention in worked) if report else False
        for mention in (m for m in worked if stands and m.post is report and m.clause.remedy > _PLAIN_REMEDY):
            if mention.hit in mention.clause.hits and not (mention.hit.is_hint or mention.post.is_opening):
                mention.confidence = max(mention.confidence, WORKED_FROM)
        sure = [mention for mention in worked if mention.confidence >= WORKED_FROM]
        named = {mention.hit.fix_type for mention in sure if mention.post is report}
        offered = {mention.hit.fix_type for mention in worked if mention.post is not report}
        return [mention for mention in worked if mention.hit.fix_type in named] if named & offered else worked

    def _grade(self, worked: list[Mention], success: Success, outcome: str) -> None:
        for mention in worked:
            mention.confidence *= success.solution_chance
            if outcome == "worked_for_others":
                mention.verdict = "worked_for_others"
            elif success.report and mention.hit.fix_type in success.report.fix_types:
                mention.evidence = "named_by_asker"
            else:
                mention.evidence = "sole_remedy" if len(worked) == 1 else "one_of_several"

    def _weighed(self, rows: list[tuple[Mention, Features]], verdict: str) -> list[Mention]:
        """Likeliest first."""
        chances = sigmoid(getattr(self.models, verdict).scores([row for _, row in rows])).tolist() if rows else []
        for (mention, _), chance in zip(rows, chances, strict=True):
            mention.verdict, mention.confidence = verdict, chance
        return sorted((mention for mention, _ in rows), key=lambda mention: -mention.confidence)

    def _found(self, post: Post, clauses: Iterable[Clause], *, weigh: bool = True) -> list[Mention]:
        """By the rules. The model knows nothing of a home's own types, so they fit by decree."""
        mentions = []
        for clause in clauses:
            for hit in clause.hits:
                fits = 0.95 if hit.is_users or not weigh else self._types_of((clause,)).get(hit.fix_type, 0)
                mentions.append(Mention(post, clause, settled(hit, self.thread, post, clause), fits))
        return mentions

    def _guessed(self, post: Post, clauses: tuple[Clause, ...]) -> list[Mention]:
        """By the learned model, at the first of the clauses."""
        hits = [hit for clause in clauses for hit in clause.hits]
        if any(hit.is_users for hit in hits) or not any(telling_terms(clause.plain) for clause in clauses):
            return []
        types = self._types_of(clauses)
        if any(hit.fix_type in PYTORCH_FIXES.values() for hit in hits):
            # Which way PyTorch moved is for the rules and the versions to say.
            types = {name: chance for name, chance in types.items() if name not in PYTORCH_FIXES.values()}
        ranked = sorted(self.fixes.keys() & types.keys(), key=lambda name: (-types[name], name))
        mentions = []
        for fix_type in ranked[:1] + [name for name in ranked[1:3] if types[name] >= _LIKELY_TYPE]:
            most = (name for name in types if name.startswith(f"{fix_type}/") and 2 * types[name] > types[fix_type])
            hit = Hit(fix_type, next(most, "").partition("/")[2] or None, "learned")
            mentions.append(Mention(post, clauses[0], settled(hit, self.thread, post, clauses[0]), types[fix_type]))
        return mentions

    def _types_of(self, clauses: tuple[Clause, ...]) -> dict[str, float]:
        """The chance of each type, and of each `type/subtype`."""
        if clauses not in self._types:
            lexicon = self.models.types
            chances = softmax(lexicon.scores(type_grams(self.thread, clauses)))
            types = self._types[clauses] = {}
            for head in (chances > _FAINT_TYPE).nonzero()[0].tolist():
                for name in {lexicon.heads[head], lexicon.heads[head].partition("/")[0]}:
                    types[name] = types.get(name, 0) + chances.item(head)
        return self._types[clauses]

    def _features(self, mention: Mention) -> Features:
        post, clause, hit = mention.post, mention.clause, mention.hit
        place = post.clauses.index(clause)
        row = prefixed("cue", clause.cues) | prefixed("post", post.cues & _SIGNS) | prefixed("type", [hit.fix_type])
        row |= {f"post.{name}": post.wording[name] for name in _ABOUT_A_POST}
        row |= {
            "is_learned": hit.rule_id == "learned",
            "is_hint": hit.is_hint,
            "offers_choice": " or " in clause.plain and len(clause.hits) > 1,
            "other_rule": any(other.fix_type != hit.fix_type and not other.is_hint for other in clause.hits),
            "fits": _log(mention.type_chance),
            "fits.chance": mention.type_chance,
            "terms": math.log1p(len(telling_terms(clause.plain))),
            "mends": self.fixes[hit.fix_type].mends(self.thread.error_type),
            "has_error": self.thread.error_type is not None,
            "attempt": clause.attempt,
            "remedy": clause.remedy,
            "success": clause.success,
            "size": math.log1p(len(clause.plain)),
            "is_code": clause.is_code,
            "in_listing": clause.in_listing,
            "asks": clause.plain.endswith("?"),
            "is_opening": post.is_opening,
        }
        before, after = post.clauses[max(place - 6, 0) : place], post.clauses[place + 1 : place + 7]
        lead = [other for other in before if other.plain.endswith((":", "："))][-1:]
        for side, near in (("lead", lead), ("before", before[-1:]), ("next", after[:1]), ("after", after)):
            if near:
                row[f"{side}.attempt"] = max(other.attempt for other in near)
                row[f"{side}.success"] = max(other.success for other in near)
                row |= prefixed(side, {cue for other in near for cue in other.cues & _SIGNS}) | {side: 1}
        return row


def type_grams(thread: Conversation, clauses: Iterable[Clause]) -> list[str]:
    """What the model of types reads: the words, the rules that match them, and the thread's error."""
    error = thread.error_type or "none"
    found = [f"<{error}>", f"<{error.partition('.')[0]}>", f"<pytorch {thread.about_pytorch}>"]
    for clause in clauses:
        found += [*grams(clause.plain), *(f"<{hit.fix_type} {hit.is_hint}>" for hit in clause.hits)]
        found += [f"<{hit.fix_type}>" for hit in clause.hits] + ["<code>"] * clause.is_code
    return found


def _family(mention: Mention) -> str:
    """One thread cannot have been fixed by both an upgrade and a downgrade."""
    return "pytorch" if mention.hit.fix_type in PYTORCH_FIXES.values() else mention.hit.fix_type


def _log(chance: float) -> float:
    return math.log(chance + 0.005)
