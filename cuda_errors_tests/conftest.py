import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

# Importing the package also turns usage reports off, before any test imports Dagster or Great Expectations.
from cuda_errors.pipeline.executor import collect_rarely
from cuda_errors_tests import validations
from cuda_errors_tests.browser import chromium, new_page

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
os.environ.pop("CUDA_ERRORS_WEBHOOK", None)
collect_rarely()


def pytest_collection_modifyitems(items):
    """The longest file goes first, so that no other worker takes half of it and starts a second UI."""
    items.sort(key=lambda item: item.path.name != "test_ui.py")


@pytest.fixture(scope="session", autouse=True)
def _each_frame_is_validated_once(tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "validations"
    folder.mkdir(exist_ok=True)
    validations.keep_in(folder)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with new_page(browser) as page:
        yield page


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
