import base64
import random
import re
from xml.etree import ElementTree

import pytest

from cuda_errors import schema
from cuda_errors.marts import build_mart, chart_markdown, mart_inputs
from cuda_errors.schema.marts.declaration import SQL_FOLDER
from cuda_errors.store.database import connect
from cuda_errors_tests.marts.forum import forum
from cuda_errors_tests.marts.rows import Rows

NAMES = [table.name for table in schema.MART_TABLES]


def built(rows):
    db = rows.load(connect())
    for name in NAMES:
        build_mart(db, name)
    return db


@pytest.fixture(scope="module")
def db():
    with built(forum()) as db:
        yield db


def test_every_sql_file_is_a_mart_that_follows_its_inputs():
    assert {path.stem for path in SQL_FOLDER.glob("*.sql")} == {*NAMES, "macros"}
    for place, name in enumerate(NAMES):
        assert not set(mart_inputs(name)) & set(NAMES[place:])


@pytest.mark.parametrize("table", schema.MART_TABLES, ids=NAMES)
def test_rows_keep_to_the_declaration(db, table):
    rows = db.table(table.name).to_arrow_table().to_pylist()
    assert len({tuple(row[name] for name in table.key) for row in rows}) == len(rows) > 0
    for column in table.columns:
        values = [row[column.name] for row in rows if row[column.name] is not None]
        assert column.nullable or len(values) == len(rows), column.name
        assert values or column.name in ("fix_subtype", "exception_class"), f"{column.name} is never filled"
        assert column.minimum is None or all(value >= column.minimum for value in values), column.name
        assert column.maximum is None or all(value <= column.maximum for value in values), column.name
        assert not column.values or set(values) <= set(column.values), column.name


@pytest.mark.parametrize("name", NAMES)
def test_a_mart_needs_only_its_inputs_and_leaves_only_its_table(db, name, tmp_path):
    with connect(tmp_path / "one.duckdb") as alone:
        for needed in mart_inputs(name):
            alone.from_arrow(db.table(needed).to_arrow_table()).create(needed)
        assert build_mart(alone, name) == len(db.table(name).fetchall())
    with connect(tmp_path / "one.duckdb", read_only=True) as alone:
        assert alone.sql("FROM duckdb_functions() WHERE NOT internal").fetchall() == []
        [(comment,)] = alone.sql(f"SELECT comment FROM duckdb_tables() WHERE table_name = '{name}'").fetchall()
    assert comment.startswith("One row is ")
    assert comment.endswith(schema.TABLES[name].caveats)


def test_the_order_of_input_rows_changes_no_bit(db):
    shuffled = forum()
    for rows in shuffled.tables.values():
        random.Random(1).shuffle(rows)
    with built(shuffled) as other:
        for name in NAMES:
            assert other.table(name).fetchall() == db.table(name).fetchall(), name


def test_no_threads_give_empty_marts_and_no_charts():
    with built(Rows()) as empty:
        assert [name for name in NAMES if empty.table(name).fetchall() or chart_markdown(empty, name)] == []


def test_the_main_marts_have_a_self_contained_picture(db):
    charts = {name: chart for name in NAMES if (chart := chart_markdown(db, name))}
    assert charts.keys() >= {"error_summary", "fix_effectiveness", "error_trend_monthly", "resolution_curve"}
    for name, chart in charts.items():
        svg = base64.b64decode(re.fullmatch(r"!\[[^]]+]\(data:image/svg\+xml;base64,(.+)\)", chart)[1])
        picture = ElementTree.fromstring(svg)
        assert ("reduce_batch_size" if name == "fix_effectiveness" else "cuda.out_of_memory") in "".join(
            picture.itertext()
        )
        assert b"href=" not in svg


def test_a_chart_can_be_drawn_from_one_thread():
    rows = Rows()
    rows.thread("x.only", seen=0)
    with built(rows) as tiny:
        assert {name for name in NAMES if chart_markdown(tiny, name)} == {
            "error_summary",
            "error_trend_monthly",
            "resolution_curve",
        }
