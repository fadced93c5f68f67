import fcntl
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


@pytest.fixture(scope="session")
def _common(tmp_path_factory):
    """A folder that all the workers of this run share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session", autouse=True)
def _each_frame_is_validated_once(_common):
    (_common / "validations").mkdir(exist_ok=True)
    validations.keep_in(_common / "validations")


@pytest.fixture(scope="session", autouse=True)
def _migrations_are_read_once():
    """Dagster has Alembic read its migration scripts anew for every run and every new history."""
    from alembic.script import ScriptDirectory

    read, known = ScriptDirectory.from_config, {}
    ScriptDirectory.from_config = lambda config: known.setdefault(
        config.get_main_option("script_location"), read(config)
    )


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with new_page(browser) as page:
        yield page


@pytest.fixture(scope="session")
def _published(_common):
    from cuda_errors_tests.homes import cli, topic, write_topics

    home = _common / "published"
    with (_common / "published.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not home.exists():
            topics = [topic(n, "Reduce the batch size.", accepted=2, day=n) for n in range(1, 13)]
            cli("refresh", home, write_topics(_common / "dump.json", topics))
    return home


@pytest.fixture
def published(_published, tmp_path):
    """A test's own copy of a home that has published the solved threads 1 to 12. A refresh would cost seconds."""
    return shutil.copytree(_published, tmp_path / "home")
