"""The marts that say what ended an error, and how soon."""

from cuda_errors.schema.marts import columns as shared
from cuda_errors.schema.marts.columns import ERROR_TYPE, FIX_TYPE, SITE, count, fraction, rank, share
from cuda_errors.schema.marts.declaration import columns_of, mart
from cuda_errors.schema.resolutions import FIX_MENTIONS, RESOLUTIONS, THREAD_VERSION_MOVES
from cuda_errors.schema.table import THREAD_KEY, Column
from cuda_errors.schema.threads import POSTS


def _links(name: str, posts: str) -> Column:
    return Column(name, "VARCHAR[]", f"Links to up to five posts {posts}.", free_text=True)


RESOLUTION_CURVE = mart(
    "resolution_curve",
    (SITE, ERROR_TYPE, Column("days", "DOUBLE", "Days since the thread was opened.", minimum=0)),
    count("at_risk", "Threads still unresolved and observed just before this time."),
    count("resolved", "Threads resolved at this time."),
    fraction("share_resolved", "Estimated share resolved by this time: 1 less the survival function."),
    fraction("share_resolved_low", "Lower end of its 95% interval."),
    fraction("share_resolved_high", "Upper end of its 95% interval."),
)

FIX_EVIDENCE = mart(
    "fix_evidence",
    (*THREAD_KEY, FIX_TYPE),
    ERROR_TYPE,
    shared.optional(shared.SIGNATURE_ID),
    *columns_of(FIX_MENTIONS, "fix_subtype", "verdict", "evidence", "post_number", "sentence", "confidence"),
    Column(
        "is_firm", "BOOLEAN", "It alone ended the question's error, and its type is likely and its post nearly sure."
    ),
    Column("remedy", "VARCHAR", "`resolutions.remedy`, where that states this fix.", nullable=True, free_text=True),
    *columns_of(RESOLUTIONS, "fixed_in"),
    *columns_of(POSTS, "url", "author", "license"),
    Column("posted_at", "TIMESTAMP", "When the post was written (UTC)."),
)

FIX_EFFECTIVENESS = mart(
    "fix_effectiveness",
    (SITE, ERROR_TYPE, FIX_TYPE),
    rank("within the site and error by firm successes, discounted by failures; the catch-all types come last"),
    count("worked", "Threads whose solution holds the fix."),
    count("worked_firmly", "Those of `worked` whose evidence is firm (see `fix_evidence`)."),
    count("failed", "Threads where it was tried in vain."),
    count("worked_for_others", "Threads where only a bystander says that it worked."),
    count("suggested", "Threads where it was only suggested."),
    count("tried", "`worked` + `failed`."),
    *share("share_worked", "worked", "tried"),
    Column("last_worked_at", "TIMESTAMP", "The latest post in which it worked (UTC).", nullable=True),
    Column("last_seen", "TIMESTAMP", "The latest post counted here (UTC)."),
    _links("worked_urls", "in which it worked: firm evidence first, then the newest"),
    _links("failed_urls", "in which it failed, newest first"),
    _links("other_urls", "in which it worked for a bystander or was suggested"),
)

VERSION_MOVES = mart(
    "version_moves",
    (
        SITE,
        ERROR_TYPE,
        shared.COMPONENT,
        Column("from_version", "VARCHAR", "The version that failed, or `unknown`."),
        *columns_of(THREAD_VERSION_MOVES, "to_version", "direction"),
    ),
    shared.THREADS,
    Column("last_seen", "TIMESTAMP", "The latest post that names the working version (UTC)."),
    _links("urls", "that name the working version, newest first"),
)

TABLES = (RESOLUTION_CURVE, FIX_EVIDENCE, FIX_EFFECTIVENESS, VERSION_MOVES)
