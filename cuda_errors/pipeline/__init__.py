"""The steps of a refresh. None starts another: their order is Dagster's graph, in `defs`."""
