"""Write a few threads straight into the warehouse's tables, and build marts from them."""

from collections import defaultdict
from datetime import datetime, timedelta
from urllib.parse import quote

import pyarrow

from cuda_errors import schema
from cuda_errors.marts import build_mart
from cuda_errors.schema.resolutions import RESOLVED_OUTCOMES
from cuda_errors.store.database import connect

START = datetime.fromisoformat("2024-01-01")
OOM = "cuda.out_of_memory"
ASSERT = "cuda.device_side_assert"
_FILLERS = {"VARCHAR": "", "BOOLEAN": False, "TIMESTAMP": START, "VARCHAR[]": []}


def on_day(days):
    return None if days is None else START + timedelta(days=days)


def create_inputs(db):
    """The tables that marts are built from, empty. Their comments are left out, which cost more than the rows."""
    tables = (*schema.LAKE_TABLES, *schema.REFERENCE_TABLES)
    for table in tables:
        columns = ", ".join(f'"{column.name}" {column.type}' for column in table.columns)
        db.execute(f"CREATE TABLE {table.name} ({columns})")
    return tables


class Rows:
    def __init__(self):
        self.tables = defaultdict(list)

    def add(self, table, **values):
        """Columns that are not given are null, or hold a filler where they may not be."""
        columns = schema.TABLES[table].columns
        assert values.keys() <= {column.name for column in columns}
        self.tables[table].append(
            {c.name: values.get(c.name, None if c.nullable else _FILLERS.get(c.type, 0)) for c in columns}
        )

    def thread(self, error=None, *, site="a.test", day=0, seen=100, solved=None, reply=None, outcome=None, **columns):
        """Opened on `day`; observed, solved by post 2 and first replied to that many days later. Returns its key."""
        key = {"site": site, "thread_id": len(self.tables["threads"]) + 1}
        outcome = outcome or ("accepted" if solved is not None else "answered" if reply is not None else "unanswered")
        signature, helper = columns.pop("signature", error), columns.pop("helper", "helper")
        role = columns.pop("role", "error")
        solution = {"solution_post": 2, "solution_confidence": 1, "remedy": None, "fixed_in": None, "ends_error": True}
        solution = {name: columns.pop(name, value) for name, value in solution.items()}
        url = f"https://{site}/t/{key['thread_id']}"
        times = {"created_at": on_day(day), "observed_at": on_day(day + seen)}
        self.add(
            "threads",
            **key,
            **times,
            **{"url": url, "title": "A title", "is_complete": outcome != "unknown", **columns},
        )
        self.post(key, 1, "asker", day=day, is_asker=True)
        self.post(key, 2, helper, day=day + (solved or 0), is_asker=helper == "asker")
        self.add(
            "resolutions",
            **key,
            outcome=outcome,
            is_resolved=outcome in RESOLVED_OUTCOMES,
            **({} if solved is None else solution),
            resolved_at=None if solved is None else on_day(day + solved),
            first_reply_at=None if reply is None else on_day(day + reply),
        )
        if error:
            self.error(key, error, signature, is_primary=True, role=role)
        return key

    def threads(self, count, error=None, **options):
        return [self.thread(error, **options) for _ in range(count)]

    def post(self, key, number, author, *, day=0, **columns):
        url = f"https://{key['site']}/t/{key['thread_id']}/{number}"
        self.add(
            "posts",
            **key,
            post_number=number,
            author=author,
            author_url=f"https://{key['site']}/u/{quote(author or '')}",
            url=url,
            created_at=on_day(day),
            license="CC BY-SA 4.0",
            **columns,
        )

    def error(self, key, error, signature=None, *, post_number=1, **columns):
        signature = signature or error
        self.add(
            "error_mentions",
            **key,
            post_number=post_number,
            error_type=error,
            signature_id=signature,
            signature=f"text of {signature}",
            **{"message": f"Error: {signature}", "role": "error", **columns},
        )

    def fix(self, key, fix_type, verdict, evidence=None, *, post_number=2, sentence="Try this.", confidence=0.9):
        self.add(
            "fix_mentions",
            **key,
            post_number=post_number,
            fix_type=fix_type,
            verdict=verdict,
            evidence=evidence,
            sentence=sentence,
            confidence=None if verdict == "suggested" else confidence,
        )

    def version(self, key, component, version, *, role="asker", **columns):
        parts = dict(
            zip(("version_major", "version_minor", "version_patch"), map(int, version.split(".")), strict=False)
        )
        self.add(
            "version_mentions",
            **key,
            post_number=1,
            component=component,
            version=version,
            role=role,
            **parts,
            **columns,
        )

    def load(self, db):
        for table in create_inputs(db):
            if self.tables[table.name]:
                db.from_arrow(pyarrow.Table.from_pylist(self.tables[table.name])).insert_into(table.name)
        return db

    def mart(self, name, site="all"):
        """The mart's rows for one site, or for every site if it is None, in the order of their key."""
        with self.load(connect()) as db:
            for needed in dict.fromkeys(
                ["thread_facts", *(["fix_evidence"] if "fix" in name or "cause" in name else []), name]
            ):
                build_mart(db, needed)
            return [row for row in db.table(name).to_arrow_table().to_pylist() if site in (None, row["site"])]

    def publish(self, home, *, is_sample=False):
        self.add("builds", build_id="b1", is_sample=is_sample)
        home.create().warehouse.unlink(missing_ok=True)
        with connect(home.warehouse) as db:
            db.begin()
            self.load(db)
            for table in schema.MART_TABLES:
                build_mart(db, table.name)
            db.commit()
        return home


def pick(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]
