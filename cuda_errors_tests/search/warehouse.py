"""Small real warehouses, with each thread's ending and remedies stated outright."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

import msgspec

from cuda_errors import schema
from cuda_errors.extract import extract_text
from cuda_errors.home import Home
from cuda_errors.marts import build_mart
from cuda_errors.search import build_index
from cuda_errors.store.database import connect
from cuda_errors_tests.marts.rows import create_inputs

START = datetime(2024, 1, 1)  # noqa: DTZ001


@dataclass
class Case:
    """A thread with a question and one reply. It is resolved when something worked."""

    thread_id: int
    question: str
    title: str = "Help"
    reply: str = "Try this."
    remedy: str | None = None
    worked: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    move: tuple[str, str, str] | None = None
    site: str = "forum.example"
    reply_fields: dict = field(default_factory=dict)

    @property
    def url(self):
        return f"https://{self.site}/t/{self.thread_id}"


def fill(db, cases):
    rows = {table.name: [] for table in create_inputs(db)}
    for case in cases:
        for table, row in _rows(case):
            rows[table].append({"site": case.site, "thread_id": case.thread_id, **row})
    types = sorted({row["error_type"] for row in rows["error_mentions"]})
    rows["error_types"] = [{"error_type": name, "family": name.partition(".")[0]} for name in types]
    rows["builds"] = [{"build_id": "first", "built_at": START}]
    for name, listed in rows.items():
        if listed:
            db.from_arrow(schema.TABLES[name].frame(listed).to_arrow()).insert_into(name)
    return db


def build_home(root, cases):
    home = Home(root).create()
    with connect(home.warehouse) as db:
        fill(db, cases)
        for mart in ("thread_facts", "fix_evidence"):
            build_mart(db, mart)
        build_index(db, home.search / "first", None)
    return home


def _rows(case):
    day = START + timedelta(days=case.thread_id)
    content = repr((case.title, case.question, case.reply))
    yield "threads", {"url": case.url, "title": case.title, "created_at": day, "post_count": 2, "content_hash": content}
    yield "posts", {"post_number": 1, "url": f"{case.url}/1", "created_at": day, "text": case.question}
    reply = {"post_number": 2, "url": f"{case.url}/2", "created_at": day, "text": case.reply, "author": "helper"}
    yield "posts", reply | case.reply_fields
    ending = {"outcome": "accepted", "solution_post": 2} if case.worked else {"outcome": "answered"}
    yield "resolutions", {"is_resolved": bool(case.worked), "remedy": case.remedy, **ending}
    for verdict, number, names in (("worked", 2, case.worked), ("failed", 1, case.failed)):
        for name in names:
            fix = {"fix_type": name, "verdict": verdict, "sentence": case.reply}
            yield "fix_mentions", {"post_number": number, "span_start": 0, **fix}
    if case.move:
        move = dict(zip(("component", "direction", "to_version"), case.move, strict=True))
        yield "thread_version_moves", {"post_number": 2, **move}
    found = extract_text(case.question)
    yield "thread_environments", msgspec.to_builtins(found.environment)
    for kind, mentions in (("error", found.errors), ("version", found.versions), ("gpu", found.gpus)):
        for mention in mentions:
            yield f"{kind}_mentions", {"post_number": 1, **msgspec.to_builtins(mention)}
