"""The tables of endings and remedies."""

from cuda_errors.schema.environment import COMPONENT
from cuda_errors.schema.table import MENTION_KEY, MENTION_PLACE, THREAD_KEY, Column, Table

RESOLVED_OUTCOMES = ("accepted", "confirmed", "self_solved")
OUTCOMES = (*RESOLVED_OUTCOMES, "worked_for_others", "answered", "unanswered", "unknown")
LONGEST_REMEDY = 240


def _chance(name: str, meaning: str) -> Column:
    return Column(name, "DOUBLE", meaning, nullable=True, minimum=0, maximum=1)


RESOLUTIONS = Table(
    "resolutions",
    "a thread, with how it ended",
    (
        *THREAD_KEY,
        Column("outcome", "VARCHAR", "How the thread ended, strongest first.", values=OUTCOMES),
        Column("is_resolved", "BOOLEAN", "The outcome is `accepted`, `confirmed` or `self_solved`."),
        Column("solution_post", "INTEGER", "The post that first states the fix.", nullable=True, minimum=1),
        Column("resolved_at", "TIMESTAMP", "The solution post's time (UTC), if resolved.", nullable=True),
        Column("first_reply_at", "TIMESTAMP", "When someone else first replied (UTC).", nullable=True),
        Column(
            "evidence_post", "INTEGER", "The post that shows the outcome; 0 is the title.", nullable=True, minimum=0
        ),
        Column("evidence_sentence", "VARCHAR", "The sentence that shows it.", nullable=True, free_text=True),
        Column("rule_id", "VARCHAR", "What decided the outcome; `correction` means that a person set it."),
        _chance("outcome_confidence", "The chance that `is_resolved` is right; null if the outcome is `unknown`."),
        _chance("solution_confidence", "The chance that the problem was solved, and by `solution_post`."),
        Column(
            "remedy",
            "VARCHAR",
            f"The solution's own words for the fix, in at most {LONGEST_REMEDY} characters, with line breaks."
            " `…` marks a cut.",
            nullable=True,
            free_text=True,
        ),
        Column("fixed_in", "VARCHAR", "The release that is named as holding the fix.", nullable=True),
        Column(
            "ends_error",
            "BOOLEAN",
            "The solution ended the primary error, not some other problem; null without both.",
            nullable=True,
        ),
        Column(
            "corrected_error_type",
            "VARCHAR",
            "The primary error as a person corrected it, or `none`. The marts count this one.",
            nullable=True,
        ),
    ),
    key=("site", "thread_id"),
    parent="threads",
    one_row_a_thread=True,
    caveats="`unknown` means that replies are missing from our copy; resolution figures leave such threads out.",
)

FIX_MENTIONS = Table(
    "fix_mentions",
    "a remedy in a post",
    (
        *MENTION_PLACE,
        Column("fix_type", "VARCHAR", "The catalogue's id for the remedy.", catalog_section="fixes"),
        Column("fix_subtype", "VARCHAR", "A finer kind, where the catalogue has one.", nullable=True),
        Column(
            "verdict",
            "VARCHAR",
            "`worked` is in the accepted, confirmed or self-found solution; `failed` was tried in vain.",
            values=("worked", "worked_for_others", "failed", "suggested"),
        ),
        Column(
            "evidence",
            "VARCHAR",
            "How firm `worked` is.",
            nullable=True,
            values=("named_by_asker", "sole_remedy", "one_of_several"),
        ),
        Column("sentence", "VARCHAR", "The sentence or line of code that states the remedy.", free_text=True),
        _chance("confidence", "The chance that the verdict is right; null for `suggested`."),
    ),
    key=(*MENTION_KEY, "fix_type"),
    parent="posts",
)

THREAD_VERSION_MOVES = Table(
    "thread_version_moves",
    "a change of one component's version that ended a thread's problem",
    (
        *THREAD_KEY,
        Column("post_number", "INTEGER", "The post that names the working version.", minimum=1),
        COMPONENT,
        Column("from_version", "VARCHAR", "The version that failed, where stated.", nullable=True),
        Column("to_version", "VARCHAR", "The version that worked."),
        Column("direction", "VARCHAR", "Which way it went.", values=("upgrade", "downgrade", "unknown")),
    ),
    key=("site", "thread_id", "component"),
    parent="posts",
)

TABLES = (RESOLUTIONS, FIX_MENTIONS, THREAD_VERSION_MOVES)
