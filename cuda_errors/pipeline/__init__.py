"""The steps of a refresh, from files to a published warehouse. Dagster's assets are thin wrappers round these."""
