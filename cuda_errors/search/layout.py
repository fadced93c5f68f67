"""The index's fields and how text becomes words, shared by the writer and the reader."""

from functools import cache
from pathlib import Path

import tantivy

FORMAT = 1
"""Raise it when the fields, the analyser or the indexed text change: an index of another format is built anew."""
TEXT_FIELDS = ("title", "question", "replies")
KEY_SQL = "site || ' ' || thread_id"
_ANALYSER_NAME = "words"

ThreadKey = tuple[str, int]


def key_text(key: ThreadKey) -> str:
    return f"{key[0]} {key[1]}"


def parse_key(text: str) -> ThreadKey:
    site, _, thread_id = text.rpartition(" ")
    return site, int(thread_id)


@cache
def analyser() -> tantivy.TextAnalyzer:
    builder = tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.simple())
    return (
        builder.filter(tantivy.Filter.remove_long(40))
        .filter(tantivy.Filter.lowercase())
        .filter(tantivy.Filter.stemmer("english"))
        .build()
    )


def create_index(folder: Path) -> tantivy.Index:
    fields = tantivy.SchemaBuilder().add_text_field("key", stored=True, tokenizer_name="raw", index_option="basic")
    for name in TEXT_FIELDS:
        fields.add_text_field(name, tokenizer_name=_ANALYSER_NAME)
    fields.add_float_field("brevity", fast=True)
    return _prepared(tantivy.Index(fields.build(), str(folder), reuse=False))


def open_index(folder: Path) -> tantivy.Index:
    return _prepared(tantivy.Index.open(str(folder)))


def _prepared(index: tantivy.Index) -> tantivy.Index:
    index.register_tokenizer(_ANALYSER_NAME, analyser())
    index.config_reader("manual")
    return index
