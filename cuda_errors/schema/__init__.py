"""Every table and column of the warehouse, declared once."""

from cuda_errors.schema import environment, errors, marts, reference, resolutions, threads
from cuda_errors.schema.table import Column, Frames, Table

CLEANED_TABLES = threads.TABLES
MENTION_TABLES = (*errors.TABLES, *environment.TABLES)
RESOLUTION_TABLES = resolutions.TABLES
LAKE_TABLES = (*CLEANED_TABLES, *MENTION_TABLES, *RESOLUTION_TABLES)
REFERENCE_TABLES = reference.TABLES
MART_TABLES = marts.TABLES
TABLES = {table.name: table for table in (*LAKE_TABLES, *REFERENCE_TABLES, *MART_TABLES)}

__all__ = ["Column", "Frames", "Table"]
