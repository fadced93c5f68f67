from pathlib import Path

from cuda_errors.schema import TABLES
from cuda_errors.schema.dictionary import data_dictionary


def test_the_data_dictionary_is_current():
    page = Path(__file__).parents[2] / "docs" / "data-dictionary.md"
    assert page.read_text(encoding="utf-8") == data_dictionary(), "run `make docs`"


def test_every_key_and_parent_exists():
    for table in TABLES.values():
        assert set(table.key) <= set(table.column_names)
        assert table.parent is None or set(TABLES[table.parent].key) <= set(table.column_names)
