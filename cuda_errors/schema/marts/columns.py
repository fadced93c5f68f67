"""Columns that several marts share."""

from dataclasses import replace

from cuda_errors.schema.table import Column


def count(name: str, meaning: str) -> Column:
    return Column(name, "BIGINT", meaning, minimum=0)


def number(name: str, meaning: str) -> Column:
    return Column(name, "DOUBLE", meaning, nullable=True, minimum=0)


def fraction(name: str, meaning: str) -> Column:
    return replace(number(name, meaning), maximum=1)


def share(name: str, part: str, whole: str) -> tuple[Column, ...]:
    return (
        fraction(name, f"`{part}` / `{whole}`."),
        fraction(f"{name}_low", f"Lower end of the 95% Wilson interval of `{name}`."),
        fraction(f"{name}_high", f"Upper end of the 95% Wilson interval of `{name}`."),
    )


def rank(order: str) -> Column:
    return Column("rank", "BIGINT", f"From 1, {order}.", minimum=1)


def text(name: str, meaning: str) -> Column:
    return Column(name, "VARCHAR", meaning, nullable=True, free_text=True)


def optional(column: Column) -> Column:
    return replace(column, nullable=True)


def _resolved_within(days: int) -> tuple[Column, ...]:
    span = "1 day" if days == 1 else f"{days} days"
    return (
        count(f"observed_{days}d", f"Threads observed for at least {span} whose time to resolution is not unknown."),
        count(f"resolved_{days}d", f"Those of `observed_{days}d` that were resolved within {span}."),
        *share(f"share_resolved_{days}d", f"resolved_{days}d", f"observed_{days}d"),
    )


SITE = Column("site", "VARCHAR", "The site, or `all` for the sites pooled.")
ERROR_TYPE = Column("error_type", "VARCHAR", "The thread's primary error.")
SIGNATURE_ID = Column("signature_id", "VARCHAR", "Stable id of the error's signature.")
SIGNATURE = text("signature", "The message with its variable parts masked.")
FIX_TYPE = Column("fix_type", "VARCHAR", "The catalogue's id for the remedy.")
COMPONENT = Column("component", "VARCHAR", "The catalogue's id for the component.")
MONTH = Column("month", "DATE", "The first day of the month in which the thread was opened (UTC).")
THREADS = count("threads", "Threads that this row is about.")
SEEN = (
    Column("first_seen", "TIMESTAMP", "When the oldest of the threads was opened (UTC)."),
    Column("last_seen", "TIMESTAMP", "When the newest of the threads was opened (UTC)."),
)
SHARE_RESOLVED = (
    count(
        "known_threads", "Threads whose outcome is not `unknown`, less those of a site whose dump lacks its replies."
    ),
    count("resolved", "Those whose outcome is `accepted`, `confirmed` or `self_solved`."),
    *share("share_resolved", "resolved", "known_threads"),
)
OUTCOME_FIGURES = (
    THREADS,
    *SEEN,
    *SHARE_RESOLVED,
    count("unanswered", "Threads whose outcome is `unanswered`."),
    *_resolved_within(1),
    *_resolved_within(7),
    *_resolved_within(30),
    number("median_hours_to_first_reply", "Kaplan-Meier median; null if half never get a reply."),
    number("median_days_to_resolution", "Kaplan-Meier median; null if half are never resolved."),
    number("median_days_among_resolved", "Plain median over the resolved threads alone, so it flatters."),
)
Q_VALUE = fraction("q_value", "`p_value` adjusted for the number of tests (Benjamini-Hochberg).")
