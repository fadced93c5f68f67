"""The marts' tables, in the order in which they are built."""

from cuda_errors.schema.table import Table

TABLES: tuple[Table, ...] = ()
