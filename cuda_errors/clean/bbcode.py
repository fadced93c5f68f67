"""BBCode's `[quote]` and `[code]`, which Discourse's Markdown allows and which imported forums leave unrendered."""

import re
from collections import Counter
from collections.abc import Callable

from cuda_errors.clean.blocks import BlockWriter, quoted_post_number

_TAG = re.compile(r"\[(/?)(quote|code)(?:=([^\[\]\n]{0,300}))?\]")
_ATTRIBUTE = re.compile(r", *(post|topic|username): *([^,]*)")


def open_quote(out: BlockWriter, attribution: str | None, thread_id: int) -> Callable[[], None]:
    """Start `[quote="name, post:3, topic:12"]` and return what ends it. One that names nobody is a bare blockquote."""
    attribution = (attribution or "").strip("\"'“” ")
    if not attribution:
        out.open_blockquote()
        return out.close_blockquote
    named = dict(_ATTRIBUTE.findall(attribution))
    author = named.get("username") or attribution.partition(",")[0]
    out.open_quote(author or None, quoted_post_number(named.get("post"), named.get("topic"), thread_id))
    return out.close_quote


def has_unrendered_bbcode(html: str) -> bool:
    return "[/quote]" in html or "[/code]" in html


class UnrenderedBbcode:
    """Acts on the tags in the text of a post's HTML. A tag without a partner is only text."""

    def __init__(self, html: str, thread_id: int, out: BlockWriter) -> None:
        self._thread_id = thread_id
        self._out = out
        self._spare_ends = Counter({name: html.count(f"[/{name}]") for name in ("quote", "code")})
        self._closers: dict[str, list[Callable[[], None]]] = {"quote": [], "code": []}

    @property
    def is_open(self) -> bool:
        return any(self._closers.values())

    def read(self, text: str, write: Callable[[str], None]) -> None:
        position = 0
        for tag in _TAG.finditer(text):
            is_end, name, attribution = tag.groups()
            if self._closers[name] if is_end else self._spare_ends[name] and not self._closers["code"]:
                write(text[position : tag.start()])
                position = tag.end()
                if is_end:
                    self._closers[name].pop()()
                else:
                    self._open(name, attribution)
        write(text[position:])

    def _open(self, name: str, attribution: str | None) -> None:
        self._spare_ends[name] -= 1
        if name == "quote":
            self._closers[name].append(open_quote(self._out, attribution, self._thread_id))
        else:
            self._out.end_block()
            self._closers[name].append(self._out.end_block_as_code)
