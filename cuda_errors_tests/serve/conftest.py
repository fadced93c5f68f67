import shutil

import pytest

from cuda_errors.home import Home
from cuda_errors_tests.homes import cli, write_topics
from cuda_errors_tests.serve.forum import serving, topics


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    cli("refresh", folder / "home", write_topics(folder / "topics.jsonl", topics()))
    return Home(folder / "home")


@pytest.fixture
def home(published, tmp_path):
    return Home(shutil.copytree(published.root, tmp_path / "home"))


@pytest.fixture
def client(home):
    with serving(home) as client:
        yield client
