"""The marts that count errors: overall, over time and by set-up."""

from cuda_errors.schema.marts import columns as shared
from cuda_errors.schema.marts.columns import ERROR_TYPE, SITE, count, fraction, number, rank, share, text
from cuda_errors.schema.marts.declaration import mart
from cuda_errors.schema.table import Column

_HOW_COMMON = (
    rank("within the site by `share_low`"),
    count("threads_mentioning", "Threads that report it anywhere, as their primary error or not."),
    count("all_threads", "All of the site's threads."),
    *share("share", "threads", "all_threads"),
)
_OVER_REPRESENTATION = (
    count("threads", "Threads that state it and have this primary error."),
    count("stating_threads", "Threads that state it, with any error or none."),
    *share("share", "threads", "stating_threads"),
    number("expected_threads", "What `threads` would be at the baseline's share in each site and quarter."),
    fraction("expected_share", "`expected_threads` / `stating_threads`."),
    number("lift", "`share` / `expected_share`; 1 is no association."),
    number("lift_low", "`share_low` / `expected_share`. Rank by this."),
    number("lift_high", "`share_high` / `expected_share`."),
    fraction("p_value", "One-sided binomial test against `expected_share`; null under 5 stating threads."),
    shared.Q_VALUE,
    Column("is_over_represented", "BOOLEAN", "`q_value` is under 0.05, with at least 3 threads."),
)

ERROR_SUMMARY = mart("error_summary", (SITE, ERROR_TYPE), *_HOW_COMMON, *shared.OUTCOME_FIGURES)

SIGNATURE_SUMMARY = mart(
    "signature_summary",
    (SITE, shared.SIGNATURE_ID),
    ERROR_TYPE,
    shared.SIGNATURE,
    text("message", "The commonest wording, as it was posted."),
    *_HOW_COMMON,
    *shared.OUTCOME_FIGURES,
)

UNCLASSIFIED_SIGNATURES = mart(
    "unclassified_signatures",
    (SITE, shared.SIGNATURE_ID),
    rank("within the site by `threads`, then by `last_seen`"),
    shared.SIGNATURE,
    text("exception_class", "The exception's class."),
    count("threads", "Threads that report it."),
    count("primary_threads", "Threads whose primary error it is."),
    *shared.SEEN,
    text("example_url", "Link to the newest report."),
)

ERROR_TREND_MONTHLY = mart(
    "error_trend_monthly",
    (SITE, ERROR_TYPE, shared.MONTH),
    shared.THREADS,
    count("all_threads", "All threads opened on the site in the month."),
    *share("share", "threads", "all_threads"),
    Column("is_partial_month", "BOOLEAN", "Our copy of the site (pooled: of any site) starts or ends in the month."),
)

EMERGING_ERRORS = mart(
    "emerging_errors",
    (SITE, ERROR_TYPE),
    Column("recent_since", "TIMESTAMP", "The recent window starts just after this (UTC)."),
    Column("recent_until", "TIMESTAMP", "The recent window ends here (UTC)."),
    count("recent_threads", "Threads with this error in the recent window."),
    count("recent_all_threads", "All threads in the recent window."),
    *share("recent_share", "recent_threads", "recent_all_threads"),
    count("baseline_threads", "Threads with this error in the 365 days before."),
    count("baseline_all_threads", "All threads in the 365 days before."),
    *share("baseline_share", "baseline_threads", "baseline_all_threads"),
    number("expected_threads", "What `recent_threads` would be if each site's share were the same in both windows."),
    fraction("p_value", "One-sided binomial test of how the error's threads divide between the windows."),
    shared.Q_VALUE,
    Column("is_emerging", "BOOLEAN", "`q_value` is under 0.05, with at least 3 recent threads."),
)

ERROR_BY_VERSION = mart(
    "error_by_version",
    (
        SITE,
        ERROR_TYPE,
        shared.COMPONENT,
        Column("version", "VARCHAR", "The release series: `2.1` for 2.1.0 and 2.1.2; for a driver, its branch."),
    ),
    count("version_major", "The series' first number, for sorting."),
    shared.optional(count("version_minor", "The series' second number, for sorting.")),
    *_OVER_REPRESENTATION,
)

ERROR_BY_GPU = mart(
    "error_by_gpu", (SITE, ERROR_TYPE, Column("gpu", "VARCHAR", "The GPU model.")), *_OVER_REPRESENTATION
)

ERROR_BY_LIBRARY = mart("error_by_library", (SITE, ERROR_TYPE, shared.COMPONENT), *_OVER_REPRESENTATION)

ROOT_CAUSES = mart(
    "root_causes",
    (SITE, ERROR_TYPE, Column("cause", "VARCHAR", "The kind of cause, as in `fix_types.cause`.")),
    rank("within the site and error by `threads`"),
    count("threads", "Threads whose working fix implies this cause."),
    count("explained_threads", "Threads with this error whose working fix implies one cause."),
    *share("share", "threads", "explained_threads"),
    Column("urls", "VARCHAR[]", "Links to up to five such fixes, newest first.", free_text=True),
)

TABLES = (
    ERROR_SUMMARY,
    SIGNATURE_SUMMARY,
    UNCLASSIFIED_SIGNATURES,
    ERROR_TREND_MONTHLY,
    EMERGING_ERRORS,
    ERROR_BY_VERSION,
    ERROR_BY_GPU,
    ERROR_BY_LIBRARY,
    ROOT_CAUSES,
)
