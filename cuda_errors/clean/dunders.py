"""Put back the underscores of `__init__` and its kind, which Markdown rendering turns into emphasis."""

import re

_ALWAYS_WORDS = """init getitem setitem delitem getattr setattr delattr getattribute getstate setstate reduce_ex
    len iter repr str del pycache dict cuda_array_interface torch_function torch_dispatch init_subclass post_init
    builtins getitems aenter aexit anext matmul deepcopy"""
# These are English words too, which people do put in bold: they need code around them.
_ENGLISH_WORDS = """call main name file version next new enter exit get set import class future all config path doc
    module array add mul eq hash bool int float index contains reduce copy torch global device host shared"""
_ALWAYS = frozenset(_ALWAYS_WORDS.split())
NAMES = _ALWAYS | frozenset(_ENGLISH_WORDS.split())
_CODE_BEFORE = re.compile(r"""(?:\w[.\\/]|, in |\) in |\bdef |== ?["'“‘])\Z""")
_CODE_AFTER = re.compile(r"""\(|\.\w| ?==| import\b| void\b""")
# Noncharacters, which Unicode sets aside for a program's own use.
_BOLD, _ITALIC = "\ufdd1", "\ufdd2"
_MARKED_BOLD = re.compile(f"{_BOLD}([a-z_]+){_BOLD}")
# `torch\__init__.py` is rendered as `torch_`, an italic `init` and `_.py`: the backslash escaped an underscore.
_MARKED_IN_PATH = re.compile(f"_{_ITALIC}([a-z_]+){_ITALIC}_")


def mark(name: str, *, bold: bool) -> str:
    """An emphasised name, kept apart until the text after it is known."""
    edge = _BOLD if bold else _ITALIC
    return edge + name + edge


def restore(text: str) -> str:
    """Text with each marked name as its author typed it."""
    text = _MARKED_BOLD.sub(_bold_as_typed, _MARKED_IN_PATH.sub(r"\\__\1__", text))
    return text.replace(_ITALIC, "")


def _bold_as_typed(match: re.Match[str]) -> str:
    name, text, (start, end) = match[1], match.string, match.span()
    in_code = _CODE_BEFORE.search(text, max(start - 8, 0), start) or _CODE_AFTER.match(text, end)
    return f"__{name}__" if name in _ALWAYS or in_code else name
