"""Keep text from posts and logs inert wherever it is written."""

import re

SURROGATE = re.compile("[\ud800-\udfff]")
"""Half a character, or a byte that was not UTF-8. Neither can be stored."""
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]{0,40}[ -/]{0,8}[@-~]|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\))")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKDOWN_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def for_terminal(text: str) -> str:
    """Drop escape sequences, control characters and direction overrides; newlines and tabs stay."""
    return _CONTROL.sub("", _ESCAPE_SEQUENCE.sub("", text))


def one_line(text: str, width: int) -> str:
    """Terminal-safe text on one line of at most `width` characters."""
    line = " ".join(for_terminal(text).split())
    return line if len(line) <= width else line[: width - 1] + "…"


def with_breaks_marked(quote: str) -> str:
    """For a place that rewraps text, where two commands would read as one."""
    return quote.replace("\n", " ↵ ")


def for_markdown(text: str, width: int = 80) -> str:
    """One line that a Markdown renderer shows literally, also inside a table cell."""
    return _MARKDOWN_PUNCTUATION.sub(r"\\\g<0>", one_line(text, width))
