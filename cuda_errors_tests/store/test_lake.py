import random

import polars as pl
import pytest

from cuda_errors.schema import Column, Table
from cuda_errors.schema.table import THREAD_KEY
from cuda_errors.store.lake import LakeStage, to_parquet

NOTES = Table("notes", "a note", (*THREAD_KEY, Column("content", "VARCHAR", "Text.")), key=("site", "thread_id"))


def update(folder, contents, rules="r1"):
    wanted = NOTES.frame({"site": "a.org", "thread_id": key, "content": text} for key, text in contents.items())
    lake = LakeStage(folder, [NOTES], rules)
    lacking = lake.lacking(wanted)
    for batch in lacking.iter_slices(1000):
        lake.add(batch, to_parquet({"notes": batch}))
    lake.commit(wanted)
    return lacking.height, dict(lake.read(wanted)["notes"].select("thread_id", "content").rows())


def rows_on_disk(folder):
    return pl.read_parquet(folder / "*.parquet")


def test_a_year_of_daily_changes_leaves_few_files_and_few_dead_rows(tmp_path):
    chance, contents = random.Random(1), dict.fromkeys(range(3000), "first")
    for day in range(365):
        contents |= dict.fromkeys([*chance.sample(range(3000), 8), 3000 + day], f"day {day}")
        _, stored = update(tmp_path, contents)
    assert stored == contents
    assert len(list(tmp_path.iterdir())) <= 20
    assert rows_on_disk(tmp_path).height <= len(contents) * 4 / 3


def test_a_thread_that_leaves_takes_its_older_versions_with_it(tmp_path):
    contents = dict.fromkeys(range(200), "first")
    update(tmp_path, contents)
    update(tmp_path, contents | {7: "second"})
    del contents[7]
    update(tmp_path, contents)
    assert sorted(rows_on_disk(tmp_path)["thread_id"]) == sorted(contents)


def test_new_rules_rework_everything(tmp_path):
    update(tmp_path, {1: "a", 2: "b"})
    assert update(tmp_path, {1: "a", 2: "b"})[0] == 0
    assert update(tmp_path, {1: "a", 2: "b"}, rules="r2")[0] == 2
    assert rows_on_disk(tmp_path).height == 2


@pytest.mark.parametrize("pattern", ["*.parquet", "*.index"])
@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:40] + bytes([data[40] ^ 1]) + data[41:]])
def test_a_damaged_file_is_reworked_with_a_warning(tmp_path, caplog, pattern, damage):
    update(tmp_path, {1: "a"})
    (file,) = tmp_path.glob(pattern)
    file.write_bytes(damage(file.read_bytes()))
    assert update(tmp_path, {1: "a"}) == (1, {1: "a"})
    assert "damaged" in caplog.text
