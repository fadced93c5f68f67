import os
import shutil
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

# Importing the package also turns usage reports off, before any test imports Dagster or Great Expectations.
from cuda_errors.pipeline.executor import collect_rarely

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
os.environ.pop("CUDA_ERRORS_WEBHOOK", None)
collect_rarely()


@pytest.fixture(scope="session", autouse=True)
def _each_frame_is_validated_once():
    """Great Expectations is a quarter of a small refresh, and many tests build the same rows."""
    from cuda_errors.quality import checks

    start, outcomes = checks.start_validating, {}

    def start_if_new(name, frame, *rules):
        key = repr((name, frame.schema, sorted(map(repr, frame.to_pylist())), rules))
        if key not in outcomes:
            outcomes[key] = cache(start(name, frame, *rules))
        return outcomes[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(checks, "start_validating", start_if_new)
        yield


@pytest.fixture(scope="session")
def _published(tmp_path_factory):
    from cuda_errors_tests.homes import cli, topic, write_topics

    folder = tmp_path_factory.mktemp("published")
    topics = [topic(n, "Reduce the batch size.", accepted=2, day=n) for n in range(1, 13)]
    cli("refresh", folder / "home", write_topics(folder / "dump.json", topics))
    return folder / "home"


@pytest.fixture
def published(_published, tmp_path):
    """A test's own copy of a home that has published the solved threads 1 to 12. A refresh would cost seconds."""
    return shutil.copytree(_published, tmp_path / "home")
