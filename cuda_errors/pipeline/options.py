"""What a refresh can be asked to do, on the command line or in Dagster's launchpad."""

from pydantic import BaseModel, Field


class Options(BaseModel):
    paths: list[str] = Field(default=[], description="Files or folders to import, beside the inbox.")
    site: str | None = Field(default=None, description="The site that the files come from.")
    tags: list[str] = Field(default=["pytorch"], description="The tags to keep from a Posts.xml.")
    full: bool = Field(default=False, description="Rework every thread.")
    offline: bool = Field(default=False, description="Do not fetch from the live sources.")
    recheck: bool = Field(default=False, description="Look now for solutions, edits and deletions.")
    strict: bool = Field(default=False, description="Fail on a refused record or a failing source.")
    allow_shrink: bool = Field(default=False, description="Publish even if threads have vanished.")
    max_threads: int | None = Field(default=None, description="The most threads to fetch from each source.")
    max_minutes: float | None = Field(default=None, description="The longest to spend on each source.")
    workers: int | None = Field(default=None, description="Local worker processes.")
    scheduler: str | None = Field(default=None, description="A Dask scheduler's address.")
    stop_if_current: bool = Field(default=False, description="Skip the later steps when nothing has changed.")
