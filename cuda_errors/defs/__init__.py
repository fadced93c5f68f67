"""Dagster's assets, checks, resources and automation. No other package imports Dagster."""
