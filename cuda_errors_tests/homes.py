"""Write topics, refresh a home, and read back what it published."""

import gzip
import json
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import duckdb
from click.testing import CliRunner

from cuda_errors.cli import main
from cuda_errors.home import Home
from cuda_errors.pipeline.importing import import_files
from cuda_errors.pipeline.lake import Lake
from cuda_errors.pipeline.options import Options
from cuda_errors.pipeline.stages import STAGES
from cuda_errors.schema import LAKE_TABLES
from cuda_errors.store.lake_views import create_views

SITE = "forum.example.org"
COMMAND = [sys.executable, "-m", "cuda_errors"]
OOM = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"


def topic(thread_id, *replies, question=None, day=0, accepted=None, title=None):
    """A Discourse topic opened on the given day of 2024, with a reply each hour."""
    opened = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=day)
    question = question or f"Run {thread_id} with torch 2.1.0 on an RTX 3090 stops:</p><pre><code>{OOM}</code></pre><p>"
    posts = [
        {
            "id": thread_id * 100 + number,
            "post_number": number,
            "post_type": 1,
            "username": "asker" if number % 2 else "helper",
            "avatar_template": f"/user_avatar/{SITE}/someone/{{size}}/1_2.png",
            "created_at": (opened + timedelta(hours=number)).isoformat(),
            "cooked": f"<p>{text}</p>",
            "accepted_answer": number == accepted,
        }
        for number, text in enumerate([question, *replies], start=1)
    ]
    return {
        "id": thread_id,
        "title": title or f"Training stops {thread_id}",
        "created_at": posts[0]["created_at"],
        "posts_count": len(posts),
        "post_stream": {"posts": posts, "stream": [post["id"] for post in posts]},
    }


def write_topics(path, topics):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(item) + "\n" for item in topics))
    return path


def cli(command, home, *arguments, status=0):
    result = CliRunner().invoke(
        main, [*command.split(), "--home", str(home), *map(str, arguments)], catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    return result


def update_lake(home, *paths, **options):
    """Import and rework without Dagster, checks or marts. Returns the lake, with the counts in `reworked`."""
    lake, options = Lake(Home(Path(home)).create()), Options(paths=[str(path) for path in paths], **options)
    import_files(lake.home, options)
    lake.reworked = {stage.name: lake.update(stage, options) for stage in STAGES}
    return lake


def lake_rows(lake):
    """All that a warehouse is built from, but for the catalogue."""
    with duckdb.connect() as db:
        for stage in STAGES:
            create_views(db, lake.current(stage), lake.threads)
        return {table.name: db.sql(f"FROM lake_{table.name} ORDER BY ALL").fetchall() for table in LAKE_TABLES}


def materialize(home, *names, instance=None, **options):
    """Run some assets, or all, as the UI's Materialize button does."""
    import dagster as dg

    from cuda_errors.defs.assembly import definitions_for
    from cuda_errors.defs.resources import run_config

    home = Home(Path(home))
    return (
        definitions_for(home)
        .resolve_implicit_global_asset_job_def()
        .execute_in_process(
            run_config(home, **options) | {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}},
            asset_selection=[dg.AssetKey(name) for name in names] or None,
            instance=instance,
        )
    )


def shown(home, asset):
    """The metadata of the asset's latest materialization in the home's history."""
    import dagster as dg

    from cuda_errors.defs.instance import open_instance

    with open_instance(Home(Path(home))) as instance:
        event = instance.get_latest_materialization_event(dg.AssetKey(asset))
    return {name: entry.value for name, entry in event.asset_materialization.metadata.items()}


def rows(home, query):
    with duckdb.connect(str(Path(home) / "warehouse.duckdb"), read_only=True) as db:
        return db.sql(query).fetchall()


def tables(home):
    """Every published row, less the record of builds, which holds times."""
    with duckdb.connect(str(Path(home) / "warehouse.duckdb"), read_only=True) as db:
        names = [name for (name,) in db.sql("SHOW TABLES").fetchall() if name != "builds"]
        return {name: db.sql(f"FROM {name} ORDER BY ALL").fetchall() for name in names}


def files_holding(home, word):
    """The files of a home that hold the word, compressed or not."""
    import polars as pl

    def content(path):
        if path.suffix == ".gz":
            return gzip.decompress(path.read_bytes())
        if path.suffix == ".parquet":
            return repr(pl.read_parquet(path).rows()).encode()
        if path.name == "warehouse.duckdb":
            return repr(tables(path.parent)).encode()
        return path.read_bytes()

    return [path for path in Path(home).rglob("*") if path.is_file() and word.encode() in content(path)]
