import csv
import io
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner
from markdown_it import MarkdownIt
from pyarrow import parquet

from cuda_errors.cli import main
from cuda_errors.home import Home
from cuda_errors.marts.queries import named_queries
from cuda_errors.marts.queries.text_table import write_table
from cuda_errors.store.database import connect
from cuda_errors_tests.marts.forum import forum
from cuda_errors_tests.marts.rows import OOM, Rows

VALUES = {"error_type": OOM, "fix_type": "empty_cache", "gpu": "rtx4090", "version": "2.1.0"}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return forum().publish(Home(tmp_path_factory.mktemp("home")))


def query(home, *arguments):
    return CliRunner().invoke(main, ["query", "--home", str(home.root), *map(str, arguments)], catch_exceptions=False)


def objects(home, *arguments):
    result = query(home, *arguments, "--format", "json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


@pytest.mark.parametrize("name", named_queries())
def test_every_named_query_answers_pooled_and_by_site(home, name):
    required = [
        f"--param={key}={VALUES[key]}" for key, default in named_queries()[name].parameters.items() if not default
    ]
    assert objects(home, name, *required)
    assert name == "builds" or objects(home, name, *required, "--site", "a.test")


def test_a_period_and_a_family_narrow_named_queries_and_sql(home):
    [row] = objects(home, "top_errors", "--since", "2024-02", "--until", "2024-02", "--family", "cuda")
    assert (row["error_type"], row["threads"], row["share"]) == (OOM, 4, 4 / 9)
    assert objects(home, "SELECT count(*) AS n FROM threads", "--until", "2024-01-04") == [{"n": 3}]
    assert objects(home, "SELECT $since AS own", "--param", "since=May") == [{"own": "May"}]


def test_questions_are_compared_within_sites(home):
    assert {row["site"] for row in objects(home, "good_questions")} == {"a.test", "b.test"}


def test_a_copy_of_the_warehouse_alone_can_be_queried(home, tmp_path):
    shutil.copy(home.warehouse, tmp_path)
    assert objects(Home(tmp_path), "top_errors") == objects(home, "top_errors")


def test_markdown_and_latex_keep_text_as_text(home, tmp_path):
    sql = r"SELECT '[a](b)|<i>*_c_ d_e \input{f} 5% $' AS the_text, 0.5::DOUBLE AS n"
    query(home, sql, "--output", tmp_path / "a.md")
    page = BeautifulSoup(MarkdownIt().enable("table").render((tmp_path / "a.md").read_text()), "lxml")
    assert [cell.contents for cell in page.select("td")] == [[r"[a](b)|<i>*_c_ d_e \input{f} 5% $"], ["0.500"]]
    assert query(home, sql, "--format", "latex").stdout.splitlines() == [
        r"\begin{tabular}{lr}",
        r"\hline",
        r"the\_text & n \\",
        r"\hline",
        r"{[}a](b)\textbar{}\textless{}i\textgreater{}{*}\_c\_ d\_e \textbackslash{}input\{f\} 5\% \$ & 0.500 \\",
        r"\hline",
        r"\end{tabular}",
    ]


def test_site_and_limit_choose_the_rows(home):
    assert [(row["error_type"], row["threads"]) for row in objects(home, "top_errors", "--param", "limit=1")] == [
        (OOM, 100)
    ]
    assert objects(home, "top_errors", "--site", "b.test")[0]["threads"] == 15


@pytest.mark.parametrize("typed", ["4090", "rtx-4090", "NVIDIA GeForce RTX 4090"])
def test_a_gpu_is_found_however_it_is_typed(home, typed):
    rows = objects(home, "errors_on_gpu", "--param", f"gpu={typed}")
    assert rows and rows == objects(home, "errors_on_gpu", "--param", "gpu=RTX 4090")


def test_the_list_needs_no_warehouse(tmp_path):
    listed = query(Home(tmp_path), "--list").stdout
    assert len(named_queries()) >= 15
    assert all(each.question in listed for each in named_queries().values())
    assert "--param error_type=" in listed


def test_the_manual_has_every_named_query():
    manual = (Path(__file__).parents[2] / "docs" / "queries.md").read_text(encoding="utf-8")
    assert [name for name, each in named_queries().items() if f"| `{name}` | {each.question} |" not in manual] == []


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 2, "--list"),
        (["fixs"], 2, "Did you mean fixes"),
        (["error_summary"], 2, "SELECT * FROM error_summary"),
        (["fixes"], 2, "needs --param error_type="),
        (["fixes", "--param", "error_type=out_of_memory"], 2, f"Did you mean {OOM}?"),
        (["fixes", "--param", "error_type"], 2, "NAME=VALUE"),
        (["errors_on_version", "--param", "version=2.1", "--param", "component=torch"], 2, "Did you mean pytorch?"),
        (["top_errors", "--param", "limt=3"], 2, "It takes: limit, site"),
        (["top_errors", "--param", "limit=-1"], 2, "whole number"),
        (["top_errors", "--site", "a.tes"], 2, "Did you mean a.test"),
        (["top_errors", "--site", "a.test", "--param", "site=b.test"], 2, "given twice"),
        (["top_errors", "--since", "May"], 2, "should be like 2024"),
        (["top_errors", "--since", "2025", "--until", "2024-12"], 2, "period is empty"),
        (["top_errors", "--family", "gpu"], 2, "It has: cuda, other, x"),
        (["top_errors", "--format", "parquet"], 2, "--output"),
        (["SELECT 1", "--site", "a.test"], 2, "no parameter $site"),
        (["SELEC 1"], 1, "syntax error"),
        (["SELECT titel FROM threads"], 1, "title"),
        (["SELECT 1; SELECT 2"], 1, "one SQL statement"),
        (["SELECT '\udcff'"], 2, "UTF-8"),
        (["top_errors", "--site", "\udcff"], 2, "UTF-8"),
    ],
)
def test_a_mistake_gets_a_message(home, arguments, status, message):
    result = query(home, *arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM threads",
        "COPY threads TO '{folder}/out.csv'",
        "EXPLAIN ANALYZE COPY threads TO '{folder}/out.csv'",
        "WITH copied AS (COPY threads TO '{folder}/out.csv') SELECT 1",
        "COPY (PIVOT threads ON site) TO '{folder}/warehouse.duckdb.tmp/out.csv'",
        "ATTACH '{folder}/other.duckdb'",
        "EXPORT DATABASE '{folder}/export'",
        "SET enable_external_access = true",
        "FROM read_text('{folder}/format-version')",
    ],
)
def test_a_query_touches_no_file(home, sql):
    before = {path: path.stat().st_mtime_ns for path in home.root.rglob("*")}
    assert query(home, sql.format(folder=home.root)).exit_code == 1
    assert {path: path.stat().st_mtime_ns for path in home.root.rglob("*")} == before


