"""How a table is declared. Frame types, database comments, checks and the data dictionary derive from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    import polars as pl

SqlType = Literal["VARCHAR", "INTEGER", "BIGINT", "DOUBLE", "BOOLEAN", "DATE", "TIMESTAMP", "VARCHAR[]"]
Frames = dict[str, "pl.DataFrame"]
"""Rows of several tables for one batch of threads, by table name."""


@dataclass(frozen=True)
class Column:
    name: str
    type: SqlType
    meaning: str
    nullable: bool = False
    values: tuple[str, ...] = ()
    """A closed vocabulary."""
    catalog_section: str | None = None
    """The catalogue section whose ids are this column's vocabulary."""
    minimum: float | None = None
    maximum: float | None = None
    free_text: bool = False
    """Text that people wrote: kept out of the frames that the checks load."""


@dataclass(frozen=True)
class Table:
    name: str
    grain: str
    """Completes "One row is ..."."""
    columns: tuple[Column, ...]
    key: tuple[str, ...]
    parent: str | None = None
    """The table whose key every row refers to. A mention in the title (post 0) refers to its thread alone."""
    one_row_a_thread: bool = False
    caveats: str = ""

    @property
    def description(self) -> str:
        return f"One row is {self.grain}. {self.caveats}".strip()

    @property
    def column_names(self) -> list[str]:
        return [column.name for column in self.columns]

    def frame_schema(self) -> "pl.Schema":
        import polars as pl

        types: dict[str, Any] = {
            "VARCHAR": pl.String,
            "INTEGER": pl.Int32,
            "BIGINT": pl.Int64,
            "DOUBLE": pl.Float64,
            "BOOLEAN": pl.Boolean,
            "DATE": pl.Date,
            # UTC without a zone, so that no client shifts it by its session's time zone.
            "TIMESTAMP": pl.Datetime("us"),
            "VARCHAR[]": pl.List(pl.String),
        }
        return pl.Schema({column.name: types[column.type] for column in self.columns})

    def frame(self, rows: Iterable[Mapping[str, Any]] = ()) -> "pl.DataFrame":
        """A frame of this table's types. A column that a row lacks is null."""
        import polars as pl

        listed = list(rows)
        return pl.DataFrame(
            {name: [row.get(name) for row in listed] for name in self.column_names}, self.frame_schema()
        )


SITE = Column("site", "VARCHAR", "Where the thread is: a host, or `github.com/OWNER/REPO`.")
THREAD_ID = Column("thread_id", "BIGINT", "The site's own number for the thread.", minimum=0)
THREAD_KEY = (SITE, THREAD_ID)
MENTION_PLACE = (
    *THREAD_KEY,
    Column("post_number", "INTEGER", "The post that holds the mention; 0 is the title.", minimum=0),
    Column("span_start", "INTEGER", "First character, from 0, in `posts.text` or the title.", minimum=0),
    Column("span_end", "INTEGER", "One past the last character.", minimum=1),
    Column("rule_id", "VARCHAR", "The rule that made this row."),
)
MENTION_KEY = ("site", "thread_id", "post_number", "span_start")
