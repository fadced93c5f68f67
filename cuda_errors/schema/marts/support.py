"""The marts about threads and the people who answer them."""

from cuda_errors.schema.marts import columns as shared
from cuda_errors.schema.marts.columns import SITE, count, number, optional, rank, share, text
from cuda_errors.schema.marts.declaration import columns_of, mart
from cuda_errors.schema.resolutions import RESOLUTIONS
from cuda_errors.schema.table import THREAD_KEY, Column
from cuda_errors.schema.threads import POSTS, THREADS

_PRIMARY_ERROR = (optional(shared.ERROR_TYPE), optional(shared.SIGNATURE_ID))

THREAD_FACTS = mart(
    "thread_facts",
    THREAD_KEY,
    *columns_of(THREADS, "category", "created_at", "observed_at"),
    shared.MONTH,
    *_PRIMARY_ERROR,
    Column("error_post", "INTEGER", "The first post to report that error; 0 is the title.", nullable=True, minimum=0),
    *columns_of(RESOLUTIONS, "outcome", "solution_post"),
    Column("is_resolved", "BOOLEAN", "Null when the outcome is `unknown`.", nullable=True),
    number("days_observed", "From `created_at` to `observed_at`."),
    number("resolution_days", "Days to the solution if `is_resolved`, else `days_observed`; null if unknown."),
    Column("has_reply", "BOOLEAN", "Our copy holds a reply by someone other than the asker."),
    number("reply_days", "Days to the first reply if `has_reply`, else `days_observed`; null if posts are missing."),
    Column("has_traceback", "BOOLEAN", "The question holds a traceback."),
    Column("has_code", "BOOLEAN", "The question holds a code block."),
    Column("has_versions", "BOOLEAN", "The title or the question states a version."),
)

SITE_SUMMARY = mart(
    "site_summary",
    (SITE,),
    *shared.OUTCOME_FIGURES,
    count("error_threads", "Threads with a primary error."),
    Column("last_observed", "TIMESTAMP", "The latest `observed_at` (UTC)."),
)

OPEN_THREADS = mart(
    "open_threads",
    THREAD_KEY,
    *columns_of(THREADS, "url", "title", "category", "created_at", "is_closed"),
    *columns_of(POSTS, "author", "license"),
    *columns_of(RESOLUTIONS, "outcome"),
    number("days_open", "From `created_at` to `observed_at`."),
    *_PRIMARY_ERROR,
    Column("twin_match", "VARCHAR", "What the twin shares.", nullable=True, values=("signature", "error_type")),
    Column("twin_site", "VARCHAR", "The twin's site.", nullable=True),
    optional(count("twin_thread_id", "The twin's number on its site.")),
    text("twin_url", "Link to the twin's solution post."),
    text("twin_title", "The twin's title."),
    text("twin_message", "The message that the two threads share, as the twin has it."),
)

CATEGORY_SUMMARY = mart(
    "category_summary",
    (SITE, Column("category", "VARCHAR", "The category, or `(none)`.")),
    *shared.OUTCOME_FIGURES,
)

RESPONDER_SUMMARY = mart(
    "responder_summary",
    (
        SITE,
        Column("author_site", "VARCHAR", "The site of the responder's account."),
        Column("author", "VARCHAR", "The responder's user name.", free_text=True),
    ),
    rank("within the site by `solutions`, then by `threads_replied`"),
    Column("is_staff", "BOOLEAN", "Posted as a moderator, admin or maintainer."),
    count("threads_replied", "Other people's threads that the responder posted in."),
    count("solutions", "Resolved threads whose solution post is the responder's."),
    count("all_solutions", "Solutions by all of the site's responders."),
    *share("share", "solutions", "all_solutions"),
    count("cumulative_solutions", "Solutions by the responders up to this rank."),
    *share("cumulative_share", "cumulative_solutions", "all_solutions"),
)

QUESTION_SUMMARY = mart(
    "question_summary",
    (
        SITE,
        Column("feature", "VARCHAR", "What a question may hold.", values=("traceback", "code", "versions")),
        Column("is_present", "BOOLEAN", "Whether these threads' questions hold it."),
    ),
    *shared.SHARE_RESOLVED,
)

TABLES = (THREAD_FACTS, SITE_SUMMARY, OPEN_THREADS, CATEGORY_SUMMARY, RESPONDER_SUMMARY, QUESTION_SUMMARY)
