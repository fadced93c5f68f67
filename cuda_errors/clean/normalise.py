"""Polars expressions that make text plain: no terminal codes, one kind of line end, the punctuation that was typed."""

import polars as pl

from cuda_errors.masking import CANDIDATES, mask_secrets

_TYPOGRAPHER = {
    "‘": "'",
    "’": "'",
    "“": '"',
    "”": '"',
    "…": "...",
    "–": "--",
    "—": "---",
    "→": "->",
    "←": "<-",
    "↔": "<->",
    "±": "+-",
    "™": "(tm)",
    "¶": "(pa)",
}
# A noncharacter, which Unicode sets aside for a program's own use. It marks the next character as typed.
_SHIELD = "\ufdd0"
_SHIELDED = str.maketrans({mark: _SHIELD + mark for mark in _TYPOGRAPHER})
_AS_TYPED = str.maketrans(_TYPOGRAPHER)
_UNDO_TYPOGRAPHER = {_SHIELD + mark: mark for mark in _TYPOGRAPHER} | _TYPOGRAPHER
_SPACING = {"\r\n": "\n", "\r": "\n", "\u2028": "\n", "\u2029": "\n", "\u00a0": " ", "\u202f": " "}
_INVISIBLE = "|".join(
    (
        r"\x1b\[[0-?]*[ -/]*[@-~]",
        r"\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)",
        # A colour whose escape character was replaced or lost on its way into the post.
        r"(?:\x{fffd}|␛|\^\[|#033)\[[0-9;]*[mK]",
        r"(?:(?-u:\b)e(?:\[[0-9;]+me)*\[[0-9;]+|\[(?:0|[39][1-7]|[0-9]{1,2}(?:;[0-9]{1,3})+))m",
        r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\x{200b}\x{202a}-\x{202e}\x{2066}-\x{2069}\x{feff}]",
    )
)


def shield_from_normalising(code: str) -> str:
    """Code that stands inside prose, marked so that its curly quotes and dashes stay as they are."""
    return code if code.isascii() else code.translate(_SHIELDED)


def as_typed(code: str) -> str:
    """Code that the forum took for prose, with the typographer undone."""
    return code.translate(_AS_TYPED).replace(_SHIELD, "")


def plain_prose(text: pl.Expr) -> pl.Expr:
    return _visible(text).str.replace_many(_SPACING | _UNDO_TYPOGRAPHER, leftmost=True).str.strip_chars()


def plain_code(text: pl.Expr) -> pl.Expr:
    """Keeps the first line's indentation."""
    return _visible(text).str.replace_many(_SPACING, leftmost=True).str.strip_chars_start("\n").str.strip_chars_end()


def plain_title(text: pl.Expr) -> pl.Expr:
    return plain_prose(text).str.replace_all(r"\s+", " ")


def masked(texts: pl.Series) -> pl.Series:
    suspects = (
        pl.select(pl.any_horizontal(texts.str.contains(pattern) for pattern in CANDIDATES)).to_series().arg_true()
    )
    if suspects.is_empty():
        return texts
    return texts.clone().scatter(suspects, [mask_secrets(text) for text in texts[suspects]])


def _visible(text: pl.Expr) -> pl.Expr:
    return text.str.replace_all(_INVISIBLE, "")