@pytest.mark.parametrize(
    "sql",
    ["DESCRIBE threads", "SHOW TABLES", "EXPLAIN SELECT 1", "PIVOT resolutions ON outcome", "FROM builds; -- all"],
)
def test_every_way_of_reading_is_allowed(home, sql):
    assert objects(home, sql)


def test_json_keeps_types_and_every_column(home):
    sql = "SELECT $word AS a, 1.5 AS a, 'nan'::DOUBLE AS b, [DATE '2024-01-02'] AS c, NULL AS d"
    assert objects(home, sql, "--param", "word=it's=\x1b") == [
        {"a": "it's=\x1b", "a_1": 1.5, "b": None, "c": ["2024-01-02"], "d": None}
    ]
    assert objects(home, "SELECT 1 WHERE false") == []


def test_csv_cannot_start_a_formula(home):
    sql = """SELECT '=1+1' AS "=head", '+a', '-a', '@a', ' =a', chr(9) || 'a', chr(13) || '=a',
        -5, -0.5::DOUBLE, 'a,"b'"""
    head, row = csv.reader(io.StringIO(query(home, sql, "--format", "csv").stdout))
    assert head[0] == "'=head"
    assert row == ["'=1+1", "'+a", "'-a", "'@a", "' =a", "'\ta", "'=a", "-5", "-0.5", 'a,"b']


@pytest.mark.parametrize("form", ["table", "csv", "json"])
def test_control_characters_never_reach_the_terminal(home, form):
    text = "'a' || chr(27) || '[2J' || chr(7) || chr(155) || chr(8238) || 'z'"
    shown = query(home, f'SELECT {text} AS "\x1b[2J", [{text}]', "--format", form).stdout_bytes.decode()
    assert "z" in shown
    assert shown.replace("\n", "").isprintable()


def test_a_table_is_aligned_and_turns_into_blocks_on_a_narrow_screen():
    def laid_out(width):
        out = io.StringIO()
        write_table(
            connect().execute("FROM (VALUES ('显存', 1000, 0.25::DOUBLE), ('a', 2, NULL)) t(name, n, share)"),
            out,
            screen_width=width,
        )
        return out.getvalue().splitlines()

    assert laid_out(80) == ["name     n  share", "----  ----  -----", "显存  1000  0.250", "a        2"]
    assert laid_out(10)[:4] == ["name   显存", "n      1000", "share  0.250", ""]


def test_output_takes_its_format_from_the_extension_and_survives_a_failure(home, tmp_path):
    target = tmp_path / "errors.parquet"
    assert query(home, "top_errors", "--output", target).stdout == ""
    assert query(home, "SELECT error('no')", "--output", target).exit_code == 1
    assert parquet.read_table(target)["threads"].to_pylist() == [100, 17, 1, 50]
    assert list(tmp_path.iterdir()) == [target]
    assert query(home, "top_errors", "--output", home.warehouse).exit_code == 2


def test_the_sample_is_named_on_stderr(tmp_path):
    result = query(Rows().publish(Home(tmp_path), is_sample=True), "top_errors", "--format", "json")
    assert result.stdout == "[]\n"
    assert "invented" in result.stderr


def test_no_heavy_library_is_imported(home, tmp_path):
    command = ["query", "top_errors", "--home", home.root, "--output", tmp_path / "out.parquet"]
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cuda_errors", *command], capture_output=True, text=True, check=True
    )
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert imported & {"duckdb", "dagster", "spacy", "great_expectations", "polars", "pandas", "pygal"} == {"duckdb"}
