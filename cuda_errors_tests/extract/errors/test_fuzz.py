"""Whatever the text, the rows fit the schema, and noise around a message does not change its signature."""

import textwrap

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cuda_errors.catalog import Catalog
from cuda_errors.catalog.errors import error_types
from cuda_errors.extract.errors import find_errors
from cuda_errors.extract.errors.folding import FoldedText
from cuda_errors.plain_text import for_terminal

CATALOG = Catalog()
EXAMPLES = [text for entry in error_types(CATALOG).values() for text in entry.examples]
PIECES = [
    *("Traceback (most recent call last):", 'File "', '", line 3, in ', "site-packages/", "RuntimeError", "a.b.Error"),
    *("Exception", "what():", "instance of '", "Xid ", "CUDA error", "Tried to allocate ", "9" * 30, " GiB", "sm_"),
    *(
        "\n",
        "\r\n",
        "\r",
        " ",
        ":",
        ": ",
        "\0",
        "\x1b[31m",
        "[rank0]:",
        "`",
        "**",
        "\\",
        "\\n",
        "İ",
        "\ud800",
        "错",
        "> ",
    ),
]
cut_examples = st.builds(
    lambda text, a, b: text[a:b], st.sampled_from(EXAMPLES), st.integers(0, 30), st.integers(0, 150)
)
texts = st.lists(st.sampled_from(PIECES) | cut_examples | st.text(max_size=4), max_size=20).map("".join)


def check(text, mentions):
    assert sum(mention.is_primary for mention in mentions) == bool(mentions)
    assert len({(mention.error_type, mention.signature_id) for mention in mentions}) == len(mentions)
    for mention in mentions:
        assert 0 <= mention.span_start < mention.span_end <= len(text)
        assert mention.error_type in error_types(CATALOG)
        for shown in (mention.message, mention.signature, mention.frame_function, mention.exception_class):
            assert shown is None or (shown and for_terminal(shown) == shown)
        assert 0 <= (mention.requested_bytes or 0) < 2**63


@settings(max_examples=300)
@given(texts, st.booleans())
@example("CUDA out of memory. Tried to allocate 99999999999999999999 EiB", False)
@example("İİİ \ud800ValueError: \ud800", True)
def test_any_text_gives_well_formed_mentions(text, is_code):
    check(text, find_errors(text, CATALOG, code_spans=[(0, len(text))] * is_code))


@given(texts)
def test_every_folded_character_maps_back_to_itself(text):
    folded = FoldedText(text)
    for position, character in enumerate(folded.folded):
        if character.isascii() and character.isalnum():
            start, end = folded.span(position, position + 1)
            assert text[start:end].lower()[0] == character


@given(
    st.sampled_from([text for text in EXAMPLES if text.startswith("RuntimeError: CUDA") and "\n" not in text]),
    st.sampled_from(["", "[rank7]: ", "> ", "(Worker pid=12) ", "\x1b[31m", "app-1  | ", "2025-03-04T05:06:07.8Z "]),
    st.integers(30, 90),
)
def test_wrapping_and_prefixes_keep_the_signature(message, prefix, width):
    mangled = "\n".join(prefix + line for line in textwrap.wrap(message, width, break_long_words=False))
    [plain] = find_errors(message, CATALOG)
    assert [mention.signature for mention in find_errors(mangled, CATALOG) if mention.is_primary] == [plain.signature]


@pytest.mark.parametrize("filler", ["=", "a", " ", "\n", "a.", "/x", "1,", "[", 'File "'])
def test_a_message_is_found_after_a_very_long_line(filler):
    text = "KeyError: " + filler * (100_000 // len(filler)) + "\nRuntimeError: CUDA error: misaligned address"
    mentions = find_errors(text, CATALOG)
    check(text, mentions)
    assert mentions[-1].error_type == "cuda.misaligned_address"
