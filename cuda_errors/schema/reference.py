"""The tables that describe the warehouse itself: its builds and the catalogue behind them."""

from cuda_errors.schema.table import Column, Table


def _count(name: str, meaning: str) -> Column:
    return Column(name, "BIGINT", meaning, minimum=0)


BUILDS = Table(
    "builds",
    "a published build of this warehouse",
    (
        Column("build_id", "VARCHAR", "Names the build and its search index."),
        Column("built_at", "TIMESTAMP", "When it was built (UTC). The latest row describes the other tables."),
        Column("code_version", "VARCHAR", "The release of cuda-errors and a digest of its rules."),
        Column("catalog_version", "VARCHAR", "A digest of the catalogue, the home's entries included."),
        Column("input_digest", "VARCHAR", "A digest of the raw records, rules and catalogue that went in."),
        Column("is_sample", "BOOLEAN", "Built from the invented sample."),
        _count("raw_records", "Records in the raw store, every snapshot counted."),
        _count("quarantined_records", "Records refused at import."),
        _count("superseded_records", "Raw records that lost to another snapshot."),
        _count("removed_threads", "Threads gone from their site, or forgotten."),
        _count("published_threads", "Rows in `threads`."),
        _count("published_posts", "Rows in `posts`."),
        _count("threads_with_error", "Threads with a primary error."),
        _count("expectations_passed", "Great Expectations checks that the build passed; none may fail."),
        Column("reader", "VARCHAR", "The model that read the endings, with a digest. Null for rules.", nullable=True),
    ),
    key=("build_id",),
)

ERROR_TYPES = Table(
    "error_types",
    "an error type of the catalogue",
    (
        Column("error_type", "VARCHAR", "The id."),
        Column("family", "VARCHAR", "The part of the id before the dot."),
        Column("title", "VARCHAR", "A short name."),
        Column("explanation", "VARCHAR", "What the error means."),
        Column("causes", "VARCHAR[]", "Usual causes. Catalogue advice, not counted evidence."),
        Column("first_steps", "VARCHAR[]", "What to try first. Catalogue advice, not counted evidence."),
    ),
    key=("error_type",),
)

FIX_TYPES = Table(
    "fix_types",
    "a fix type of the catalogue",
    (
        Column("fix_type", "VARCHAR", "The id."),
        Column("title", "VARCHAR", "The remedy as a short instruction."),
        Column("explanation", "VARCHAR", "What it involves."),
        Column("cause", "VARCHAR", "The kind of cause that this fix implies when it works.", nullable=True),
    ),
    key=("fix_type",),
)

SIGNATURE_ALIASES = Table(
    "signature_aliases",
    "a signature id that a better rule has replaced",
    (
        Column("old_signature_id", "VARCHAR", "The id that an earlier release or catalogue gave."),
        Column("signature_id", "VARCHAR", "The id that the same messages have now."),
    ),
    key=("old_signature_id",),
)

TABLES = (BUILDS, ERROR_TYPES, FIX_TYPES, SIGNATURE_ALIASES)
