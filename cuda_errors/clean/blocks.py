"""What the HTML and Markdown readers both write: a post's blocks, links and picture count."""

from typing import Literal

from msgspec import Struct

from cuda_errors.clean.normalise import as_typed, shield_from_normalising

LINE, PARAGRAPH = "\n", "\n\n"
CELL = " | "
_UNNAMED_LANGUAGES = frozenset({"", "auto", "plaintext", "text", "txt", "plain", "none", "nohighlight", "default"})


class Block(Struct, gc=False):
    kind: Literal["prose", "code", "quote"]
    text: str
    in_blockquote: bool = False
    language: str | None = None
    quoted_author: str | None = None
    quoted_post_number: int | None = None


class Body(Struct):
    blocks: list[Block]
    links: list[str]
    image_count: int


def quoted_post_number(post: str | None, topic: str | None, thread_id: int) -> int | None:
    """The number that a quote names, unless it is of another thread."""
    if topic and topic != str(thread_id):
        return None
    return int(post) or None if post and post.isascii() and post.isdigit() and len(post) < 10 else None


class BlockWriter:
    """Gathers text into blocks. Within a quote, everything goes into one block and nothing counts as the author's."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        """The open block's text so far."""
        self.gap = PARAGRAPH
        """What is owed before the next piece; empty in the middle of a line."""
        self._blocks: list[Block] = []
        self._links: dict[str, None] = {}
        self._image_count = 0
        self._blockquote_depth = 0
        self._quote_depth = 0
        self._quoted: tuple[str | None, int | None] = (None, None)

    def text(self, text: str) -> None:
        if self.gap:
            if not text or text.isspace():
                return
            if self.pieces:
                self.pieces[-1] = self.pieces[-1].rstrip()
                self.pieces.append(self.gap)
            self.gap = ""
        self.pieces.append(text)

    def inline_code(self, text: str) -> None:
        self.text(shield_from_normalising(text))

    def separate(self, gap: str) -> None:
        """Ask for at least this gap before the next text."""
        if not self.gap or self.gap == CELL or gap == PARAGRAPH:
            self.gap = gap

    def line_break(self) -> None:
        self.gap = PARAGRAPH if self.gap in (LINE, PARAGRAPH) else LINE

    def code(self, text: str, language: str = "") -> None:
        if self._quote_depth:
            self.gap = PARAGRAPH
            self.inline_code(text.strip("\n"))
            self.gap = PARAGRAPH
        elif text and not text.isspace():
            self.end_block()
            named = language.lower()
            self._blocks.append(
                Block("code", text, self._blockquote_depth > 0, None if named in _UNNAMED_LANGUAGES else named)
            )

    def link(self, url: str) -> None:
        if not self._quote_depth and url.startswith(("http://", "https://")):
            self._links[url] = None

    def preview(self, url: str) -> None:
        """What the author typed was the address alone, on its own line."""
        self.link(url)
        self.gap = PARAGRAPH
        self.text(url)
        self.gap = PARAGRAPH

    def image(self) -> None:
        if not self._quote_depth:
            self._image_count += 1

    def open_blockquote(self) -> None:
        self.end_block()
        self._blockquote_depth += 1

    def close_blockquote(self) -> None:
        self.end_block()
        self._blockquote_depth -= 1

    def open_quote(self, author: str | None, post_number: int | None) -> None:
        self.end_block()
        if not self._quote_depth:
            self._quoted = (author, post_number)
        self._quote_depth += 1

    def close_quote(self) -> None:
        self._quote_depth -= 1
        self.gap = PARAGRAPH
        if not self._quote_depth and self.pieces:
            self._blocks.append(Block("quote", "".join(self.pieces), False, None, *self._quoted))
            self.pieces.clear()

    def end_block(self) -> None:
        self.gap = PARAGRAPH
        if self.pieces and not self._quote_depth:
            self._blocks.append(Block("prose", "".join(self.pieces), self._blockquote_depth > 0))
            self.pieces.clear()

    def end_block_as_code(self) -> None:
        if not self._quote_depth:
            code = "".join(self.pieces)
            self.pieces.clear()
            self.code(as_typed(code))
        self.gap = PARAGRAPH

    def finish(self) -> Body:
        while self._quote_depth:
            self.close_quote()
        self.end_block()
        return Body(self._blocks, list(self._links), self._image_count)
