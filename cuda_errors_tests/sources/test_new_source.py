"""The example in docs/writing-a-source.md works as one folder, with nothing registered."""

import re
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import cuda_errors.sources
from cuda_errors.cli import main
from cuda_errors.sources import registry
from cuda_errors.sources.live import load_sources
from cuda_errors_tests.sources.fake_server import NOW, Answer, FakeServer, iso

GUIDE = Path(__file__).parents[2] / "docs" / "writing-a-source.md"


class FakeHelpDesk(FakeServer):
    def __init__(self):
        super().__init__()
        self.tickets = {1: "No GPU found", 2: "Out of memory"}

    def answer(self, request):
        if request.path == "/tickets":
            rows = [{"ticket_id": n, "updated": NOW + n} for n in self.tickets]
            return Answer([row for row in rows if row["updated"] > int(request.get("after", 0))])
        if (number := int(request.path.removeprefix("/tickets/"))) not in self.tickets:
            return super().answer(request)
        message = {"author": "asker", "sent": iso(NOW), "markdown": "Help."}
        return Answer({"ticket_id": number, "subject": self.tickets[number], **message})


@pytest.fixture
def helpdesk_folder(tmp_path, monkeypatch):
    reader, client = re.findall(r"```python\n(.*?)```", GUIDE.read_text(), re.DOTALL)
    folder = tmp_path / "sources" / "helpdesk"
    folder.mkdir(parents=True)
    for name, code in {"__init__.py": "", "reader.py": reader, "client.py": client}.items():
        (folder / name).write_text(code)
    monkeypatch.setattr(cuda_errors.sources, "__path__", [*cuda_errors.sources.__path__, str(folder.parent)])
    registry.readers.cache_clear()
    yield
    registry.readers.cache_clear()
    for module in [name for name in sys.modules if name.startswith("cuda_errors.sources.helpdesk")]:
        del sys.modules[module]


def test_the_guides_source_can_be_added_fetched_and_rechecked(helpdesk_folder, crawler):
    with FakeHelpDesk() as desk:
        added = CliRunner().invoke(main, ["source", "add", "helpdesk", desk.url, "--home", str(crawler.home.root)])
        assert added.exit_code == 0, added.output
        [config] = load_sources(crawler.home)
        assert crawler.fetch(desk, config).threads_left == 0
        assert {n: thread.title for n, thread in crawler.threads().items()} == desk.tickets

        del desk.tickets[1]
        assert crawler.fetch(desk, config, recheck=True).threads_gone == 1
