from hypothesis import HealthCheck, settings

import cuda_errors  # noqa: F401  (turns usage reports off before any test imports Dagster or Great Expectations)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
