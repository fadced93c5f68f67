"""The index's fields and how text becomes words, shared by the writer and the reader."""

import re
from functools import cache
from pathlib import Path

import tantivy

from cuda_errors.plain_text import for_terminal

FORMAT = 2
"""Raise it when the fields, the analyser or the indexed text change: an index of another format is built anew."""
TEXT_FIELDS = ("title", "question", "replies")
KEY_SQL = "site || ' ' || thread_id"
_ANALYSER_NAME = "words"
_FILLERS = "a am an are can could do does how i in is it me my of on should the this to what when why with would"
_UNSPACED = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")

ThreadKey = tuple[str, int]


def key_text(key: ThreadKey) -> str:
    return f"{key[0]} {key[1]}"


def parse_key(text: str) -> ThreadKey:
    site, _, thread_id = text.rpartition(" ")
    return site, int(thread_id)


def spaced(text: str) -> str:
    """Chinese and Japanese put no spaces between words, so each of their characters is taken as one."""
    return text if text.isascii() else _UNSPACED.sub(r" \g<0> ", text)


def words(text: str) -> list[str]:
    """The text's words as the index holds them."""
    return _analyser().analyze(spaced(for_terminal(text)))


@cache
def filler_words() -> frozenset[str]:
    """Rare enough in logs to score well, though they say nothing of a question's subject."""
    return frozenset(words(_FILLERS))


@cache
def _analyser() -> tantivy.TextAnalyzer:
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
    index.register_tokenizer(_ANALYSER_NAME, _analyser())
    index.config_reader("manual")
    return index
